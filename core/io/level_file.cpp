#include "core/io/level_file.h"

#include "core/io/json_fields.h"
#include "core/io/layer_pixels.h"
#include "core/io/source_json.h"
#include "core/level/references.h"

#include <set>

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
    file.allowOnly(fieldNames<Settings>({"format", "version", "width", "height", "chunkSize", "materials",
                                         "layers", "objects", "nextObject"}));
    for (const JsonReader& material : file["materials"].items()) {
        material.allowOnly(fieldNames<Material>({"id", "texture"}));
    }
    for (const JsonReader& layer : file["layers"].items()) {
        layer.allowOnly(fieldNames<Layer>({"id", "cell", "source", "chunks", "tiles", "paint"}));
    }
    const std::vector<std::string_view> ofObjects = fieldNames<Lens>(fieldNames<Object>({"id"}));
    for (const JsonReader& object :
         file["objects"].present() ? file["objects"].items() : std::vector<JsonReader>()) {
        object.allowOnly(ofObjects);
    }
    return file.status();
}

/// Reads a list of things with ids. `read(reader, item)` fills in whatever is not in T's field list.
template <class T, class Read>
std::vector<T> readList(const JsonReader& list, std::size_t fewest, std::size_t most, const Read& read) {
    const std::vector<JsonReader> readers = list.items();
    std::vector<T> items;
    if (readers.size() < fewest || readers.size() > most) {
        list.refuse(fmt::format("there must be {} to {}, not {}", fewest, most, readers.size()));
        return items;
    }
    std::set<std::string> ids;
    for (const JsonReader& reader : readers) {
        T item;
        item.id = item.name = reader["id"].text();
        if (item.id.empty() || !ids.insert(item.id).second) {
            reader["id"].refuse(fmt::format("\"{}\" is empty or already taken", item.id));
        }
        readFields(reader, item);
        read(reader, item);
        items.push_back(std::move(item));
    }
    return items;
}

/// Progress goes by layers.
void beginLayer(Progress* progress, std::size_t index, std::size_t count) {
    beginStage(progress, static_cast<double>(index) / static_cast<double>(count),
               static_cast<double>(index + 1) / static_cast<double>(count));
}

} // namespace

std::string formatLevel(const Level& level, const Path& folder, Progress* progress) {
    Json::Object file = {{"format", formatName},
                         {"version", formatVersion},
                         {"width", level.layout.width},
                         {"height", level.layout.height},
                         {"chunkSize", level.layout.chunkSize}};
    writeFields(level.settings, file);

    Json::Array materials;
    for (const Material& material : *level.materials) {
        Json::Object object = describe(material);
        if (material.texture) {
            object.push_back({"texture", writeTexture(*material.texture, folder)});
        }
        materials.emplace_back(std::move(object));
    }
    file.push_back({"materials", std::move(materials)});
    file.push_back({"nextObject", level.nextObject});
    file.push_back({"objects", describeAll(level.objects)});

    Json::Array layers;
    for (const Layer& layer : level.layers) {
        Json::Object object = describe(layer);
        if (layer.source) {
            object.push_back({"source", writeSource(*layer.source, folder)});
        }
        beginLayer(progress, layers.size(), level.layers.size());
        writePixels(level, layer, object, progress);
        layers.emplace_back(std::move(object));
    }
    file.push_back({"layers", std::move(layers)});
    return formatDocument(std::move(file));
}

Result<Level> parseLevel(std::string_view text, std::vector<std::string>* notices, const Path& folder,
                         Progress* progress) {
    const Result<Json> json = parseJson(text);
    SCARP_TRY(json);
    SCARP_TRY(checkFormat(*json));

    const JsonReader file(*json);
    Level level;
    level.layout = {file["width"].integer(1, limits::levelSide), file["height"].integer(1, limits::levelSide),
                    file["chunkSize"].integer(limits::smallestChunk, limits::largestChunk)};
    readFields(file, level.settings);
    const auto readMaterial = [&](const JsonReader& reader, Material& material) {
        if (reader["texture"].present()) {
            material.texture = std::make_shared<const Texture>(readTexture(reader["texture"], folder));
        }
    };
    level.materials = std::make_shared<const std::vector<Material>>(
        readList<Material>(file["materials"], 1, limits::materials, readMaterial));
    level.nextObject = file["nextObject"].present() ? file["nextObject"].integer(1, INT32_MAX) : 1;
    if (file["objects"].present()) {
        const auto needShape = [](const JsonReader& reader, Object& object) {
            readField(reader["shape"], object.shape);
        };
        level.objects = SharedList(readList<Object>(file["objects"], 0, limits::objects, needShape));
    }
    SCARP_TRY(file.status());

    const std::size_t count = file["layers"].items().size();
    std::size_t index = 0;
    level.layers =
        readList<Layer>(file["layers"], 1, limits::layers, [&](const JsonReader& reader, Layer& layer) {
            if (reader["source"].present()) {
                layer.source = std::make_shared<const LayerSource>(readSource(reader["source"], folder));
            }
            beginLayer(progress, index++, count);
            readPixels(reader, level, layer, progress);
        });
    SCARP_TRY(file.status());
    SCARP_TRY(checkLinks(level));
    SCARP_TRY(checkReferences(level));
    if (notices != nullptr) {
        if (const Result<> known = checkFieldNames(file); !known) {
            notices->push_back(known.error().message + " (it is ignored, and saving will drop it)");
        }
    }
    return level;
}

} // namespace scarp
