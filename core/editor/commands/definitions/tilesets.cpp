#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/formats/image/tileset_files.h"
#include "core/io/json/id_list.h"
#include "core/io/json/tile_json.h"
#include "core/level/tile_map/map_definitions.h"

namespace scarp {
namespace {

/// The argument "image" may be a sheet or a folder, and "folder" says the same.
void readTilesetFields(const JsonReader& arguments, Tileset& tileset) {
    const std::optional<Color> key = tileset.key;
    readFields(arguments, tileset);
    const JsonReader path = arguments[arguments["folder"].present() ? "folder" : "image"];
    if (path.present() || !tileset.sheet) {
        report(path, loadSheet(tileset, path.text()));
    } else if (tileset.key != key) {
        applyKey(tileset);
    }
    for (const char* field : {"tile", "margin", "spacing"}) {
        if (!tileset.images.empty() && arguments[field].present()) {
            arguments[field].refuse(
                "only a sheet has this; the tiles of a folder are as large as its images");
        }
    }
}

void addTileset(Level& level, const JsonReader& arguments) {
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    Tileset tileset;
    tileset.id = tileset.name = readNewId(arguments, tilesets, limits::tilesets, "tilesets");
    tileset.uid = readUid(arguments);
    readTilesetFields(arguments, tileset);
    if (arguments.status() && report(arguments, checkTileset(tileset))) {
        tilesets.push_back(std::move(tileset));
        setTilesets(level, std::move(tilesets));
    }
}

void setTileset(Level& level, const JsonReader& arguments) {
    if (const Tileset* old = readTileset(level, arguments["tileset"])) {
        Tileset tileset = *old;
        readTilesetFields(arguments, tileset);
        if (arguments.status()) {
            report(arguments, replaceTileset(level, std::move(tileset)));
        }
    }
}

/// A property may be taken from many tiles at once, though only some have it.
Json withoutNeedlessRemovals(const JsonReader& arguments, const TileSettings& settings) {
    Json::Object members = *arguments.value()->as<Json::Object>();
    for (auto& [key, value] : members) {
        if (key == "properties" && value.as<Json::Object>() != nullptr) {
            Json::Object changes = *value.as<Json::Object>();
            std::erase_if(changes, [&](const Json::Member& change) {
                return change.value.isNull() &&
                       std::ranges::count(settings.properties, change.key, &Property::name) == 0;
            });
            value = std::move(changes);
        }
    }
    std::erase_if(members, [](const Json::Member& member) { return member.key == "tiles"; });
    return members;
}

void setTileSettings(Level& level, const JsonReader& arguments) {
    const Tileset* old = readTileset(level, arguments["tileset"]);
    if (old == nullptr) {
        return;
    }
    Tileset tileset = *old;
    for (const int number : readTileNumbers(arguments["tiles"])) {
        TileSettings settings = tileset.settingsOf(number);
        const Json changes = withoutNeedlessRemovals(arguments, settings);
        const JsonReader reader(changes);
        readTileSettings(reader, level, settings);
        if (!report(arguments["tiles"], checkTileNumber(tileset, number)) ||
            !report(arguments, reader.status())) {
            return;
        }
        tileset.tiles.erase(number);
        if (settings != TileSettings()) {
            tileset.tiles[number] = std::move(settings);
        }
    }
    report(arguments, replaceTileset(level, std::move(tileset)));
}

void deleteTileset(Level& level, const JsonReader& arguments) {
    if (readTileset(level, arguments["tileset"]) != nullptr) {
        removeTileset(level, arguments["tileset"].text());
    }
}

} // namespace

std::vector<Command> tilesetCommands() {
    return {
        {.id = "tileset.add",
         .label = "Add tileset",
         .parameters = fieldNames<Tileset>({"id", "uid", "image", "folder"}),
         .handler = Edit{addTileset}},
        {.id = "tileset.new", .label = "Add a tileset…", .whyDisabled = notInPlay},
        {.id = "tileset.image",
         .label = "Choose another image for the tileset…",
         .whyDisabled =
             [](const Workspace& workspace) {
                 return workspace.level().tilesets ? nullptr : "the level has no tileset";
             }},
        {.id = "tileset.set",
         .label = "Change tileset",
         .parameters = fieldNames<Tileset>({"tileset", "image", "folder"}),
         .handler = Edit{setTileset}},
        {.id = "tileset.tile",
         .label = "Change tiles",
         .parameters = tileSettingNames({"tileset", "tiles"}),
         .handler = Edit{setTileSettings}},
        {.id = "tileset.delete",
         .label = "Delete tileset",
         .parameters = {"tileset"},
         .handler = Edit{deleteTileset}},
    };
}

} // namespace scarp
