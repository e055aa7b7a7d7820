#include "core/io/level_file.h"

#include "core/io/json_fields.h"
#include "core/io/layer_pixels.h"

namespace scarp {
namespace {

constexpr std::string_view formatName = "scarp-level";
constexpr int formatVersion = 1;

Result<> checkFormat(const Json& file) {
    const Json* format = file.find("format");
    const std::string* name = format != nullptr ? format->as<std::string>() : nullptr;
    if (name != nullptr && *name == "scarp-export") {
        return fail("this is a game export; open the .scarp file that it was made from");
    }
    if (name == nullptr || *name != formatName) {
        return fail("not a Scarp level: it lacks \"format\": \"{}\"", formatName);
    }
    const JsonReader reader(file);
    if (const int version = reader["version"].integer(1, INT32_MAX); version > formatVersion) {
        return fail(
            "the level has format version {}, and this Scarp reads up to version {}; it needs a newer Scarp",
            version, formatVersion);
    }
    return reader.status();
}

/// Names the first field that this version does not know.
Result<> checkFieldNames(const JsonReader& file) {
    file.allowOnly(
        fieldNames<Settings>({"format", "version", "width", "height", "chunkSize", "materials", "layers"}));
    for (const JsonReader& material : file["materials"].items()) {
        material.allowOnly(fieldNames<Material>({"id"}));
    }
    for (const JsonReader& layer : file["layers"].items()) {
        layer.allowOnly(fieldNames<Layer>({"id", "chunks", "paint"}));
    }
    return file.status();
}

/// Reads a list of things with ids. `read(reader, item)` fills in whatever is not in T's field list.
template <class T, class Read>
std::vector<T> readList(const JsonReader& list, std::size_t most, const Read& read) {
    const std::vector<JsonReader> readers = list.items();
    std::vector<T> items;
    if (readers.empty() || readers.size() > most) {
        list.refuse(fmt::format("there must be 1 to {}, not {}", most, readers.size()));
        return items;
    }
    for (const JsonReader& reader : readers) {
        T item;
        item.id = item.name = reader["id"].text();
        if (item.id.empty() ||
            std::any_of(items.begin(), items.end(), [&](const T& other) { return other.id == item.id; })) {
            reader["id"].refuse(fmt::format("\"{}\" is empty or already taken", item.id));
        }
        readFields(reader, item);
        read(reader, item);
        items.push_back(std::move(item));
    }
    return items;
}

} // namespace

std::string formatLevel(const Level& level) {
    Json::Object file = {{"format", formatName},
                         {"version", formatVersion},
                         {"width", level.layout.width},
                         {"height", level.layout.height},
                         {"chunkSize", level.layout.chunkSize}};
    writeFields(level.settings, file);
    file.push_back({"materials", describeAll(*level.materials)});

    Json::Array layers;
    for (const Layer& layer : level.layers) {
        Json::Object object = describe(layer);
        writePixels(layer, object);
        layers.emplace_back(std::move(object));
    }
    file.push_back({"layers", std::move(layers)});
    return formatDocument(std::move(file));
}

Result<Level> parseLevel(std::string_view text, std::vector<std::string>* notices) {
    const Result<Json> json = parseJson(text);
    SCARP_TRY(json);
    SCARP_TRY(checkFormat(*json));

    const JsonReader file(*json);
    Level level;
    level.layout = {file["width"].integer(1, limits::levelSide), file["height"].integer(1, limits::levelSide),
                    file["chunkSize"].integer(limits::smallestChunk, limits::largestChunk)};
    readFields(file, level.settings);
    level.materials = std::make_shared<const std::vector<Material>>(
        readList<Material>(file["materials"], limits::materials, [](const JsonReader&, Material&) {}));
    SCARP_TRY(file.status());

    level.layers =
        readList<Layer>(file["layers"], limits::layers,
                        [&](const JsonReader& reader, Layer& layer) { readPixels(reader, level, layer); });
    SCARP_TRY(file.status());
    SCARP_TRY(checkLinks(level));
    if (notices != nullptr) {
        if (const Result<> known = checkFieldNames(file); !known) {
            notices->push_back(known.error().message + " (it is ignored, and saving will drop it)");
        }
    }
    return level;
}

} // namespace scarp
