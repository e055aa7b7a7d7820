#include "core/io/level_file/tile_rows.h"

#include "core/io/json/json_fields.h"

namespace scarp {

Json::Array writeTileRows(const Level& level, const Layer& layer) {
    const std::vector<TileRun> runs =
        readTiles(layer.map ? layer.map->parts[0] : layer.chunks, gridOf(level, layer));
    Json::Array lines;
    for (auto run = runs.begin(); run != runs.end();) {
        const TileRun first = *run;
        std::string row;
        for (; run != runs.end() && run->tile.material == first.tile.material &&
               run->at == first.at + TileCoord{static_cast<int>(row.size()), 0};
             ++run) {
            row.append(run->count, tileSymbols[static_cast<std::size_t>(run->tile.form)]);
        }
        lines.emplace_back(
            Json::Line{formatLine(Json::Object{{"at", toJson(first.at)},
                                               {"material", (*level.materials)[first.tile.material].id},
                                               {"rows", Json::Array{Json(std::move(row))}}})});
    }
    return lines;
}

MaterialId readMaterialId(const JsonReader& id, const Level& level) {
    const Result<MaterialId> material = findMaterial(level, id.text());
    if (!material && id.isOfFile()) {
        id.refuse(fmt::format("{} (if a merge took it away, add {} to the level's materials)",
                              material.error().message, formatLine(Json::Object{{"id", id.text()}})));
    }
    return id.accept(material);
}

SpelledTiles readTileRows(const JsonReader& object, const Level& level, bool needsMaterial) {
    const std::vector<JsonReader> corner = object["at"].tuple(2, "[column, row]");
    TileCoord at = {corner[0].integer(-limits::levelSide, limits::levelSide),
                    corner[1].integer(-limits::levelSide, limits::levelSide)};
    SpelledTiles tiles;
    for (const JsonReader& row : object["rows"].items()) {
        const std::string& symbols = row.text();
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            const TileCoord cell = at + TileCoord{static_cast<int>(i), 0};
            if (const std::size_t form = tileSymbols.find(symbols[i]); form != std::string_view::npos) {
                appendRun(tiles.laid, {cell, 1, {static_cast<TileForm>(form), 0}});
            } else if (symbols[i] == '.') {
                appendRun(tiles.emptied, {cell, 1, {}});
            } else if (symbols[i] != ' ') {
                row.refuse(
                    fmt::format("character {} is no tile; expected # for a block, / and \\ for floor slopes, "
                                "F and 7 for ceiling slopes, . for none, or a space for no change",
                                i + 1));
                return {};
            }
        }
        ++at.y;
    }
    if ((needsMaterial && !tiles.laid.empty()) || object["material"].present()) {
        const MaterialId material = readMaterialId(object["material"], level);
        for (TileRun& run : tiles.laid) {
            run.tile.material = material;
        }
    }
    return tiles;
}

} // namespace scarp
