#pragma once

#include "core/formats/importers.h"

namespace scarp {

/// Reads a level file, or imports anything that importers() has a row for, telling them apart by content.
/// Errors name the file.
[[nodiscard]] Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options = {},
                                            Progress* progress = nullptr);

/// Atomic, like writeFile().
[[nodiscard]] Result<> saveLevel(const Level& level, const Path& path);

} // namespace scarp
