#include "core/io/level_file/map_source_json.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/source_json.h"

namespace scarp {
namespace {

Json writeTiledFacts(const TiledFacts& facts) {
    Json::Object tilesets;
    for (const auto& [id, tileset] : facts.tilesets) {
        tilesets.push_back(
            {id, Json::Object{{"firstGid", tileset.firstGid}, {"offset", toJson(tileset.offset)}}});
    }
    Json::Object objectLayers;
    for (const auto& [name, numbers] : facts.objectLayers) {
        objectLayers.push_back({name, Json::Array(numbers.begin(), numbers.end())});
    }
    return Json::Object{{"grid", toJson(facts.grid)},
                        {"corner", facts.corner ? toJson(*facts.corner) : Json()},
                        {"tilesets", std::move(tilesets)},
                        {"objectLayers", std::move(objectLayers)}};
}

TiledFacts readTiledFacts(const JsonReader& object) {
    constexpr Between near = {-2 * limits::coordinate, 2 * limits::coordinate};
    TiledFacts facts;
    readField(object["grid"], facts.grid, {1, limits::levelSide});
    if (const JsonReader corner = object["corner"]; corner.present() && !corner.value()->isNull()) {
        readField(corner, facts.corner.emplace(), near);
    }
    for (const std::string_view id : object["tilesets"].keys()) {
        TiledFacts::Tileset& tileset = facts.tilesets[std::string(id)];
        tileset.firstGid = object["tilesets"][id]["firstGid"].integer(1, 1 << 27);
        readField(object["tilesets"][id]["offset"], tileset.offset, near);
    }
    if (const JsonReader layers = object["objectLayers"]; layers.present()) {
        for (const std::string_view name : layers.keys()) {
            for (const JsonReader& number : layers[name].items()) {
                facts.objectLayers[std::string(name)].push_back(number.integer(0, INT32_MAX));
            }
        }
    }
    return facts;
}

} // namespace

Json::Object writeMapChoices(const MapChoices& choices) {
    Json::Object object;
    if (choices.level) {
        object.push_back({"level", *choices.level});
    }
    if (!choices.levelUid.empty()) {
        object.push_back({"levelUid", choices.levelUid});
    }
    if (choices.solid) {
        object.push_back({"solid", toJsonList(*choices.solid)});
    }
    if (!choices.roles.empty()) {
        Json::Object roles;
        for (const auto& [name, role] : choices.roles) {
            roles.push_back({name, toJson(role)});
        }
        object.push_back({"roles", std::move(roles)});
    }
    if (choices.tileShapes) {
        object.push_back({"tileShapes", toJson(*choices.tileShapes)});
    }
    return object;
}

MapChoices readMapChoices(const JsonReader& object) {
    MapChoices choices;
    if (object["level"].present()) {
        choices.level = object["level"].text();
    }
    if (object["levelUid"].present()) {
        choices.levelUid = object["levelUid"].text();
    }
    if (object["solid"].present()) {
        readField(object["solid"], choices.solid.emplace());
    }
    if (const JsonReader roles = object["roles"]; roles.present()) {
        for (const std::string_view name : roles.keys()) {
            readField(roles[name], choices.roles[std::string(name)]);
        }
    }
    if (object["tileShapes"].present()) {
        readField(object["tileShapes"], choices.tileShapes.emplace());
    }
    return choices;
}

Json writeMapSource(const MapSource& source, const LevelFolder& folder) {
    Json::Array files;
    for (const SourceFile& file : source.files) {
        files.emplace_back(fileMembers(file, folder));
    }
    Json::Object object = writeMapChoices(source.choices);
    object.push_back({"files", std::move(files)});
    if (source.tiled) {
        object.push_back({"tiled", writeTiledFacts(*source.tiled)});
    }
    object.push_back({"imported", source.record()});
    return object;
}

MapSource readMapSource(const JsonReader& object, const LevelFolder& folder) {
    MapSource source;
    source.choices = readMapChoices(object);
    for (const JsonReader& file : object["files"].items()) {
        source.files.push_back(fileFrom(file, folder));
    }
    if (source.files.empty()) {
        object["files"].refuse("expected at least the map");
    }
    if (object["tiled"].present()) {
        source.tiled = readTiledFacts(object["tiled"]);
    }
    source.record = [text = object["imported"].text()] { return text; };
    return source;
}

} // namespace scarp
