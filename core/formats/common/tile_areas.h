#pragma once

#include "core/level/definitions/tileset.h"
#include "core/level/level.h"
#include "core/level/tile_map/cells.h"

namespace scarp {

/// Whether `test(chunk, area)` holds anywhere under the pictures of a cell's tiles, which may reach out of
/// it. `area` counts from that chunk's corner.
template <class Test>
[[nodiscard]] bool anyUnderTiles(const Level& level, const Layer& layer, TileCoord at, const MapCell& cell,
                                 const Test& test) {
    const Layout& layout = level.layout;
    bool found = false;
    for (const PlacedTile& tile : cell.tiles) {
        const PixelRect area = areaInCell(*tilesetNamed(level, tile.tileset), tile, layer.cell)
                                   .moved(gridOf(level, layer).squareOf(at).origin());
        forEachIn(layout.chunksTouching(area), [&](ChunkCoord chunk) {
            const PixelRect part =
                intersection(area, layout.squareOf(chunk)).moved(Pixel{} - layout.originOf(chunk));
            found = found || test(chunk, part);
        });
    }
    return found;
}

/// A box for each upright run of the cells for which `test(cell)` holds.
template <class Test>
[[nodiscard]] std::vector<PixelRect> uprightRunsOf(const Level& level, const Layer& layer, const Test& test) {
    if (!layer.map) {
        return {};
    }
    const auto holds = [&](int x, int y) { return test(mapCellAt(layer.map->cells, {x, y})); };
    const TileGrid grid = gridOf(level, layer);
    std::vector<PixelRect> runs;
    forEachCell(layer.map->cells, grid.bounds(), [&](TileCoord at, const MapCell& cell) {
        if (!test(cell) || holds(at.x, at.y - 1)) {
            return;
        }
        PixelRect run = grid.squareOf(at);
        for (int y = at.y + 1; holds(at.x, y); ++y) {
            run.bottom += layer.cell;
        }
        runs.push_back(run);
    });
    return runs;
}

} // namespace scarp
