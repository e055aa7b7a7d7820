#pragma once

#include "core/level/edit/edit.h"
#include "core/level/tile_map/cells.h"

// Edits of tile maps. Each leaves the rules' tiles and the ground up to date, on the layers that follow too.
// If nothing changes, the level compares equal to what it was.

namespace scarp {

[[nodiscard]] TileMap emptyTileMap(const TileGrid& grid);

/// Refuses a grid with too many cells for a tile map.
[[nodiscard]] Result<> checkMapSize(const TileGrid& grid);

/// Gives a tile layer a map of its blocks and slopes, unless it has one. It then forgets the image that it
/// was imported from.
[[nodiscard]] Result<> makeTileMap(const Level& level, Layer& layer);

/// Whether the layer's settings need a map, whatever is on it.
[[nodiscard]] bool needsTileMap(const Layer& layer);

/// Derives all of a layer's ground from its cells again.
void refreshGround(const Level& level, Layer& layer);

/// The same, after running its rules everywhere. It does nothing to a layer without a map.
void refreshTiles(const Level& level, Layer& layer);

/// The one way that cells are written. `cellFor(at, old)` gives what is authored in each of `cells`, which
/// may reach outside the level. Their chips and paint go.
void layCells(Level& level, std::size_t layer, const Mask& cells,
              const std::function<MapCell(TileCoord at, const MapCell& old)>& cellFor);

void eraseCells(Level& level, std::size_t layer, const Mask& cells);

/// Gives the cells that hold anything another material, and leaves their tiles and chips.
void setCellMaterials(Level& level, std::size_t layer, const Mask& cells, MaterialId material);

/// Paints a terrain, and has the layer run its rules from now on.
void layTerrain(Level& level, std::size_t layer, const Mask& cells, const std::string& terrain, Tile tile);

/// A cell with a tile that is laid by hand. A full one keeps the terrain that was there, so that its
/// neighbours still join it.
[[nodiscard]] MapCell cellWithTile(const Level& level, const MapCell& old, const PlacedTile& tile,
                                   MaterialId material);

/// Those of `cells` that a mode lets an edit take.
[[nodiscard]] Mask cellsForMode(const TileMap& map, const Mask& cells, FillMode mode);

/// Takes pixels out of the layer's art and ground, and out of the destructible layers that follow it. The
/// cells stay as they are.
void chipTiles(Level& level, std::size_t layer, const Mask& pixels);

/// What a blast on `cells` takes: those, and the cells of large tiles that cover the middle of any.
[[nodiscard]] Mask withLargeTiles(const Level& level, const Layer& layer, const Mask& cells);

/// The cells that are joined to `seed` by their sides, and are like it: empty, of its terrain, of its tile or
/// of its material. With `anything`, all that are not empty count as alike.
[[nodiscard]] Mask floodCells(const TileMap& map, TileRect bounds, TileCoord seed, bool anything);

} // namespace scarp
