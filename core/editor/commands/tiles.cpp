#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/level_file/tile_rows.h"
#include "core/level/edit/tile_edit.h"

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

void setTiles(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const TileGrid grid = readGrid(level, layers[0], arguments);
    const SpelledTiles tiles = readTileRows(arguments, level);
    const auto isOutside = [&](const TileRun& run) {
        return intersection(run.cells(), grid.bounds()).empty();
    };
    if (!tiles.laid.empty() && std::ranges::all_of(tiles.laid, isOutside)) {
        arguments["at"].refuse(
            fmt::format("the tiles are all outside the level, which has {} columns and {} rows",
                        grid.bounds().right, grid.bounds().bottom));
    }
    for (const std::size_t layer : layers) {
        for (const TileRun& run : tiles.emptied) {
            editTerrain(level, layer, grid.pixelsOf(cellsIn(run.cells())), Ink::erase());
        }
        for (const TileRun& run : tiles.laid) {
            layTiles(level, layer, grid, cellsIn(run.cells()), run.tile);
        }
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
    level.layers[index].kind = LayerKind::Pixels;
    level.layers[index].cell = Layer().cell;
}

} // namespace

std::vector<Command> tileCommands() {
    return {
        {.id = "tiles.set",
         .label = "Lay tiles",
         .parameters = {"layer", "at", "material", "rows"},
         .handler = Edit{setTiles}},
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
