#include "core/io/level_file/level_file.h"

#include "core/io/json/id_list.h"
#include "core/io/level_file/definitions_json.h"
#include "core/io/level_file/layer_pixels.h"
#include "core/io/level_file/map_source_json.h"
#include "core/io/level_file/migration.h"
#include "core/io/level_file/objects_json.h"
#include "core/io/level_file/source_json.h"
#include "core/io/level_file/tile_map_json.h"
#include "core/io/level_file/unknown_fields.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

constexpr std::string_view formatName = "scarp-level";
constexpr int formatVersion = 2;

} // namespace

std::string_view formatNameOf(const Json& file) {
    const Json* format = file.find("format");
    const std::string* name = format != nullptr ? format->as<std::string>() : nullptr;
    return name != nullptr ? *name : std::string_view();
}

Result<> checkVersion(const Json& file, int latest) {
    const JsonReader reader(file);
    if (const int version = reader["version"].integer(1, INT32_MAX); version > latest) {
        return fail(
            "the level has format version {}, and this Scarp reads up to version {}; it needs a newer Scarp",
            version, latest);
    }
    return reader.status();
}

std::string formatLevel(const Level& level, const LevelFolder& folder, Progress* progress) {
    Json::Object file = {{"format", formatName},
                         {"version", formatVersion},
                         {"width", level.layout.width},
                         {"height", level.layout.height},
                         {"chunkSize", level.layout.chunkSize}};
    if (level.origin != Pixel()) {
        file.push_back({"origin", toJson(level.origin)});
    }
    writeFields(level.settings, file);
    if (level.exporting != ExportSettings()) {
        Json::Object fields;
        writeFields(level.exporting, fields);
        restoreUnknown(level.exporting.unknown, level.layout, fields);
        file.push_back({"export", std::move(fields)});
    }
    restoreUnknown(level.unknown, level.layout, file);
    writeDefinitions(level, folder, file);
    file.push_back({"nextObject", level.nextObject});
    writeObjects(level.objects, level.paths, level.joints, level.layout, file);
    file.push_back({"layers", describeAll(level.layers, [&](const Layer& layer, Json::Object& fields) {
                        if (layer.source) {
                            fields.push_back({"source", writeSource(layer, level.layout, folder)});
                        }
                        beginPart(progress, &layer - level.layers.data(), level.layers.size());
                        writePixels(level, layer, fields, progress);
                        writeUidAndUnknown(layer, level.layout, fields);
                    })});
    if (level.source) {
        file.push_back({"importedFrom", writeMapSource(*level.source, folder)});
    }
    return formatDocument(std::move(file));
}

Result<Level> parseLevel(std::string_view text, std::vector<std::string>* notices, const LevelFolder& folder,
                         Progress* progress) {
    return parseJson(text).and_then(
        [&](const Json& json) { return readLevel(json, notices, folder, progress); });
}

Result<Level> readLevel(const Json& json, std::vector<std::string>* notices, const LevelFolder& folder,
                        Progress* progress) {
    if (formatNameOf(json) == "scarp-export") {
        return fail("this is a game export; open the .scarp file that it was made from");
    }
    if (formatNameOf(json) != formatName) {
        return fail("not a Scarp level: it lacks \"format\": \"{}\"", formatName);
    }
    SCARP_TRY(checkVersion(json, formatVersion));

    const int version = JsonReader(json)["version"].integer(1, formatVersion);
    const std::optional<Json> migrated = version == 1 ? withNewNamesFreed(json) : std::nullopt;
    const JsonReader file = JsonReader(migrated ? *migrated : json).ofFile();

    Level level;
    level.layout = {file["width"].integer(1, limits::levelSide), file["height"].integer(1, limits::levelSide),
                    file["chunkSize"].integer(limits::minChunk, limits::maxChunk)};
    if (file["origin"].present()) {
        level.origin = toPixel(file["origin"].point({-Level::farthestOrigin, Level::farthestOrigin}));
    }
    readFields(file, level.settings);
    UnknownFields unknown(level.layout, notices);
    std::vector<std::string_view> known =
        fieldNames<Settings>({"format", "version", "width", "height", "chunkSize", "origin", "export",
                              "layers", "objects", "paths", "joints", "nextObject", "importedFrom"});
    known.insert(known.end(), definitionKeys.begin(), definitionKeys.end());
    level.unknown = unknown.extract(file, known);
    if (file["export"].present()) {
        readFields(file["export"], level.exporting);
        level.exporting.unknown = unknown.extract(file["export"], fieldNames<ExportSettings>());
    }
    if (file["importedFrom"].present()) {
        level.source = std::make_shared<const MapSource>(readMapSource(file["importedFrom"], folder));
    }
    readDefinitions(file, folder, unknown, level);
    SCARP_TRY(file.status());
    level.nextObject = file["nextObject"].present() ? file["nextObject"].integer(1, INT32_MAX) : 1;
    const ObjectSet contents = readObjects(file, level, unknown);
    level.objects = SharedList(contents.objects);
    level.paths = SharedList(contents.paths);
    level.joints = SharedList(contents.joints);
    SCARP_TRY(file.status());
    std::size_t index = 0;
    const auto readOneLayer = [&](const JsonReader& reader, Layer& layer) {
        layer.uid = readUid(reader);
        layer.unknown =
            unknown.extract(reader, fieldNames({"id", "uid", "source", "chunks", "tiles", "autotiles",
                                                "blocks", "holes", "craters", "paint"},
                                               layer));
        beginPart(progress, index++, file["layers"].size());
        readPixels(reader, version, level, layer, progress);
        if (reader["source"].present() && !layer.map) {
            readSource(reader["source"], level.layout, folder, layer);
        }
    };
    level.layers = readIdList<Layer>(file["layers"], 1, limits::layers, readOneLayer);
    SCARP_TRY(file.status());
    SCARP_TRY(finishTileMaps(level));
    for (const Object& object : level.objects) {
        if (!object.layer.empty() && std::ranges::count(level.layers, object.layer, &Layer::id) == 0) {
            SCARP_TRY(within(fmt::format("object \"{}\"", object.id), findLayer(level, object.layer)));
        }
    }
    if (const Result<> valid = checkReferences(level); !valid && notices != nullptr) {
        notices->push_back(valid.error().message);
    }
    return level;
}

} // namespace scarp
