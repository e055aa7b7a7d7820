#include "core/io/level_file/tile_map_json.h"

#include "core/io/level_file/cell_text.h"
#include "core/io/level_file/grid_lines.h"
#include "core/io/level_file/tile_rows.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {

void writeTileMap(const Level& level, const Layer& layer, Json::Object& object) {
    object.push_back({"autotiles", toJsonList(layer.autoTiles)});
    object.push_back({"blocks", writeGrid(layer.map->cells, nullptr, [&](ChunkCoord, const CellBlock& block) {
                          BlockNames names;
                          std::string palette = formatCellPalette(block, names);
                          Json::Array materials;
                          for (const MaterialId material : names.materials) {
                              materials.emplace_back((*level.materials)[material].id);
                          }
                          return Json::Object{{"materials", std::move(materials)},
                                              {"terrains", toJsonList(names.terrains)},
                                              {"tilesets", toJsonList(names.tilesets)},
                                              {"palette", std::move(palette)},
                                              {"cells", formatCellPlaces(block)}};
                      })});
}

bool readTileMap(const JsonReader& object, const Level& level, Layer& layer) {
    if (object["autotiles"].present()) {
        layer.autoTiles = readTexts(object["autotiles"]);
    }
    const JsonReader list = object["blocks"];
    if (!list.present()) {
        return false;
    }
    const TileGrid grid = gridOf(level, layer);
    layer.map = emptyTileMap(grid);
    layer.chunks = ChunkGrid(level.layout.chunks());
    if (const Result<> fits = checkMapSize(grid); !fits) {
        list.refuse(fits.error().message);
        return true;
    }
    std::vector<BlockNames> names(list.size());
    std::vector<const std::string*> palettes(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        const JsonReader block = list.item(i);
        for (const JsonReader& id : block["materials"].items()) {
            names[i].materials.push_back(readMaterialId(id, level));
        }
        names[i].terrains = readTexts(block["terrains"]);
        names[i].tilesets = readTexts(block["tilesets"]);
        palettes[i] = &block["palette"].text();
    }
    layer.map->cells = readGrid<CellBlock>(
        list, "cells", blocksOf(grid.bounds()), nullptr,
        [&](std::size_t i, ChunkCoord at, std::string_view cells) {
            return parseBlock(*palettes[i], cells, names[i], intersection(cellsOfBlock(at), grid.bounds()));
        });
    return true;
}

Result<> finishTileMaps(Level& level) {
    SCARP_TRY(checkLinks(level));
    SCARP_TRY(checkDefinitions(level));
    std::vector<Layer*> mapped;
    for (Layer& layer : level.layers) {
        if (layer.map) {
            mapped.push_back(&layer);
        } else if (needsTileMap(layer)) { // as in a file that was written by hand
            SCARP_TRY(makeTileMap(level, layer));
            refreshTiles(level, layer);
        }
    }
    parallelFor(mapped.size(), 1, [&](std::size_t i) { refreshGround(level, *mapped[i]); });
    return {};
}

} // namespace scarp
