#pragma once

// What posix/ and windows/ each have for file.cpp. These errors do not name the file.

#include "core/base/limits.h"
#include "core/io/platform/file.h"

namespace scarp::native {

[[nodiscard]] Result<std::string> readFile(const Path& path);
[[nodiscard]] Result<std::string> readStandardInput();
[[nodiscard]] Result<> writeStandardOutput(std::string_view bytes);
[[nodiscard]] Result<> writeStream(const Path& path, std::string_view bytes);

/// Where a chain of symbolic links ends.
[[nodiscard]] Path followLinks(Path path);

/// Writes a file's next contents to a new file, with the old one's permissions, and on to the disk.
/// `path` is the name by which the file was asked for.
[[nodiscard]] Result<> writeDraft(const Path& draft, const Path& path, std::string_view bytes);

/// Atomically.
[[nodiscard]] Result<> replaceWithDraft(const Path& target, const Path& draft);

[[nodiscard]] int processId();

[[nodiscard]] inline tl::unexpected<Error> tooLarge() {
    return fail("larger than the limit of {} MiB", limits::fileBytes >> 20);
}

[[nodiscard]] inline Path folderOf(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : Path(".");
}

} // namespace scarp::native
