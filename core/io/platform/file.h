#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <optional>
#include <span>

namespace scarp {

using Path = std::filesystem::path;

/// All of a file's bytes. An error names the file.
[[nodiscard]] Result<std::string> readFile(const Path& path);
[[nodiscard]] Result<std::string> readStandardInput();

/// The first `count` bytes of a regular file, or as many of them as can be read.
[[nodiscard]] std::string readFileStart(const Path& path, std::size_t count);

/// Replaces a file atomically: it holds the old bytes or the new ones, whatever happens meanwhile.
/// A symbolic link stays a link, and an existing file keeps its permissions. An error names the file.
[[nodiscard]] Result<> writeFile(const Path& path, std::string_view bytes);

struct OutputFile {
    Path path;
    std::string bytes;
};

/// As writeFile(), but no file is replaced until all the new ones are safely on the disk.
[[nodiscard]] Result<> writeFiles(std::span<const OutputFile> files);

[[nodiscard]] Result<> writeStandardOutput(std::string_view bytes);

/// Without any "." or "..". Symbolic links stay as they are.
[[nodiscard]] Path absoluteOf(const Path& path);

/// None if there is no such file.
[[nodiscard]] std::optional<std::filesystem::file_time_type> lastWritten(const Path& path);

/// Whether both exist and are one file, by whatever names.
[[nodiscard]] bool isSameFile(const Path& a, const Path& b);

/// Whether a file would be in `folder` or below it, once all symbolic links are followed.
[[nodiscard]] bool isWithin(const Path& file, const Path& folder);

/// An exclusive lock on a file, which the system gives up when the process ends, however it ends.
class FileLock {
public:
    /// Makes the file if need be. It never waits.
    explicit FileLock(const Path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    [[nodiscard]] bool isHeld() const { return held_; }

private:
    int descriptor_;
    bool held_;
};

} // namespace scarp
