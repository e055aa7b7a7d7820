#include "tests/support/tiles.h"

#include "core/level/edit/tile_edit.h"

namespace scarp::test {
namespace {

void addTileLayer(Level& level, const std::string& id, int cell) {
    Layer& layer = level.layers.emplace_back(newLayer(level.layout, id, id));
    layer.kind = LayerKind::Tiles;
    layer.cell = cell;
}

} // namespace

Level tileLevel(std::string_view rows, int cell, int chunkSize) {
    const auto width = static_cast<int>(std::min(rows.find(';'), rows.size()));
    const int height = static_cast<int>(rows.size() + 1) / (width + 1);
    Level level = newLevel({width * cell, height * cell, chunkSize}).value();
    addTileLayer(level, "tiles", cell);
    forEachIn(TileRect{0, 0, width, height}, [&](TileCoord at) {
        if (const std::size_t form = tileSymbols.find(rows[at.y * (width + 1) + at.x]);
            form != std::string_view::npos) {
            layTiles(level, 1, {level.layout, cell}, cellsIn(TileRun{at, 1, {}}.cells()),
                     {static_cast<TileForm>(form), 0});
        }
    });
    return level;
}

Level tilesWithArt(std::string_view rows) {
    Level level = tileLevel(rows);
    Layer& art = level.layers[0];
    art.solid = false;
    art.link = "tiles";
    art.chunks = level.layers[1].chunks;
    return level;
}

std::string spell(const Level& level, std::size_t layer) {
    const TileGrid grid = gridOf(level, level.layers[layer]);
    std::string rows;
    forEachIn(grid.bounds(), [&](TileCoord at) {
        const std::optional<Tile> tile = tileAt(level.layers[layer].chunks, grid, at);
        rows += at.x == 0 && at.y > 0 ? ";" : "";
        rows += tile ? tileSymbols[static_cast<std::size_t>(tile->form)] : '.';
    });
    return rows;
}

void editTiles(Dice& dice, Level& level, std::size_t layer) {
    const TileGrid grid = gridOf(level, level.layers[layer]);
    if (dice.chance(0.2)) {
        editTerrain(level, layer, dice.shape(level.layout.bounds()), dice.ink());
        return;
    }
    const TileCoord at = grid.cellAt(dice.point(level.layout.bounds()));
    const Tile tile = {static_cast<TileForm>(dice.integer(0, 4)),
                       static_cast<MaterialId>(dice.integer(0, 1))};
    if (dice.chance(0.3)) {
        layTileLine(level, layer, grid, at, at + TileCoord{dice.integer(-6, 6), dice.integer(-6, 6)},
                    tile.material);
    } else {
        layTiles(level, layer, grid,
                 cellsIn(TileRect{0, 0, dice.integer(1, 3), dice.integer(1, 2)}.moved(at)), tile);
    }
}

Level tiledLevel(Dice& dice) {
    Level level = dice.chance(0.5) ? dice.level() : newLevel(dice.layout()).value();
    for (int count = dice.integer(1, 2); count > 0; --count) {
        addTileLayer(level, fmt::format("tiles{}", count),
                     std::array{1, 2, 3, 5, 8, 16, 16, 23}[dice.integer(0, 7)]);
        for (int edit = 0; edit < 12; ++edit) {
            editTiles(dice, level, level.layers.size() - 1);
        }
    }
    return level;
}

} // namespace scarp::test
