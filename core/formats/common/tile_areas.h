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

} // namespace scarp
