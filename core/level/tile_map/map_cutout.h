#pragma once

#include "core/level/edit/cutout.h"
#include "core/level/tile_map/cells.h"

// What moving, turning and pasting do to tile maps.

namespace scarp {

/// The cells that are inside `bounds` once they are moved. The rules' tiles go along, for the caller to
/// renew.
[[nodiscard]] CellGrid movedCells(const CellGrid& cells, TileRect bounds, TileCoord by);

/// What is authored, on a grid of another size: each cell takes the old one under its middle.
[[nodiscard]] CellGrid regriddedCells(const CellGrid& cells, const TileGrid& old, const TileGrid& grid);

[[nodiscard]] Flips turned(Flips flips, Turn turn);

/// What is authored in the cells of `bounds`, which starts at the corner.
[[nodiscard]] CellGrid turnedCells(const CellGrid& cells, TileRect bounds, Turn turn);

/// Leaves a cutout the definitions that its cells need, and no layer that follows another.
void keepOwnDefinitions(Level& cutout);

/// For a cutout from another level: a definition whose id means something else in `level` gets the id of one
/// there that is just like it, or else a free one.
void renameStrangers(Level& cutout, const Level& level);

/// Adds the definitions that `level` lacks. Both must number their materials alike.
[[nodiscard]] Result<> bringDefinitions(Level& level, const Level& cutout);

/// Lays what is authored in `source`, with its chips, over a layer. Both have maps, on the same grid.
void pasteCells(Level& level, std::size_t layer, const Layer& source);

} // namespace scarp
