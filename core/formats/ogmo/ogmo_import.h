#pragma once

#include "core/formats/importers.h"

namespace scarp {

// Ogmo Editor 3. docs/importing.md says what becomes of each part.

/// Whether it is a project or a level.
[[nodiscard]] bool looksLikeOgmo(const Json& document);

/// The levels in a project's folders, by their files' names. None for a level.
[[nodiscard]] Result<std::vector<LevelEntry>> listOgmoLevels(const ImportFile& file);

/// A level's project is looked for in its folder, and the three above. Without one it has no tilesets.
[[nodiscard]] Result<OpenedLevel> importOgmoFile(const ImportFile& file, const ImportOptions& options,
                                                 Progress* progress);

} // namespace scarp
