#include "core/formats/tiled/read/scarp_fields.h"

#include "core/formats/common/field_names.h"
#include "core/io/json/json_fields.h"
#include "core/level/ids.h"

#include <charconv>

namespace scarp {
namespace {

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
        constexpr bool isList = std::is_same_v<T, Point> || std::is_same_v<T, std::vector<std::string>>;
        const Json json = isList ? parseJson(formatValue(carrier->value)).value_or(valueToJson(*carrier))
                                 : valueToJson(*carrier);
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

/// So that no new object is given an id that the next export gives back to an older one.
void keepClearOf(std::string_view id, Level& level) {
    int number = 0;
    std::from_chars(id.data() + stemOfId(id).size(), id.data() + id.size(), number);
    if (number < 1 << 28) {
        level.nextObject = std::max(level.nextObject, number + 1);
    }
}

/// Tiled can only refer to objects of one map, so a door into another level has travelled as text.
void takeDoor(Object& object) {
    const auto* text = propertyOf<std::string>(object.properties, doorProperty);
    const Result<Json> target =
        text != nullptr && text->starts_with(R"({"level")") ? parseJson(*text) : fail("no door");
    if (!target) {
        return;
    }
    const Json change =
        Json::Object{{std::string(doorProperty), Json::Object{{"type", "object"}, {"value", *target}}}};
    const JsonReader reader(change);
    Properties properties = object.properties;
    readField(reader, properties);
    if (reader.status()) {
        object.properties = std::move(properties);
    }
}

} // namespace

bool isTakenBack(std::string_view field, const FieldInfo& info) {
    // These are read elsewhere, never travel as properties, or would not fit the level as it is imported.
    constexpr auto others =
        std::to_array<std::string_view>({"name", "kind", "shape", "angle", "body", "sprite", "scale", "type",
                                         "layer", "group", "rooted", "visible", "locked", "properties"});
    return std::ranges::count(others, field) == 0 && (info.applies || !info.omitted);
}

void takeScarpFields(Object& object, LevelDraft& draft) {
    const FieldTaker take = {object.properties, draft, fmt::format("\"{}\"", object.name)};
    Object::fields(object, [&](const char* name, auto& field, const FieldInfo& info = {}) {
        if (isTakenBack(name, info)) {
            take(name, field, info);
        }
    });
    std::vector<std::string>& targets = object.behaviour.targets;
    targets.resize(std::min<std::size_t>(targets.size(), limits::switchTargets));
    takeDoor(object);
    listUnreadFields(object.properties, {{"group", ""}, {"rooted", false}}, "objects", draft);
}

void followScarpLinks(OpenedLevel& opened) {
    Level& level = opened.level;
    using Ids = std::map<std::string, std::string>; // the new by the old
    const auto idsIn = [&](const auto& items) {
        Ids ids;
        for (const auto& item : items) {
            if (const std::string* old = findFieldText(item.properties, "scarpId")) {
                ids.emplace(*old, item.id);
                keepClearOf(*old, level);
            }
        }
        return ids;
    };
    const Ids objects = idsIn(level.objects);
    const Ids paths = idsIn(level.paths);
    bool lostOne = false;
    for (std::size_t i = 0; i < level.objects.size() && !objects.empty(); ++i) {
        Object object = level.objects[i];
        forEachLink(object, [&](std::string& id) {
            const Ids& ids = &id == &object.kinematics.path ? paths : objects;
            const auto found = ids.find(id);
            lostOne = lostOne || found == ids.end();
            id = found != ids.end() ? found->second : "";
        });
        std::erase(object.behaviour.targets, "");
        level.objects.set(i, std::move(object));
    }
    if (lostOne) {
        opened.omissions.emplace_back("links to joints, and to objects and paths that are gone");
    }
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
