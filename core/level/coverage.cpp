#include "core/level/coverage.h"

#include "core/level/tile_map/cells.h"
#include "core/terrain/ink.h"

namespace scarp {

namespace {

/// Where a layer shows anything. The ground of a tile map leaves out the tiles that do not collide.
ChunkGrid coverOf(const Level& level, const Layer& art) {
    if (!art.map) {
        return art.chunks;
    }
    const TileGrid grid = gridOf(level, art);
    const Mask cells = cellsWhere(art.map->cells, cellsIn(grid.bounds()),
                                  [](TileCoord, const MapCell& cell) { return cell != MapCell(); });
    return withTiles(ChunkGrid(level.layout.chunks()), grid, cells, {TileForm::Block, 0});
}

} // namespace

std::int64_t pixelsIn(const ChunkGrid& chunks) {
    std::int64_t pixels = 0;
    chunks.forEach([&](ChunkCoord, const Chunk& chunk) { pixels += chunk.solidPixels(); });
    return pixels;
}

int sharedPixels(const ChunkPtr& a, const ChunkPtr& b) {
    return a && b ? a->solidPixels() + b->solidPixels() - overlay(a, b, 0)->solidPixels() : 0;
}

const Layer& mainLayer(const Level& level) {
    const Layer& largest = *std::ranges::max_element(level.layers, {}, [](const Layer& layer) {
        return layer.solid && !layer.locked ? pixelsIn(layer.chunks) : -1;
    });
    const std::optional<std::size_t> linked = findLinked(level, largest);
    return !largest.visible && linked ? level.layers[*linked] : largest;
}

void linkArtWithGround(Level& level) {
    std::vector<Layer*> solids;
    for (Layer& layer : level.layers) {
        if (layer.solid && !findLinked(level, layer)) {
            solids.push_back(&layer);
        }
    }
    std::ranges::stable_sort(solids, std::greater(),
                             [](const Layer* layer) { return pixelsIn(layer->chunks); });
    for (Layer* solid : solids) {
        std::int64_t most = std::max<std::int64_t>(pixelsIn(solid->chunks) / 2, 1);
        for (const Layer& art : level.layers) {
            if (art.solid || !art.visible || !art.destructible || art.parallax != Point{1, 1} ||
                findLinked(level, art) || !art.follows.empty() ||
                (art.hasTiles() && solid->hasTiles() && art.cell != solid->cell)) {
                continue;
            }
            const ChunkGrid cover = coverOf(level, art);
            std::int64_t shared = 0;
            solid->chunks.forEach([&](ChunkCoord at, const Chunk&) {
                shared += sharedPixels(solid->chunks.share(at), cover.share(at));
            });
            if (shared >= most) { // of two that cover it all, the one in front
                most = shared;
                solid->link = art.id;
            }
        }
    }
    const auto firstLinked = std::ranges::find_if(
        level.layers, [&](const Layer& layer) { return !layer.solid && findLinked(level, layer); });
    if (firstLinked == level.layers.end()) {
        return;
    }
    // Scenery behind the ground's art is a backdrop, which blasts leave alone.
    for (Layer& layer : std::span(level.layers.begin(), firstLinked)) {
        if (!layer.solid) {
            layer.destructible = false;
        }
    }
}

} // namespace scarp
