#pragma once

#include "core/formats/importers.h"

namespace scarp {

// Tiled's .world files, which place maps by a list or by their names.

[[nodiscard]] bool looksLikeTiledWorld(const Json& document);

/// Each map is called as its file is, without the extension.
[[nodiscard]] Result<std::vector<LevelEntry>> listTiledWorld(const ImportFile& file);

[[nodiscard]] Result<OpenedLevel> importFromTiledWorld(const ImportFile& file, const ImportOptions& options,
                                                       Progress* progress);

} // namespace scarp
