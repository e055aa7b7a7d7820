#include "core/formats/tiled/write/scarp_properties.h"

#include "core/formats/common/field_names.h"
#include "core/formats/tiled/read/scarp_fields.h"
#include "core/io/json/json_fields.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

void addField(Json::Array& list, const Properties& own, const std::string& name, Json value) {
    if (!value.isNull()) {
        list.push_back(tiledProperty(nameForField(own, name), std::move(value)));
    }
}

/// Of an object or a path. It is the id that it had before it first went to Tiled.
template <class Item>
std::string firstIdOf(const Item& item) {
    const std::string* old = findFieldText(item.properties, "scarpId");
    return old != nullptr ? *old : item.id;
}

} // namespace

Json::Array mapProperties(const Level& level, bool withPhysics, const ObjectNumbers& numbers) {
    const Settings& settings = level.settings;
    Json::Array properties = tiledProperties(settings.properties, numbers);
    if (withPhysics) {
        addField(properties, settings.properties, "pixelsPerMeter", settings.pixelsPerMeter);
        addField(properties, settings.properties, "gravity", toJson(settings.gravity));
        addField(properties, settings.properties, "borders", toJson(settings.borders));
        addField(properties, settings.properties, "waterLine", toJson(settings.waterLine));
    }
    if (settings.waves > 0) {
        addField(properties, settings.properties, "waves", settings.waves);
    }
    Json::Object lighting;
    writeFields(settings.lighting, lighting);
    for (const auto& [name, value] : lighting) {
        addField(properties, settings.properties, name, value);
    }
    std::string glowing;
    for (const Material& material : *level.materials) {
        if (material.glows()) {
            glowing += (glowing.empty() ? "" : ", ") + material.id;
        }
    }
    if (!glowing.empty()) {
        addField(properties, settings.properties, glowingProperty, glowing);
    }
    return properties;
}

Json::Array objectProperties(const Object& object, bool isTile, const ObjectNumbers& numbers) {
    Json::Array list = tiledProperties(object.properties, numbers);
    addField(list, object.properties, "scarpId", object.id);
    addField(list, object.properties, "body", toJson(object.body));
    Object plain;
    if (object.kind != ObjectKind::Light) { // a game needs all of a light's numbers
        plain.kind = object.kind;
    }
    const Json defaults = describe(plain);
    constexpr std::array<std::string_view, 11> elsewhere = {
        "id", "name", "shape", "angle", "body", "properties", "type", "visible", "scale", "sprite", "locked"};
    for (const auto& [name, value] : describe(object)) {
        // A default is left out, unless the user's property would then be taken for the field, or it is
        // the kind, whose place as the class a type has taken.
        const Json* usual = defaults.find(name);
        const bool isNeeded =
            nameForField(object.properties, name) != name || (name == "kind" && !object.type.empty());
        if (std::ranges::count(elsewhere, name) == 0 &&
            (isNeeded || usual == nullptr || formatLine(value) != formatLine(*usual))) {
            addField(list, object.properties, name, value);
        }
    }
    Object::fields(object, [&](const char* name, const auto& field, const FieldInfo& info = {}) {
        if (info.omitted && isTakenBack(name, info) && nameForField(object.properties, name) != name) {
            addField(list, object.properties, name, toJson(field));
        }
    });
    if (isTile && object.kind == ObjectKind::Light && object.sprite->pivot != Sprite().pivot) {
        addField(list, object.properties, "pivotX", object.sprite->pivot.x);
        addField(list, object.properties, "pivotY", object.sprite->pivot.y);
    }
    return list;
}

Object withoutCarriers(const Level& level, Object object) {
    forEachLink(object, [&](std::string& id) {
        if (const std::optional<std::size_t> index = indexOfObject(level, id)) {
            id = firstIdOf(level.objects[*index]);
        } else if (const std::optional<std::size_t> path = indexOfPath(level, id)) {
            id = firstIdOf(level.paths[*path]);
        }
    });
    if (findFieldText(object.properties, "scarpId") == nullptr) {
        return object;
    }
    object.id = firstIdOf(object);
    std::vector<const char*> names = {"scarpId", "body", "kind"};
    if (!object.layer.empty()) {
        names.push_back("layer");
    }
    if (!object.type.empty()) {
        names.push_back("class");
    }
    for (const char* name : names) {
        if (const Property* carrier = carrierOf(object.properties, name)) {
            dropCarrier(object.properties, carrier);
        }
    }
    return object;
}

Json::Array pathProperties(const LevelPath& path, const ObjectNumbers& numbers) {
    Json::Array list = tiledProperties(path.properties, numbers);
    addField(list, path.properties, "scarpId", path.id);
    addField(list, path.properties, "loop", path.loop);
    addField(list, path.properties, "smooth", path.smooth);
    addField(list, path.properties, "group", path.group.empty() ? Json() : Json(path.group));
    return list;
}

} // namespace scarp
