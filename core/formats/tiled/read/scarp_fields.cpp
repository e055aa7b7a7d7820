#include "core/formats/tiled/read/scarp_fields.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// The property that a field travels as, or null. See core/formats/common/field_names.h.
const Property* carrierOf(const Properties& properties, std::string name) {
    while (propertyNamed(properties, "scarp." + name) != nullptr) {
        name.insert(0, "scarp.");
    }
    return propertyNamed(properties, name);
}

void dropCarrier(Properties& properties, const Property* carrier) {
    properties.erase(properties.begin() + (carrier - properties.data()));
}

/// For a `fields()` list. A value that the field cannot have stays a property.
struct FieldTaker {
    Properties& properties;
    LevelDraft& draft;
    std::string owner;

    template <class T>
    void operator()(const char* name, T& field, const FieldInfo& info = {}) const {
        const Property* carrier = carrierOf(properties, name);
        if (carrier == nullptr) {
            return;
        }
        const Json json = valueToJson(*carrier);
        const JsonReader reader(json);
        T value = field;
        readField(reader, value, info);
        if (reader.status()) {
            field = value;
            dropCarrier(properties, carrier);
        } else {
            draft.addOmission(fmt::format("the {} of {}, which cannot be {}", name, owner, formatLine(json)));
        }
    }
};

/// Those that came with another value than they have in `fields`.
void listUnreadFields(const Properties& properties, const Json::Object& fields, std::string_view owner,
                      LevelDraft& draft) {
    const auto spelled = [](const Json& value) {
        return value.as<std::string>() != nullptr ? *value.as<std::string>() : formatLine(value);
    };
    for (const auto& [name, value] : fields) {
        if (const Property* carrier = carrierOf(properties, name);
            carrier != nullptr && spelled(valueToJson(*carrier)) != spelled(value)) {
            draft.addOmission(
                fmt::format("the field \"{}\" of {}, which is only a property now", name, owner));
        }
    }
}

} // namespace

void takeScarpFields(Object& object, LevelDraft& draft) {
    const FieldTaker take = {object.properties, draft, fmt::format("\"{}\"", object.name)};
    take("color", object.color);
    if (object.kind == ObjectKind::Light) {
        Light::fields(object.light, take);
    }
    // What is read elsewhere, or never travels as a property.
    const std::vector<std::string_view> settled = {"name",  "kind",    "shape",  "angle",
                                                   "color", "sprite",  "scale",  "type",
                                                   "layer", "visible", "locked", "properties"};
    const std::vector<std::string_view> taken =
        object.kind == ObjectKind::Light ? fieldNames<Light>(settled) : settled;
    Json::Object fields;
    writeAllFields(object, fields);
    std::erase_if(fields,
                  [&](const Json::Member& field) { return std::ranges::count(taken, field.key) > 0; });
    listUnreadFields(object.properties, fields, "objects", draft);
}

Point takeLightPivot(Object& light, LevelDraft& draft) {
    const FieldTaker take = {light.properties, draft, fmt::format("\"{}\"", light.name)};
    Sprite sprite;
    Sprite::fields(sprite, [&](std::string_view name, const auto& /*field*/, const FieldInfo& info = {}) {
        if (name == "pivot") {
            take("pivotX", sprite.pivot.x, info);
            take("pivotY", sprite.pivot.y, info);
        }
    });
    return sprite.pivot;
}

void takeScarpSettings(LevelDraft& draft) {
    Settings& settings = draft.level.settings;
    Properties& properties = settings.properties;
    const auto has = [&](const char* name) { return carrierOf(properties, name) != nullptr; };
    const auto hasColorAsText = [&](const char* name) {
        const Property* carrier = carrierOf(properties, name);
        return carrier != nullptr && carrier->type == PropertyType::Text &&
               formatValue(carrier->value).starts_with('#');
    };
    // Other people's maps use such names too, but Tiled has a type of its own for their colours.
    const bool hasAmbient = hasColorAsText("ambient");
    const bool hasSun = hasColorAsText("sunColor");
    const FieldTaker take = {properties, draft, "the level"};
    Lighting::fields(settings.lighting, [&](const char* name, auto& field, const FieldInfo& info = {}) {
        if (std::string_view(name) == "ambient" ? hasAmbient : hasSun) {
            take(name, field, info);
        }
    });
    if (const Property* glowing = carrierOf(properties, glowingProperty)) {
        draft.addOmission(
            fmt::format("the glow of {}, since a map has no materials", formatValue(glowing->value)));
        dropCarrier(properties, glowing);
    }
    if (has("pixelsPerMeter") && has("gravity") && has("borders")) {
        listUnreadFields(properties,
                         {{"pixelsPerMeter", settings.pixelsPerMeter},
                          {"gravity", toJson(settings.gravity)},
                          {"borders", toJson(settings.borders)},
                          {"waterLine", toJson(settings.waterLine)},
                          {"waves", settings.waves}},
                         "the level", draft);
    }
}

} // namespace scarp
