#include "core/io/platform/native_file.h"
#include "core/io/platform/windows/win32.h"

#include <algorithm>

namespace scarp {
namespace {

tl::unexpected<Error> windowsFailure(std::string_view action, std::error_code error = win32::lastError()) {
    if (error == std::errc::device_or_resource_busy) {
        return fail("cannot {}: another program has it open; close it there, and try again", action);
    }
    if (error == std::errc::invalid_argument) {
        return fail("cannot {}: Windows allows none of < > : \" | ? * in a name, and no tab or line break",
                    action);
    }
    return fail("cannot {}: {}", action, error.message());
}

/// Virus scanners and indexers hold a file for a moment after it has been written.
template <class Attempt>
bool tryForAMoment(const Attempt& attempt) {
    for (DWORD millis = 1; !attempt(); millis *= 2) {
        const DWORD error = GetLastError();
        if (millis > 256 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            return false;
        }
        Sleep(millis);
    }
    return true;
}

Result<std::string> readHandle(HANDLE file) {
    LARGE_INTEGER size = {};
    if (GetFileType(file) == FILE_TYPE_DISK) {
        GetFileSizeEx(file, &size);
    }
    std::string bytes;
    std::vector<char> block(65536);
    while (std::max<std::size_t>(bytes.size(), size.QuadPart) <= limits::fileBytes) {
        bytes.reserve(size.QuadPart);
        DWORD count = 0;
        if (ReadFile(file, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) == FALSE &&
            GetLastError() != ERROR_BROKEN_PIPE) {
            return windowsFailure("read");
        }
        if (count == 0) {
            return bytes;
        }
        bytes.append(block.data(), count);
    }
    return native::tooLarge();
}

Result<> writeHandle(HANDLE file, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
        if (WriteFile(file, bytes.data(), size, &count, nullptr) == FALSE) {
            return windowsFailure("write");
        }
    }
    return {};
}

/// Who may use a file, as CreateFileW takes it. Empty if the file system does not say.
std::vector<char> accessListOf(const Path& path) {
    const std::wstring name = win32::longName(path);
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    const bool isRead =
        GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != FALSE;
    return isRead ? list : std::vector<char>();
}

/// As aux.scarp is. Reading it would wait for the serial port.
bool isKeptForADevice(const Path& path) {
    return !isStream(path) && win32::longName(path).starts_with(LR"(\\.\)");
}

/// So that of several files none is replaced unless all can be.
Result<> checkReplaceable(const Path& path, DWORD attributes) {
    // After a colon Windows would take the rest for a hidden stream of another file.
    if (path.filename().string().find_first_of("<>:\"|?*") != std::string::npos) {
        return windowsFailure("write", make_error_code(std::errc::invalid_argument));
    }
    if (isKeptForADevice(path)) {
        return fail("cannot write: Windows keeps this name for a device");
    }
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return {};
    }
    if ((attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) != 0) {
        const bool isFolder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        return windowsFailure(
            "write", make_error_code(isFolder ? std::errc::is_a_directory : std::errc::permission_denied));
    }
    const bool isFree =
        tryForAMoment([&] { return win32::open(path, GENERIC_WRITE | DELETE, 0) != nullptr; });
    return isFree ? Result<>() : windowsFailure("write");
}

} // namespace

Result<std::string> native::readFile(const Path& path) {
    if (isKeptForADevice(path)) {
        return fail("cannot read: Windows keeps this name for a device");
    }
    if (std::error_code ignored; is_directory(path, ignored)) {
        return windowsFailure("read", make_error_code(std::errc::is_a_directory));
    }
    win32::Handle file;
    const bool isOpen = tryForAMoment([&] { return (file = win32::open(path, GENERIC_READ)) != nullptr; });
    return isOpen ? readHandle(file.get()) : windowsFailure("read");
}

Result<std::string> native::readStandardInput() {
    return readHandle(GetStdHandle(STD_INPUT_HANDLE));
}

Result<> native::writeStandardOutput(std::string_view bytes) {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(output, &mode) == FALSE) {
        return writeHandle(output, bytes);
    }
    const std::wstring text = win32::widen(bytes); // a console has a code page of its own
    DWORD count = 0;
    return WriteConsoleW(output, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) != FALSE
               ? Result<>()
               : windowsFailure("write");
}

Result<> native::writeStream(const Path& path, std::string_view bytes) {
    if (path == standardOutput()) {
        return native::writeStandardOutput(bytes);
    }
    const win32::Handle stream = win32::open(path, GENERIC_WRITE);
    return stream ? writeHandle(stream.get(), bytes) : windowsFailure("write");
}

Path native::followLinks(Path path) {
    std::error_code error;
    if (Path end = is_symlink(path, error) ? canonical(path, error) : Path(); !end.empty()) {
        path = std::move(end);
    }
    return path;
}

Result<> native::writeDraft(const Path& draft, const Path& path, std::string_view bytes) {
    const DWORD attributes = GetFileAttributesW(win32::longName(path).c_str());
    SCARP_TRY(checkReplaceable(path, attributes));
    const bool isThere = attributes != INVALID_FILE_ATTRIBUTES;
    std::vector<char> accessList = isThere ? accessListOf(path) : std::vector<char>();
    SECURITY_ATTRIBUTES security = {sizeof security, accessList.empty() ? nullptr : accessList.data(), FALSE};
    const DWORD kept =
        isThere ? attributes & (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED) : 0;
    HANDLE made = CreateFileW(win32::longName(draft).c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW,
                              kept | FILE_ATTRIBUTE_ARCHIVE, nullptr);
    if (made == INVALID_HANDLE_VALUE) {
        return windowsFailure("write in its folder");
    }
    const win32::Handle file(made);
    SCARP_TRY(writeHandle(made, bytes));
    return FlushFileBuffers(made) != FALSE ? Result<>() : windowsFailure("write");
}

Result<> native::replaceWithDraft(const Path& target, const Path& draft) {
    const std::wstring from = win32::longName(draft);
    const std::wstring to = win32::longName(target);
    const bool isMoved = tryForAMoment([&] {
        return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
               FALSE;
    });
    return isMoved ? Result<>() : windowsFailure("write");
}

int native::processId() {
    return static_cast<int>(GetCurrentProcessId());
}

std::string readFileStart(const Path& path, std::size_t count) {
    std::string bytes(count, '\0');
    DWORD got = 0;
    if (const win32::Handle file = isKeptForADevice(path) ? nullptr : win32::open(path, GENERIC_READ)) {
        ReadFile(file.get(), bytes.data(), static_cast<DWORD>(count), &got, nullptr);
    }
    bytes.resize(got);
    return bytes;
}

/// Such as a pipe. Windows takes aux.scarp for a device too, but nobody means that.
bool isStream(const Path& path) {
    const std::string name = path.string();
    return path == standardOutput() || name == "NUL" || name == "nul" || name.starts_with("//./");
}

std::optional<std::filesystem::file_time_type> lastWritten(const Path& path) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from1601To1970(11'644'473'600);
    BY_HANDLE_FILE_INFORMATION status = {};
    const win32::Handle file = win32::open(path, 0);
    if (!file || GetFileInformationByHandle(file.get(), &status) == FALSE) {
        return std::nullopt;
    }
    const FILETIME time = status.ftLastWriteTime;
    const Ticks since1601(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    return std::filesystem::file_time_type(since1601 - from1601To1970 + win32::fileClockOffset());
}

bool isSameFile(const Path& a, const Path& b) {
    const auto identityOf = [](const win32::Handle& file) -> std::optional<std::tuple<DWORD, DWORD, DWORD>> {
        BY_HANDLE_FILE_INFORMATION status = {};
        if (!file || GetFileInformationByHandle(file.get(), &status) == FALSE) {
            return std::nullopt;
        }
        return std::tuple(status.dwVolumeSerialNumber, status.nFileIndexHigh, status.nFileIndexLow);
    };
    const win32::Handle first = win32::open(a, 0); // an index lasts only while its file is open
    const auto identity = identityOf(first);
    return identity && identity == identityOf(win32::open(b, 0));
}

Result<std::vector<std::string>> namesIn(const Path& folder) {
    if (std::optional<std::vector<std::string>> names = win32::namesLike(folder / "*")) {
        return std::move(*names);
    }
    return fail("{}", win32::lastError().message());
}

/// What is made in the user's profile is closed to others already.
void makePrivateFolder(const Path& folder) {
    std::error_code ignored;
    create_directories(folder, ignored);
}

FileLock::FileLock(const Path& path) {
    win32::Handle file = win32::open(path, GENERIC_READ | GENERIC_WRITE, win32::shareAll, OPEN_ALWAYS);
    OVERLAPPED start = {};
    if (file && LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                           &start) != FALSE) {
        file_ = std::move(file);
    }
}

} // namespace scarp
