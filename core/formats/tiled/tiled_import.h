#pragma once

#include "core/formats/importers.h"
#include "core/io/json/json.h"

namespace scarp {

/// Whether it is in Tiled's JSON format. Tilesets and templates count too, to be refused by name.
[[nodiscard]] bool looksLikeTiled(const Json& document);

/// An orthogonal Tiled map, as parseTiledDocument() gives it, whose file is in `folder`. docs/importing.md
/// says what becomes of each part.
[[nodiscard]] Result<OpenedLevel> importTiled(const Json& document, const Path& folder,
                                              const ImportOptions& options, ImportSession& session,
                                              Progress* progress = nullptr);

/// The same for a file in either of Tiled's formats.
[[nodiscard]] Result<OpenedLevel> importTiledFile(const ImportFile& file, const ImportOptions& options,
                                                  Progress* progress);

} // namespace scarp
