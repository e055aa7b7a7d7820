#pragma once

#include "core/base/tasks/progress.h"
#include "core/io/json/json.h"
#include "core/io/platform/file.h"
#include "core/level/level.h"

// The .scarp file, as docs/level-format.md defines it.

namespace scarp {

/// The folder that a level file is in, which the paths in it are relative to. With none, they stay as they
/// are.
using LevelFolder = std::optional<Path>;

/// The same level always gives the same text.
[[nodiscard]] std::string formatLevel(const Level& level, const LevelFolder& folder = {},
                                      Progress* progress = nullptr);

/// An error names the place in the text. Fields that are not known are kept, with a notice.
[[nodiscard]] Result<Level> parseLevel(std::string_view text, std::vector<std::string>* notices = nullptr,
                                       const LevelFolder& folder = {}, Progress* progress = nullptr);

/// The same, from text that has been parsed.
[[nodiscard]] Result<Level> readLevel(const Json& json, std::vector<std::string>* notices = nullptr,
                                      const LevelFolder& folder = {}, Progress* progress = nullptr);

/// What a file of ours says that it is, or nothing.
[[nodiscard]] std::string_view formatNameOf(const Json& file);

/// Refuses a file whose "version" is later than `latest`.
[[nodiscard]] Result<> checkVersion(const Json& file, int latest);

} // namespace scarp
