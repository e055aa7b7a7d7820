#include "core/io/platform/windows/win32.h"

namespace scarp::win32 {

std::wstring widen(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrow(std::wstring_view text) {
    const auto size = static_cast<int>(text.size());
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
    return bytes;
}

std::wstring longName(const Path& path) {
    std::error_code ignored;
    std::wstring full = fullPath(path, ignored).native();
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) {
        return full;
    }
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::optional<std::vector<std::string>> namesLike(const Path& pattern) {
    WIN32_FIND_DATAW entry = {};
    HANDLE first = FindFirstFileW(longName(pattern).c_str(), &entry);
    std::vector<std::string> names;
    if (first == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_NOT_FOUND ? std::optional(names) : std::nullopt;
    }
    const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
    do {
        if (std::string name = narrow(entry.cFileName); name != "." && name != "..") {
            names.push_back(std::move(name));
        }
    } while (FindNextFileW(first, &entry) != FALSE);
    return names;
}

Handle open(const Path& path, DWORD access, DWORD share, DWORD creation) {
    const DWORD flags = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;
    HANDLE file = CreateFileW(longName(path).c_str(), access, share, nullptr, creation, flags, nullptr);
    return Handle(file != INVALID_HANDLE_VALUE ? file : nullptr);
}

std::error_code lastError() {
    switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL: return make_error_code(std::errc::no_space_on_device);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return make_error_code(std::errc::device_or_resource_busy);
    case ERROR_INVALID_NAME: return make_error_code(std::errc::invalid_argument);
    default: return {static_cast<int>(code), std::system_category()};
    }
}

std::chrono::seconds fileClockOffset() {
    using namespace std::chrono;
    static const auto offset = round<seconds>(round<milliseconds>(file_clock::now().time_since_epoch()) -
                                              round<milliseconds>(system_clock::now().time_since_epoch()));
    return offset;
}

} // namespace scarp::win32
