#pragma once

#include "core/base/result.h"
#include "core/io/platform/path.h"

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace scarp {

/// All of a file's bytes. An error names the file. Both call noteInput().
[[nodiscard]] Result<std::string> readFile(const Path& path);
[[nodiscard]] Result<std::string> readStandardInput();

/// Puts a file in this thread's ReadLog, if there is one.
void noteInput(const Path& path);

/// Refuses an output that is one of `inputs`, by whatever name.
[[nodiscard]] Result<> checkNotInput(const Path& output, const std::set<std::string>& inputs);

/// The first `count` bytes of a regular file, or as many of them as can be read. It is for a look at what an
/// output would replace, so the file does not count as an input.
[[nodiscard]] std::string readFileStart(const Path& path, std::size_t count);

/// Replaces a file atomically: it holds the old bytes or the new ones, whatever happens meanwhile.
/// A symbolic link stays a link. An existing file keeps its permissions and attributes, and its owner and
/// group as far as this user may give them. A stream is only written to.
/// Refuses a file in one of this thread's ReadLogs. An error names the file.
[[nodiscard]] Result<> writeFile(const Path& path, std::string_view bytes);

/// The same without that refusal, for a file that was read in order to be changed.
[[nodiscard]] Result<> rewriteFile(const Path& path, std::string_view bytes);

struct OutputFile {
    Path path;
    std::string bytes;
};

/// As writeFile(), but no file is replaced until all the new ones are safely on the disk.
[[nodiscard]] Result<> writeFiles(std::span<const OutputFile> files);

/// The same, for files that were read in order to be changed. They are replaced in their order.
[[nodiscard]] Result<> rewriteFiles(std::span<const OutputFile> files);

[[nodiscard]] Result<> writeStandardOutput(std::string_view bytes);

/// The name by which writeFile() reaches standard output.
[[nodiscard]] Path standardOutput();

/// Whether it names a pipe, a device, or something that this process has open, such as standard output.
[[nodiscard]] bool isStream(const Path& path);

/// What the paths inside an output are relative to: its folder, or for a stream the working directory.
[[nodiscard]] Path folderOfOutput(const Path& output);

/// Without any "." or "..". Symbolic links stay as they are.
[[nodiscard]] Path absoluteOf(const Path& path);

/// None if there is no such file.
[[nodiscard]] std::optional<std::filesystem::file_time_type> lastWritten(const Path& path);

/// Whether both exist and are one file, by whatever names.
[[nodiscard]] bool isSameFile(const Path& a, const Path& b);

/// Whether a file would be in `folder` or below it, once all symbolic links are followed.
[[nodiscard]] bool isWithin(const Path& file, const Path& folder);

/// The names of all that is in a folder, in no order. An error has only the cause.
[[nodiscard]] Result<std::vector<std::string>> namesIn(const Path& folder);

/// The same for a search, to which a folder that cannot be read is an empty one.
[[nodiscard]] inline std::vector<std::string> namesIfAnyIn(const Path& folder) {
    return namesIn(folder).value_or(std::vector<std::string>());
}

/// Makes it if need be, and closes it to other users. A failure shows when a file is written there.
void makePrivateFolder(const Path& folder);

/// An exclusive lock on a file, which the system gives up when the process ends, however it ends.
class FileLock {
public:
    /// Makes the file if need be. It never waits.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    [[nodiscard]] bool isHeld() const { return file_ != nullptr; }

private:
    std::shared_ptr<void> file_;
};

} // namespace scarp
