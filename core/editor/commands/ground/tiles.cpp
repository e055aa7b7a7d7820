#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/tile_rows.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/edit/tile_edit.h"
#include "core/level/tile_map/map_edit.h"
#include "core/level/tile_map/tile_stamp.h"
#include "core/shading/tile_art.h"
#include <map>

namespace scarp {
namespace {

/// Refuses a layer of pixels.
TileGrid readGrid(const Level& level, std::size_t layer, const JsonReader& arguments) {
    if (!level.layers[layer].hasTiles()) {
        arguments["layer"].refuse(
            fmt::format("\"{}\" is a layer of pixels, not of tiles", level.layers[layer].id));
    }
    return gridOf(level, level.layers[layer]);
}

TileCoord readCell(const JsonReader& reader) {
    const std::vector<JsonReader> numbers = reader.tuple(2, "[column, row]");
    return {numbers[0].integer(-2 * limits::levelSide, 2 * limits::levelSide),
            numbers[1].integer(-2 * limits::levelSide, 2 * limits::levelSide)};
}

void refuseOutside(const JsonReader& at, const TileGrid& grid) {
    at.refuse(fmt::format("the tiles are all outside the level, which has {} columns and {} rows",
                          grid.bounds().right, grid.bounds().bottom));
}

/// The level's cells that the runs of a form take. A tile map is much quicker with them all at once.
Mask cellsOfRuns(std::span<const TileRun> runs, TileForm form, TileRect bounds) {
    std::map<int, std::vector<int>> columns;
    for (const TileRun& run : runs) {
        forEachIn(run.tile.form == form ? intersection(run.cells(), bounds) : TileRect(),
                  [&](TileCoord at) { columns[at.x].push_back(at.y); });
    }
    return columns.empty()
               ? Mask()
               : maskOver(columns.begin()->first, columns.rbegin()->first + 1, [&](Mask& cells, int x) {
                     for (const int y : columns[x]) {
                         cells.add({y, y + 1});
                     }
                 });
}

void setTiles(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const TileGrid grid = readGrid(level, layers[0], arguments);
    const bool isTerrain = arguments["autotile"].present();
    const SpelledTiles tiles = readTileRows(arguments, level, !isTerrain);
    const auto isOutside = [&](const TileRun& run) {
        return intersection(run.cells(), grid.bounds()).empty();
    };
    if (!tiles.laid.empty() && std::ranges::all_of(tiles.laid, isOutside)) {
        refuseOutside(arguments["at"], grid);
    }
    for (const std::size_t layer : layers) {
        editTerrain(level, layer, grid.pixelsOf(cellsOfRuns(tiles.emptied, TileForm::Block, grid.bounds())),
                    Ink::erase());
    }
    for (std::size_t form = 0; form < tileSymbols.size() && !tiles.laid.empty(); ++form) {
        const Tile tile = {static_cast<TileForm>(form), tiles.laid[0].tile.material};
        const Mask cells = cellsOfRuns(tiles.laid, tile.form, grid.bounds());
        if (isTerrain) {
            layAutoTile(level, layers[0], arguments, cells, tile, FillMode::Add);
            continue;
        }
        for (const std::size_t layer : layers) {
            layTiles(level, layer, grid, cells, tile);
        }
    }
}

void readFlips(const JsonReader& object, Flips& flips) {
    for (const auto& [name, flip] : {std::pair("flipX", &flips.x), std::pair("flipY", &flips.y),
                                     std::pair("flipDiagonal", &flips.diagonal)}) {
        if (object[name].present()) {
            *flip = object[name].flag();
        }
    }
}

/// A number, or an object that may name another tileset or other flips than `tile` has.
PlacedTile readPlacedTile(const Level& level, const JsonReader& item, PlacedTile tile) {
    const bool isObject = item.value()->as<Json::Object>() != nullptr;
    if (isObject) {
        item.allowOnly(
            std::to_array<std::string_view>({"tile", "tileset", "flipX", "flipY", "flipDiagonal"}));
        readFlips(item, tile.flips);
        if (const Tileset* other =
                item["tileset"].present() ? readTileset(level, item["tileset"]) : nullptr) {
            tile.tileset = other->id;
        }
    }
    tile.tile = (isObject ? item["tile"] : item).integer(-INT32_MAX, INT32_MAX);
    report(item, checkTileNumber(*tilesetNamed(level, tile.tileset), tile.tile));
    return tile;
}

/// The arguments "tileset", "rows" and the flips.
TileStamp readStamp(const Level& level, const JsonReader& arguments) {
    TileStamp stamp;
    const Tileset* tileset = readTileset(level, arguments["tileset"]);
    if (tileset == nullptr) {
        return stamp;
    }
    PlacedTile model = {tileset->id};
    readFlips(arguments, model.flips);
    for (const JsonReader& row : arguments["rows"].items()) {
        auto& tiles = stamp.rows.emplace_back();
        for (const JsonReader& item : row.items()) {
            tiles.push_back(item.value()->isNull() ? std::nullopt
                                                   : std::optional(readPlacedTile(level, item, model)));
        }
    }
    return stamp;
}

MaterialId readMaterialOrFirst(const Level& level, const JsonReader& id) {
    return id.present() ? readMaterial(level, id) : 0;
}

void putTiles(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readTargets(level, arguments)[0];
    const TileStamp stamp = readStamp(level, arguments);
    const Stamping how = {.corner = readCell(arguments["at"]),
                          .material = readMaterialOrFirst(level, arguments["material"])};
    if (!requireTileMap(level, layer, arguments)) {
        return;
    }
    const TileGrid grid = gridOf(level, level.layers[layer]);
    const TileRect all = TileRect{0, 0, stamp.size().x, stamp.size().y}.moved(how.corner);
    const TileRect area = intersection(all, grid.bounds());
    if (area.empty()) {
        if (!all.empty()) {
            refuseOutside(arguments["at"], grid);
        }
        return;
    }
    const Mask emptied = cellsWhere(CellGrid(), cellsIn(area), [&](TileCoord at, const MapCell&) {
        const auto [x, y] = at - how.corner;
        return x < std::ssize(stamp.rows[y]) && !stamp.rows[y][x];
    });
    eraseLinked(level, layer, grid.pixelsOf(emptied));
    layStamp(level, layer, cellsIn(area), stamp, how);
}

void drawTiles(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readTargets(level, arguments)[0];
    const TileStamp stamp = readStamp(level, arguments);
    Stamping how = {.mode = readFillMode(arguments),
                    .material = readMaterialOrFirst(level, arguments["material"])};
    if (arguments["at"].present()) {
        how.corner = readCell(arguments["at"]);
    }
    if (arguments["fill"].present()) {
        readField(arguments["fill"], how.fill);
    }
    if (arguments["seed"].present()) {
        how.seed = arguments["seed"].integer(0, INT32_MAX);
    }
    if (requireTileMap(level, layer, arguments)) {
        const Mask cells = gridOf(level, level.layers[layer]).cellsUnder(readMask(level, layer, arguments));
        layStamp(level, layer, cells, stamp, how);
    }
}

void runRules(Level& level, const JsonReader& arguments) {
    Layer& layer = level.layers[readLayer(level, arguments["layer"])];
    if (!layer.autoTiles.empty()) {
        refreshTiles(level, layer);
    }
}

void tileLine(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const TileGrid grid = readGrid(level, layers[0], arguments);
    const MaterialId material = readMaterial(level, arguments["material"]);
    for (const std::size_t layer : layers) {
        layTileLine(level, layer, grid, readCell(arguments["from"]), readCell(arguments["to"]), material,
                    readFillMode(arguments));
    }
}

void toPixels(Level& level, const JsonReader& arguments) {
    const std::size_t index = readTargets(level, arguments)[0];
    (void)readGrid(level, index, arguments);
    turnIntoPixels(level, level.layers[index]);
    report(arguments, checkLinks(level));
}

} // namespace

std::vector<Command> tileCommands() {
    return {
        {.id = "tiles.set",
         .label = "Lay tiles",
         .parameters = {"layer", "at", "material", "rows", "autotile"},
         .handler = Edit{setTiles}},
        {.id = "tiles.put",
         .label = "Put tiles of a tileset",
         .parameters = {"layer", "tileset", "at", "rows", "flipX", "flipY", "flipDiagonal", "material"},
         .handler = Edit{putTiles}},
        {.id = "tiles.draw",
         .label = "Draw with tiles",
         .parameters = {"layer", "tileset", "rows", "shape", "within", "at", "fill", "seed", "mode", "flipX",
                        "flipY", "flipDiagonal", "material"},
         .handler = Edit{drawTiles}},
        {.id = "tiles.retile",
         .label = "Run the layer's rules again",
         .parameters = {"layer"},
         .handler = Edit{runRules}},
        {.id = "tiles.line",
         .label = "Lay a line of tiles",
         .parameters = {"layer", "from", "to", "material", "mode"},
         .handler = Edit{tileLine}},
        {.id = "tiles.toPixels",
         .label = "Turn tiles into pixels",
         .keys = {"Ctrl+Shift+T"},
         .parameters = {"layer"},
         .handler = Edit{toPixels},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return std::ranges::any_of(workspace.level().layers, &Layer::hasTiles)
                            ? nullptr
                            : "there is no tile layer";
             }},
    };
}

} // namespace scarp
