#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/tileset.h"

// Tilesets and auto-tiles. All versions must agree on their ids, and number their materials alike.

namespace scarp {

/// Gives all versions the same sheets, so that a tile's number means the same in each.
[[nodiscard]] Result<> alignSheets(Versions<Level>& levels, MergeReport& report);

/// Gives `merged`, which has its layers, the definitions of both sides. A deleted one stays if the other side
/// has begun to use it. The tile maps are then tiled anew, and get their ground.
[[nodiscard]] Result<> mergeDefinitions(const Versions<Level>& levels, Level& merged, MergeReport& report);

} // namespace scarp
