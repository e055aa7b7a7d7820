#include "core/io/export/layer_cells.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

bool continuesRow(const DrawnTile& last, const DrawnTile& next) {
    return next.at == last.at + TileCoord{1, 0} && next.tile->tileset == last.tile->tileset &&
           next.tile->offset == last.tile->offset && next.tile->alpha == last.tile->alpha;
}

} // namespace

std::vector<DrawnTile> drawnTilesOf(const Level& level, const Layer& layer) {
    std::vector<DrawnTile> tiles;
    forEachCell(layer.map->cells, gridOf(level, layer).bounds(), [&](TileCoord at, const MapCell& cell) {
        for (std::size_t i = 0; i < cell.tiles.size(); ++i) {
            tiles.push_back({at, &cell.tiles[i], drawPassOf(level, layer, cell, i), static_cast<int>(i)});
        }
    });
    // Tiles that keep to their cells cannot cover a neighbour, so they go height by height, in long rows.
    std::ranges::sort(tiles, {}, [&](const DrawnTile& tile) {
        const bool isInside = tile.pass == DrawPass::Inside;
        return std::tuple(tile.pass, isInside ? tile.height : 0,
                          isInside ? std::pair(tile.at.y, tile.at.x) : drawOrderOf(layer, tile.at),
                          tile.height);
    });
    return tiles;
}

Json::Array writeDrawnTiles(const Level& level, const Layer& layer) {
    const std::vector<DrawnTile> tiles = drawnTilesOf(level, layer);
    Json::Array lines;
    for (auto next = tiles.begin(); next != tiles.end();) {
        const DrawnTile& first = *next;
        Json::Array numbers;
        Json::Array flips;
        do {
            const auto [x, y, diagonal] = next->tile->flips;
            numbers.emplace_back(next->tile->tile);
            flips.emplace_back((x ? 1 : 0) + (y ? 2 : 0) + (diagonal ? 4 : 0));
            ++next;
        } while (next != tiles.end() && continuesRow(*(next - 1), *next));
        lines.emplace_back(Json::Line{formatLine(Json::Object{{"at", toJson(first.at)},
                                                              {"tileset", first.tile->tileset},
                                                              {"offset", toJson(first.tile->offset)},
                                                              {"alpha", first.tile->alpha},
                                                              {"tiles", std::move(numbers)},
                                                              {"flips", std::move(flips)}})});
    }
    return lines;
}

} // namespace scarp
