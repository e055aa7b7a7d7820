#include "tests/support/tile_maps.h"

#include "core/editor/script.h"
#include "core/editor/workspace.h"
#include "core/level/tile_map/map_edit.h"
#include <fmt/ranges.h>
#include <stdexcept>

namespace scarp::test {
namespace {

Level afterLines(const Level& level, const std::string& script) {
    Workspace workspace(level);
    if (const Result<> ran = runScript(workspace, script); !ran) {
        throw std::runtime_error(ran.error().message);
    }
    return workspace.level();
}

template <class... Words>
std::string anyOf(Dice& dice, Words... words) {
    const std::array<const char*, sizeof...(words)> all = {words...};
    return all[dice.integer(0, static_cast<int>(all.size()) - 1)];
}

std::string randomRuleLine(Dice& dice, const char* autoTile) {
    const int side = 2 * dice.integer(0, 3) + 1;
    std::vector<std::string> rows(side, std::string(side, '?'));
    for (int i = dice.integer(1, 3); i > 0; --i) {
        const int row = dice.integer(0, side - 1);
        const int column = dice.integer(0, side - 1);
        rows[row][column] = "##-.*aA"[dice.integer(0, 6)];
    }
    const std::string outside = anyOf(dice, "", "#", "!", "a");
    const std::string extra =
        anyOf(dice, R"("chance": 0.5)", R"("noise": 3)", R"("modulo": [2, 3], "checker": "rows")",
              R"("stamp": [3, 2], "pivot": [0.5, 1], "mirrorX": true)", R"("offset": [-5, -9])",
              R"("jitter": [6, 2], "opacity": 0.5)", R"("mirrorX": true, "mirrorY": true)");
    return fmt::format(
        R"({{"do": "rule.add", "autotile": "{}", "to": 0, "pattern": ["{}"], "values": ["rock"], "tiles": [16, 17, 20], "outside": "{}", "stop": {}, {}}})"
        "\n",
        autoTile, fmt::join(rows, R"(", ")"), outside, dice.chance(0.5), extra);
}

std::string chunksDifference(const ChunkGrid& a, const ChunkGrid& b, std::string_view what) {
    std::string difference;
    b.forEachChangeSince(a, [&](ChunkCoord at, const Chunk* one, const Chunk* other) {
        if (!changedPixels(one, other).empty()) {
            difference = fmt::format("{} in chunk {}, {}; ", what, at.x, at.y);
        }
    });
    return difference;
}

} // namespace

Color colorOfTile(int number) {
    return {static_cast<std::uint8_t>(20 + number % 64 * 3), static_cast<std::uint8_t>(200 - number % 64 * 2),
            90, 255};
}

Image testSheet(Pixel tiles, Pixel tile, int margin, int spacing) {
    Image sheet(2 * margin + tiles.x * (tile.x + spacing) - spacing,
                2 * margin + tiles.y * (tile.y + spacing) - spacing);
    forEachIn(PixelRect{0, 0, tiles.x, tiles.y}, [&](Pixel place) {
        const Pixel corner = {margin + place.x * (tile.x + spacing), margin + place.y * (tile.y + spacing)};
        const bool isLast = place == tiles - Pixel{1, 1};
        forEachIn(PixelRect{0, 0, isLast ? tile.x / 2 : tile.x, tile.y},
                  [&](Pixel at) { sheet.at(corner + at) = colorOfTile(place.y * tiles.x + place.x); });
        sheet.at(corner + Pixel{1, 0}) = tileMark;
    });
    return sheet;
}

Tileset testTileset(std::string id, Pixel tile) {
    Tileset tileset;
    tileset.id = tileset.name = std::move(id);
    tileset.tile = tile;
    tileset.sheet = std::make_shared<const Texture>(Texture{testSheet({8, 8}, tile), {}});
    applyKey(tileset);
    return tileset;
}

Level caveLevel(const Layout& layout, int cell) {
    Level level = newLevel(layout).value();
    level.layers[0].kind = LayerKind::Tiles;
    level.layers[0].cell = cell;
    setTilesets(level, {testTileset("cave", {cell, cell})});
    return afterLines(
        level,
        R"({"do": "autotile.add", "id": "earth", "tileset": "cave", "layout": "sides16", "first": 0})");
}

std::string spellTiles(const Level& level, TileRect cells, std::size_t layer) {
    std::string text;
    forEachIn(cells, [&](TileCoord at) {
        if (!text.empty()) {
            text += at.x == cells.left ? ';' : ' ';
        }
        const std::vector<PlacedTile>& tiles = mapCellAt(level.layers[layer].map->cells, at).tiles;
        if (tiles.empty()) {
            text += '.';
        } else {
            const auto [x, y, diagonal] = tiles.back().flips;
            text +=
                fmt::format("{}{}{}{}", tiles.back().tile, x ? "x" : "", y ? "y" : "", diagonal ? "d" : "");
        }
    });
    return text;
}

Level randomMapLevel(Dice& dice) {
    const int cell = dice.integer(3, 7);
    Level level = caveLevel({dice.integer(100, 260), dice.integer(60, 130), dice.integer(16, 50)}, cell);
    setTilesets(level, {testTileset("cave", {cell, cell}), testTileset("big", {2 * cell, 3 * cell - 1})});
    std::string script = fmt::format(
        R"({{"do": "autotile.add", "id": "rock", "tileset": "cave", "layout": "{}", "variants": [63], "joinsEdges": true}})"
        "\n",
        anyOf(dice, "corners16", "blob47", "3x3"));
    script += R"({"do": "autotile.add", "id": "moss", "tileset": "cave", "terrain": "earth"}
{"do": "tileset.tile", "tileset": "cave", "tiles": [3, 63], "collision": "pixels", "material": "rock"}
{"do": "tileset.tile", "tileset": "cave", "tiles": [6, 17], "collision": {"polygon": [[0, 3], [3, 0], [3, 3]]}}
{"do": "tileset.tile", "tileset": "cave", "tiles": [10, 17], "oneWay": true, "weight": 3}
{"do": "tileset.tile", "tileset": "cave", "tiles": [20], "collision": "none"}
{"do": "layer.add", "id": "art", "kind": "tiles", "cell": )" +
              std::to_string(cell) + R"(, "solid": false, "follows": "terrain", "autotiles": ["moss"]}
)";
    for (const char* autoTile : {"earth", "moss", "moss", "moss"}) {
        script += randomRuleLine(dice, autoTile);
    }
    return afterLines(
        level,
        script +
            R"({"do": "fill", "layer": "terrain", "autotile": "earth", "shape": {"rect": [0, 40, 300, 300]}})");
}

std::string randomMapEdit(Dice& dice, const Level& level) {
    const Pixel at = {dice.integer(0, level.layout.width - 1), dice.integer(0, level.layout.height - 1)};
    const int radius = dice.integer(2, 24);
    const std::string shape = fmt::format(R"("shape": {{"circle": [{}, {}, {}]}})", at.x, at.y, radius);
    const std::string word = anyOf(dice, "earth", "rock");
    switch (dice.integer(0, 10)) {
    case 0:
    case 1:
        return fmt::format(R"({{"do": "fill", "layer": "terrain", "autotile": "{}", "mode": "{}", {}}})",
                           word, anyOf(dice, "add", "over", "behind"), shape);
    case 2: return fmt::format(R"({{"do": "erase", "layer": "terrain", {}}})", shape);
    case 3:
        return fmt::format(R"({{"do": "fill", "layer": "terrain", "material": "steel", "tile": "{}", {}}})",
                           anyOf(dice, "block", "rising"), shape);
    case 4:
        return fmt::format(
            R"({{"do": "tiles.put", "layer": "{}", "tileset": "{}", "at": [{}, {}], "rows": [[63, null], [17, 5]], "flipDiagonal": {}}})",
            word == "rock" ? "art" : "terrain", anyOf(dice, "cave", "big"), at.x / level.layers[0].cell,
            at.y / level.layers[0].cell, radius % 2 == 0);
    case 5:
        return fmt::format(R"({{"do": "layer.set", "layer": "terrain", "damage": "{}"}})",
                           anyOf(dice, "cells", "pixels"));
    case 6:
        return fmt::format(
            R"({{"do": "fill", "layer": "terrain", "autotile": "earth", "shape": {{"circle": [{0}, {1}, 8]}}}}
{{"do": "select", "layer": "terrain", "shape": {{"circle": [{0}, {1}, 30]}}}}
{{"do": "selection.{2}"}}
{{"do": "selection.move", "by": [{3}, 9]}})",
            at.x, at.y, anyOf(dice, "flipX", "flipY", "rotate"), radius);
    case 7:
        return fmt::format(R"({{"do": "level.resize", "width": {}, "height": {}, "anchor": [1, 0.5]}})",
                           100 + 6 * radius, 60 + at.x % 70);
    default: return fmt::format(R"({{"do": "blast", "at": [{}, {}], "radius": {}}})", at.x, at.y, radius);
    }
}

Level tiledFromScratch(Level level) {
    for (Layer& layer : level.layers) {
        if (layer.map) {
            TileMap bare = emptyTileMap(gridOf(level, layer));
            bare.cells = withEveryCell(layer.map->cells, [](MapCell& cell) { cell = cell.authored(); });
            bare.holes = layer.map->holes;
            layer.map = bare;
            layer.chunks = ChunkGrid(level.layout.chunks());
        }
    }
    for (Layer& layer : level.layers) {
        refreshTiles(level, layer);
    }
    return level;
}

std::string mapDifference(const Level& a, const Level& b) {
    std::string difference;
    for (std::size_t i = 0; i < a.layers.size(); ++i) {
        const Layer& one = a.layers[i];
        const Layer& other = b.layers.at(i);
        difference += chunksDifference(one.chunks, other.chunks, "the ground of " + one.id);
        if (!one.map) {
            continue;
        }
        for (const TileRect cells : changedCells(one.map->cells, other.map.value().cells)) {
            difference += fmt::format("the cells of {} from {}, {}; ", one.id, cells.left, cells.top);
        }
        difference += chunksDifference(one.map->holes, other.map->holes, "the holes of " + one.id);
        for (std::size_t part = 0; part < one.map->parts.size(); ++part) {
            difference += chunksDifference(one.map->parts[part], other.map->parts[part],
                                           fmt::format("part {} of {}", part, one.id));
        }
    }
    return difference;
}

} // namespace scarp::test
