#include "core/sim/tile_behaviours.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/tileset.h"
#include "core/level/tile_map/cells.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// Calls `visit(layer, square, tileset, tile)` for each tile in `area` that has the behaviour. For a cell
/// whose terrain has it, the last two are null.
template <class Visit>
void forEachTileWith(const Level& level, TileBehaviour behaviour, PixelRect area, const Visit& visit) {
    area = intersection(area, level.layout.bounds());
    for (const Layer& layer : level.layers) {
        if (!layer.map || area.empty() || (!layer.solid && layer.parallax != Point{1, 1})) {
            continue;
        }
        const TileGrid grid = gridOf(level, layer);
        forEachCell(layer.map->cells, grid.touching(area), [&](TileCoord at, const MapCell& cell) {
            if (const AutoTile* terrain = autoTileNamed(level, cell.terrain);
                terrain != nullptr && terrain->behaviour == behaviour) {
                visit(layer, grid.squareOf(at), nullptr, nullptr);
            }
            for (const PlacedTile& tile : cell.tiles) {
                const Tileset* tileset = tilesetNamed(level, tile.tileset);
                if (tileset != nullptr && tileset->settingsOf(tile.tile).behaviour == behaviour) {
                    visit(layer, grid.squareOf(at), tileset, &tile);
                }
            }
        });
    }
}

} // namespace

bool touchesHazardTile(const Level& level, const Rectangle& box) {
    const PixelRect inside =
        enclosing(rectOf(toPixel(box.corner)), rectOf(toPixel(box.corner + box.size()))).grown(-1);
    const PixelRect touching = inside.grown(2);
    bool found = false;
    const auto test = [&](const Layer& layer, PixelRect square, const Tileset* tileset,
                          const PlacedTile* tile) {
        if (layer.solid &&
            (tile == nullptr || tileset->settingsOf(tile->tile).collision != TileCollision::None)) {
            forEachIn(intersection(touching, square),
                      [&](Pixel pixel) { found = found || materialAt(layer.chunks, level.layout, pixel); });
            if (tile != nullptr) {
                return;
            }
        }
        if (tile == nullptr) {
            found = found || !intersection(inside, square).empty();
            return;
        }
        const PixelRect art = areaInCell(*tileset, *tile, layer.cell).moved(square.origin());
        const Pixel source = tileset->areaOf(tile->tile).origin();
        forEachIn(intersection(inside, art), [&](Pixel pixel) {
            const Pixel at = source + tile->flips.sourceOf(pixel - art.origin(), {art.width(), art.height()});
            found = found ||
                    (tileset->picture->at(at).a > 0 && !materialAt(layer.map->holes, level.layout, pixel));
        });
    };
    forEachTileWith(level, TileBehaviour::Hazard, touching, test);
    return found;
}

std::optional<double> topOfLadderTiles(const Level& level, double x, double top, double bottom) {
    std::optional<double> highest;
    forEachTileWith(level, TileBehaviour::Ladder,
                    enclosing(rectOf(toPixel({x, top})), rectOf(toPixel({x, bottom}))),
                    [&](const Layer&, PixelRect square, const Tileset*, const PlacedTile*) {
                        highest = std::min<double>(square.top, highest.value_or(square.top));
                    });
    return highest;
}

} // namespace scarp
