#pragma once

// Windows' own header, and what its calls need. Only sources in the folders named windows include this.

#include "core/io/platform/path.h"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace scarp::win32 {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

struct Closer {
    void operator()(HANDLE handle) const {
        const DWORD error = GetLastError();
        CloseHandle(handle);
        SetLastError(error);
    }
};
using Handle = std::unique_ptr<void, Closer>;

/// What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring widen(std::string_view text);
[[nodiscard]] std::string narrow(std::wstring_view text);

/// Absolute, and spelled as it was given. Empty on failure.
[[nodiscard]] Path fullPath(const Path& path, std::error_code& error);

/// The names that match the last part of a path, which may have * and ? in it. None if the folder cannot be
/// read.
[[nodiscard]] std::optional<std::vector<std::string>> namesLike(const Path& pattern);

/// Absolute, and in the form that may be of any length.
[[nodiscard]] std::wstring longName(const Path& path);

/// Null on failure. With no access it opens a folder too, and is in nobody's way.
[[nodiscard]] Handle open(const Path& path, DWORD access, DWORD share = shareAll,
                          DWORD creation = OPEN_EXISTING);

/// In the words that other systems use, where they have some.
[[nodiscard]] std::error_code lastError();

/// From the epoch of the system's clock to that of the files' clock, which C++ leaves open.
[[nodiscard]] std::chrono::seconds fileClockOffset();

} // namespace scarp::win32
