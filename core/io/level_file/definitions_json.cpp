#include "core/io/level_file/definitions_json.h"

#include "core/io/json/id_list.h"
#include "core/io/json/tile_json.h"
#include "core/io/level_file/object_definitions_json.h"
#include "core/io/level_file/source_json.h"
#include "core/level/tile_map/map_definitions.h"

namespace scarp {
namespace {

Json lineWithUnknown(Json::Object fields, const std::string& unknown, const Layout& layout) {
    restoreUnknown(unknown, layout, fields);
    return Json::Line{formatLine(std::move(fields))};
}

void readTileset(const JsonReader& reader, const Level& level, const LevelFolder& folder,
                 UnknownFields& unknown, Tileset& tileset) {
    tileset.uid = readUid(reader);
    tileset.unknown = unknown.extract(reader, fieldNames<Tileset>({"id", "uid", "sheet", "images", "tiles"}));
    tileset.sheet = std::make_shared<const Texture>(readTexture(reader["sheet"], folder, limits::sheet));
    applyKey(tileset);
    for (const JsonReader& image : reader["images"].itemsIfAny()) {
        tileset.images.push_back({image["file"].text(), {}});
        readField(image["size"], tileset.images.back().size, Between{1, limits::cell});
    }
    for (const JsonReader& item : reader["tiles"].itemsIfAny()) {
        TileSettings& settings = tileset.tiles[item["tile"].integer(0, limits::tiles - 1)];
        readTileSettings(item, level, settings);
        settings.unknown = unknown.extract(item, tileSettingNames({"tile"}));
    }
}

void readAutoTile(const JsonReader& reader, UnknownFields& unknown, AutoTile& autoTile) {
    autoTile.uid = readUid(reader);
    autoTile.unknown = unknown.extract(reader, fieldNames<AutoTile>({"id", "uid", "rules"}));
    for (const JsonReader& item : reader["rules"].itemsIfAny()) {
        TileRule& rule = autoTile.rules.emplace_back();
        readRule(item, rule);
        rule.unknown = unknown.extract(item, ruleFieldNames());
    }
}

} // namespace

Json::Array writeTilesets(const Level& level, const LevelFolder& folder,
                          const std::function<void(const Tileset&, Json::Object&)>& extend) {
    return describeAll(tilesetsOf(level), [&](const Tileset& tileset, Json::Object& fields) {
        if (extend) {
            extend(tileset, fields);
        }
        fields.push_back({"sheet", writeTexture(*tileset.sheet, folder)});
        Json::Array images;
        for (const TileImage& image : tileset.images) {
            images.emplace_back(Json::Object{{"file", image.file}, {"size", toJson(image.size)}});
        }
        Json::Array tiles;
        for (const auto& [number, settings] : tileset.tiles) {
            Json::Object members = writeTileSettings(settings, level);
            members.insert(members.begin(), {"tile", number});
            tiles.push_back(lineWithUnknown(std::move(members), settings.unknown, level.layout));
        }
        fields.push_back({"images", std::move(images)});
        fields.push_back({"tiles", std::move(tiles)});
        writeUidAndUnknown(tileset, level.layout, fields);
    });
}

Json::Array writeAutoTiles(const Level& level) {
    return describeAll(autoTilesOf(level), [&](const AutoTile& autoTile, Json::Object& fields) {
        Json::Array rules;
        for (const TileRule& rule : autoTile.rules) {
            rules.push_back(lineWithUnknown(writeRule(rule), rule.unknown, level.layout));
        }
        fields.push_back({"rules", std::move(rules)});
        writeUidAndUnknown(autoTile, level.layout, fields);
    });
}

void writeDefinitions(const Level& level, const LevelFolder& folder, Json::Object& file) {
    file.push_back(
        {"materials", describeAll(*level.materials, [&](const Material& material, Json::Object& fields) {
             for (const auto& [name, member] : materialImages) {
                 if (material.*member) {
                     fields.push_back({name, writeTexture(*(material.*member), folder)});
                 }
             }
             writeUidAndUnknown(material, level.layout, fields);
         })});
    if (level.tilesets) {
        file.push_back({"tilesets", writeTilesets(level, folder)});
    }
    if (level.autoTiles) {
        file.push_back({"autotiles", writeAutoTiles(level)});
    }
    writeObjectDefinitions(level, folder, file);
}

void readDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown,
                     Level& level) {
    const auto readMaterial = [&](const JsonReader& reader, Material& material) {
        readMaterialImages(reader, materialImages, folder, material);
        material.uid = readUid(reader);
        material.unknown = unknown.extract(reader, fieldNames<Material>(withImageNames({"id", "uid"})));
    };
    level.materials = std::make_shared<const std::vector<Material>>(
        readIdList<Material>(file["materials"], 1, limits::materials, readMaterial));
    if (file.status()) {
        readTileDefinitions(file, folder, unknown, level);
    }
    if (file.status()) {
        readObjectDefinitions(file, folder, unknown, level);
    }
}

void readTileDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown,
                         Level& level) {
    if (file["tilesets"].present()) {
        setTilesets(level, readIdList<Tileset>(file["tilesets"], 0, limits::tilesets,
                                               [&](const JsonReader& reader, Tileset& tileset) {
                                                   readTileset(reader, level, folder, unknown, tileset);
                                               }));
    }
    if (file["autotiles"].present()) {
        setAutoTiles(level, readIdList<AutoTile>(file["autotiles"], 0, limits::autoTiles,
                                                 [&](const JsonReader& reader, AutoTile& autoTile) {
                                                     readAutoTile(reader, unknown, autoTile);
                                                 }));
    }
    file.check(checkDefinitions(level));
}

} // namespace scarp
