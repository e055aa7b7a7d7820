#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <optional>

namespace scarp {

using Path = std::filesystem::path;

/// All of a file's bytes. An error names the file.
[[nodiscard]] Result<std::string> readFile(const Path& path);
[[nodiscard]] Result<std::string> readStandardInput();

/// Replaces a file atomically: it holds the old bytes or the new ones, whatever happens meanwhile.
/// A symbolic link stays a link, and an existing file keeps its permissions. An error names the file.
[[nodiscard]] Result<> writeFile(const Path& path, std::string_view bytes);

[[nodiscard]] Result<> writeStandardOutput(std::string_view bytes);

/// None if there is no such file.
[[nodiscard]] std::optional<std::filesystem::file_time_type> lastWritten(const Path& path);

/// Whether both exist and are one file, by whatever names.
[[nodiscard]] bool isSameFile(const Path& a, const Path& b);

} // namespace scarp
