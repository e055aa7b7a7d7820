#pragma once

#include "core/io/json/json.h"
#include "core/level/tile_map/cells.h"

// A tile map's tiles, in the order and the form in which an engine can draw them.

namespace scarp {

struct DrawnTile {
    TileCoord at;
    const PlacedTile* tile;
    DrawPass pass = DrawPass::Inside;
    int height = 0; ///< how many lie under it in its cell
};

/// From back to front. They point into the layer's cells.
[[nodiscard]] std::vector<DrawnTile> drawnTilesOf(const Level& level, const Layer& layer);

/// A layer's "cells" in the game export: {"at": [4, 20], "tileset": "cave", "tiles": [0, 1], "flips": [0,
/// 1]}.
[[nodiscard]] Json::Array writeDrawnTiles(const Level& level, const Layer& layer);

} // namespace scarp
