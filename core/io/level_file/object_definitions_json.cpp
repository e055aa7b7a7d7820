#include "core/io/level_file/object_definitions_json.h"

#include "core/io/json/id_list.h"
#include "core/io/level_file/objects_json.h"
#include "core/io/level_file/source_json.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/references.h"

#include <set>

namespace scarp {
namespace {

std::vector<SpriteImage> readSpriteImages(const JsonReader& list, const LevelFolder& folder,
                                          UnknownFields& unknown) {
    if (list.size() > limits::spriteImages) {
        list.refuse(fmt::format("there can be at most {}", limits::spriteImages));
    }
    std::vector<SpriteImage> images;
    std::set<std::string> ids;
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < list.size() && list.status(); ++i) {
        const JsonReader reader = list.item(i);
        const std::string id = reader["id"].text();
        if (id.empty() || !ids.insert(id).second) {
            reader["id"].refuse(fmt::format("\"{}\" is empty or already taken", id));
        }
        auto texture = std::make_shared<const Texture>(readTexture(reader, folder, limits::sheet));
        bytes += texture->image.pixels.size() * sizeof(Color);
        if (bytes > limits::unpackedBytes) {
            list.refuse(
                fmt::format("together they can have at most {} MB of pixels", limits::unpackedBytes >> 20));
        }
        images.push_back(
            {id, std::move(texture),
             unknown.extract(reader, std::array<std::string_view, 4>{"id", "path", "checksum", "png"})});
    }
    return images;
}

/// `read(reader, item)` sees to what is in `others`, besides the id and the fields.
template <class T, class Read>
void readDefinitionList(const JsonReader& list, DefinitionList<T>& target, UnknownFields& unknown,
                        std::vector<std::string_view> others, const Read& read) {
    if (!list.present() || !list.status()) {
        return;
    }
    others.insert(others.end(), {"id", "uid"});
    setList(target, readIdList<T>(list, 0, limits::types, [&](const JsonReader& reader, T& item) {
                read(reader, item);
                item.uid = readUid(reader);
                item.unknown = unknown.extract(reader, fieldNames(others, item));
            }));
}

void readEnum(const JsonReader& reader, Enumeration& enumeration) {
    reader["values"].check(checkEnum(enumeration));
    const JsonReader keys = reader["keys"];
    for (const std::string_view value : keys.present() ? keys.keys() : std::vector<std::string_view>()) {
        enumeration.keys.emplace(value, keys[value].text());
    }
}

} // namespace

void writeObjectDefinitions(const Level& level, const LevelFolder& folder, Json::Object& file) {
    const auto addList = [&](const char* name, Json::Array list) {
        if (!list.empty()) {
            file.push_back({name, std::move(list)});
        }
    };
    Json::Array images;
    for (const SpriteImage& image : imagesInUse(level)) {
        Json::Object fields = *writeTexture(*image.texture, folder).as<Json::Object>();
        fields.insert(fields.begin(), {"id", image.id});
        restoreUnknown(image.unknown, level.layout, fields);
        images.emplace_back(std::move(fields));
    }
    addList("images", std::move(images));
    addList("enums", describeAll(enumsOf(level), [&](const Enumeration& enumeration, Json::Object& fields) {
                Json::Object keys;
                for (const auto& [value, key] : enumeration.keys) {
                    keys.push_back({value, key});
                }
                if (!keys.empty()) {
                    fields.push_back({"keys", std::move(keys)});
                }
                writeUidAndUnknown(enumeration, level.layout, fields);
            }));
    addList("types", describeAll(typesOf(level), [&](const ObjectType& type, Json::Object& fields) {
                writeUidAndUnknown(type, level.layout, fields);
            }));
    addList("prefabs", describeAll(prefabsOf(level), [&](const Prefab& prefab, Json::Object& fields) {
                writeObjects(SharedList(prefab.contents.objects), SharedList(prefab.contents.paths),
                             SharedList(prefab.contents.joints), level.layout, fields);
                writeUidAndUnknown(prefab, level.layout, fields);
            }));
}

void readObjectDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown,
                           Level& level) {
    if (file["images"].present()) {
        setList(level.images, readSpriteImages(file["images"], folder, unknown));
    }
    readDefinitionList(file["enums"], level.enums, unknown, {"keys"}, readEnum);
    readDefinitionList(file["types"], level.types, unknown, {},
                       [&](const JsonReader& reader, ObjectType& type) {
                           readField(reader["shape"], type.defaults.shape);
                           type.defaults.shape = centered(type.defaults.shape);
                           makeKeysUnique(type.defaults.properties);
                           reader.check(checkType(level, type));
                       });
    readDefinitionList(file["prefabs"], level.prefabs, unknown, {"objects", "paths", "joints"},
                       [&](const JsonReader& reader, Prefab& prefab) {
                           prefab.contents = readObjects(reader, level, unknown);
                           if (prefab.contents.objects.empty() && prefab.contents.paths.empty()) {
                               reader.refuse("a prefab needs an object or a path");
                           }
                       });
}

} // namespace scarp
