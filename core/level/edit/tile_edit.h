#pragma once

#include "core/level/edit/edit.h"

// Edits that lay tiles. A pixel layer can take them too, as it does when it is linked with a tile layer.

namespace scarp {

/// Lays a tile in each of the cells. `Over` only gives the ground there the tile's material, and `Behind`
/// leaves cells with any ground alone.
void layTiles(Level& level, std::size_t layer, const TileGrid& grid, const Mask& cells, Tile tile,
              FillMode mode = FillMode::Add);

/// A beam one tile thick, with slopes on both faces wherever it steps diagonally.
void layTileLine(Level& level, std::size_t layer, const TileGrid& grid, TileCoord from, TileCoord to,
                 MaterialId material, FillMode mode = FillMode::Add);

/// Puts a slope in each of the cells that is empty and lies in the corner between two blocks.
void slopeCorners(Level& level, std::size_t layer, const Mask& cells);

/// Turns whatever pixels a tile layer holds into the nearest tiles of its grid.
void retile(Level& level, std::size_t layer);

} // namespace scarp
