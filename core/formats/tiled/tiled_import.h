#pragma once

#include "core/formats/open.h"
#include "core/io/json/json.h"

namespace scarp {

/// An orthogonal Tiled map, as parseTiledDocument() gives it, whose file is in `folder`. docs/importing.md
/// says what becomes of each part.
[[nodiscard]] Result<OpenedLevel> importTiled(const Json& document, const Path& folder,
                                              const ImportOptions& options, Progress* progress = nullptr);

} // namespace scarp
