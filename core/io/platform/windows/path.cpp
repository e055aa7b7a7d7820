#include "core/io/platform/windows/win32.h"

#include <algorithm>
#include <cwctype>

namespace scarp {
namespace {

/// Of what a link leads to. None, and no error, if nothing is there.
std::optional<BY_HANDLE_FILE_INFORMATION> statusOf(const Path& path, std::error_code& error) {
    BY_HANDLE_FILE_INFORMATION status = {};
    const win32::Handle file = win32::open(path, 0);
    if (file && GetFileInformationByHandle(file.get(), &status) != FALSE) {
        error.clear();
        return status;
    }
    error = win32::lastError();
    if (error == std::errc::no_such_file_or_directory) {
        error.clear();
    }
    return std::nullopt;
}

/// From a call that takes a buffer and its size, and returns the size that it needs or has used.
template <class Call>
Path pathFrom(const Call& call, std::error_code& error) {
    std::wstring text(call(nullptr, 0), L'\0');
    const DWORD used = text.empty() ? 0 : call(text.data(), static_cast<DWORD>(text.size()));
    error = used > 0 ? std::error_code() : win32::lastError();
    text.resize(used < text.size() ? used : 0);
    if (text.starts_with(LR"(\\?\UNC\)")) {
        text.replace(0, 7, 1, L'\\');
    } else if (text.starts_with(LR"(\\?\)") && text.find(L':') == 5) {
        text.erase(0, 4);
    }
    return std::filesystem::path(std::move(text));
}

} // namespace

Path::Path(std::string_view text) : Base(win32::widen(text)) {}

std::string Path::string() const {
    std::string text = win32::narrow(native());
    std::ranges::replace(text, '\\', '/');
    return text;
}

bool exists(const Path& path, std::error_code& error) {
    return statusOf(path, error).has_value();
}

bool is_directory(const Path& path, std::error_code& error) {
    const auto status = statusOf(path, error);
    return status && (status->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool is_regular_file(const Path& path, std::error_code& error) {
    const auto status = statusOf(path, error);
    return status && (status->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

bool is_symlink(const Path& path, std::error_code& error) {
    const DWORD attributes = GetFileAttributesW(win32::longName(path).c_str());
    error = attributes != INVALID_FILE_ATTRIBUTES ? std::error_code() : win32::lastError();
    return !error && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

std::uintmax_t file_size(const Path& path, std::error_code& error) {
    const auto status = statusOf(path, error);
    if (!status) {
        error = make_error_code(std::errc::no_such_file_or_directory);
        return UINTMAX_MAX;
    }
    return std::uintmax_t{status->nFileSizeHigh} << 32 | status->nFileSizeLow;
}

Path win32::fullPath(const Path& path, std::error_code& error) {
    return pathFrom(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); },
        error);
}

/// In the case that the disk has, so that two paths can be compared, and one that is stored works on Linux.
Path absolute(const Path& path, std::error_code& error) {
    const Path full = win32::fullPath(path, error);
    std::wstring root = full.root_path().native();
    if (root.find(L':') == 1) {
        root[0] = std::towupper(root[0]);
    }
    Path spelled = std::filesystem::path(root);
    for (const std::filesystem::path& step : full.relative_path()) {
        const Path part = step;
        const bool isPlain = !part.empty() && part.native().find_first_of(L"*?<>\"") == std::wstring::npos;
        const auto found = isPlain ? win32::namesLike(spelled / part) : std::nullopt;
        spelled /= found && found->size() == 1 ? Path(found->front()) : part;
    }
    return spelled;
}

Path canonical(const Path& path, std::error_code& error) {
    const win32::Handle file = win32::open(path, 0);
    return pathFrom(
        [&](wchar_t* text, DWORD size) {
            return file ? GetFinalPathNameByHandleW(file.get(), text, size, 0) : 0;
        },
        error);
}

Path weakly_canonical(const Path& path, std::error_code& error) {
    Path there = absolute(path, error);
    Path rest;
    for (; there.has_relative_path() && canonical(there, error).empty(); there = there.parent_path()) {
        rest = rest.empty() ? there.filename() : there.filename() / rest;
    }
    there = canonical(there, error);
    return rest.empty() || error ? there : there / rest;
}

bool create_directories(const Path& path, std::error_code& error) {
    const Path folder = absolute(path, error);
    if (error || is_directory(folder, error) || !folder.has_relative_path()) {
        return false;
    }
    create_directories(folder.parent_path(), error);
    if (CreateDirectoryW(win32::longName(folder).c_str(), nullptr) == FALSE) {
        const std::error_code cause = win32::lastError();
        error = is_directory(folder, error) ? std::error_code() : cause;
        return false;
    }
    error.clear();
    return true;
}

bool remove(const Path& path, std::error_code& error) {
    const bool isRemoved = DeleteFileW(win32::longName(path).c_str()) != FALSE;
    error = isRemoved ? std::error_code() : win32::lastError();
    if (error == std::errc::no_such_file_or_directory) {
        error.clear();
    }
    return isRemoved;
}

} // namespace scarp
