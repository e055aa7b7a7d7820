#pragma once

#include "core/formats/importers.h"

namespace scarp {

/// Whether it is an LDtk project, or one of a project's separate level files.
[[nodiscard]] bool looksLikeLdtk(const Json& document);

/// None for a level file.
[[nodiscard]] Result<std::vector<LevelEntry>> listLdtkLevels(const ImportFile& file);

/// For a level file, the project has to be where LDtk keeps it: beside that file's folder, and named like it.
/// docs/importing.md says what becomes of each part.
[[nodiscard]] Result<OpenedLevel> importLdtkFile(const ImportFile& file, const ImportOptions& options,
                                                 Progress* progress);

} // namespace scarp
