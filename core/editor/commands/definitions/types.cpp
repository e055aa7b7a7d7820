#include "core/base/text.h"
#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/id_list.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/conversion.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// It looks the same, with the size of its scale worked into its sprite. It stays mirrored.
Object atNaturalSize(Object object) {
    if (object.sprite) {
        const auto times = [](double a, double b) {
            return std::clamp(a * std::abs(b), 1 / limits::scale, limits::scale);
        };
        Point& scale = object.sprite->scale;
        scale = {times(scale.x, object.scale.x), times(scale.y, object.scale.y)};
    }
    object.scale = {std::copysign(1.0, object.scale.x), std::copysign(1.0, object.scale.y)};
    return object;
}

/// An object as the defaults of a type: without its place, and without what it refers to in its level.
Object defaultsLike(const Level& level, const Object& object) {
    Object defaults = atNaturalSize(object);
    setScale(defaults, {1, 1});
    defaults.shape = centered(defaults.shape);
    defaults.id = defaults.name = defaults.type = defaults.layer = defaults.group = defaults.uid =
        defaults.unknown = "";
    defaults.own = {};
    defaults.angle = 0;
    defaults.visible = true;
    defaults.locked = false;
    forgetReferences(defaults.properties, [](const std::string&) { return true; });
    forgetLinks(defaults, [](const std::string&) { return true; });
    if (const ObjectType* type = typeNamed(level, object.type)) {
        for (Property& field : defaults.properties) {
            const Property* old = propertyNamed(type->defaults.properties, field.name);
            field.rules = old != nullptr && haveSameType(*old, field) ? old->rules : FieldRules();
        }
    }
    return defaults;
}

/// The argument "rename", which gives new names by the old. A field keeps its key, and so its instances'
/// values.
void renameFields(const JsonReader& given, Properties& fields) {
    std::vector<std::pair<Property*, JsonReader>> renames;
    for (const std::string_view old : given.keys()) {
        if (Property* field = propertyNamed(fields, old)) {
            renames.emplace_back(field, given[old]);
        } else {
            given[old].refuse("the type has no such field");
        }
    }
    for (const auto& [field, name] : renames) {
        field->rules.key = field->key();
        field->name = name.text();
    }
    for (const auto& [field, name] : renames) {
        if (field->name.empty() || std::ranges::count(fields, field->name, &Property::name) > 1) {
            name.refuse(fmt::format("\"{}\" is empty or already taken", field->name));
        }
    }
}

/// Those that the argument "order" names come first.
void orderFields(const JsonReader& given, Properties& fields) {
    const std::vector<std::string> names = readTexts(given);
    for (const JsonReader& name : given.items()) {
        if (propertyNamed(fields, name.text()) == nullptr) {
            name.refuse(fmt::format("the type has no field \"{}\"", name.text()));
        }
    }
    std::ranges::stable_sort(fields, {}, [&](const Property& field) {
        return std::ranges::find(names, field.name) - names.begin();
    });
}

/// A field that gets another type, and no value with it, keeps its default if that can be converted.
void convertDefaults(const Level& level, const JsonReader& given, const Properties& old, Properties& fields) {
    for (Property& field : fields) {
        const Property* was = propertyNamed(old, field.name);
        if (was == nullptr || haveSameType(*was, field) || given[field.name]["value"].present()) {
            continue;
        }
        if (const std::optional<Property> same = converted(*was, field, choicesOf(level, field))) {
            field.value = same->value;
            field.items = same->items;
            clampToRange(field);
        } else if (field.valueType() == PropertyType::SharedEnum) {
            field.value = std::string();
            field.items.clear();
        }
    }
}

void readTypeFields(Level& level, const JsonReader& arguments, ObjectType& type) {
    const Json json = withImageLoaded(level, arguments);
    const JsonReader given(json);
    Object& defaults = type.defaults;
    const Properties old = defaults.properties;
    readObjectFields(given, defaults);
    defaults.type.clear(); // the argument names this type
    if (given["name"].present()) {
        type.name = std::exchange(defaults.name, "");
    }
    defaults.shape = centered(defaults.shape);
    if (given.status() && given["properties"].present()) {
        convertDefaults(level, given["properties"], old, defaults.properties);
    }
    if (given["order"].present()) {
        orderFields(given["order"], defaults.properties);
    }
    makeKeysUnique(defaults.properties);
    report(given, checkType(level, type));
    checkProperties(level, given, defaults.properties);
    report(arguments, given.status());
}

void addType(Level& level, const JsonReader& arguments) {
    ObjectType type;
    const Json named =
        Json::Object{{"object", arguments["from"].present() ? *arguments["from"].value() : Json::Array()}};
    const JsonReader from(named);
    const std::vector<std::size_t> models = readObjects(level, from).objects;
    report(arguments["from"], from.status());
    if (!models.empty()) {
        type.defaults = defaultsLike(level, level.objects[models.front()]);
    } else if (arguments["from"].present()) {
        arguments["from"].refuse("names no object");
    } else if (!arguments["copy"].present()) {
        ObjectKind kind = ObjectKind::Plain;
        if (arguments["kind"].present()) {
            readField(arguments["kind"], kind);
        }
        type.defaults = newObject(kind);
    } else if (const ObjectType* original = readDefinition(typesOf(level), arguments["copy"], "type")) {
        type.defaults = original->defaults;
    }
    type.id = type.name = readNewId(arguments, typesOf(level), limits::types, "types");
    type.uid = readUid(arguments);
    readTypeFields(level, arguments, type);
    if (!arguments.status()) {
        return;
    }
    const bool hasShape =
        arguments["shape"].present() || arguments["from"].present() || arguments["copy"].present();
    if (type.defaults.sprite && !hasShape && !type.defaults.isMarker()) {
        type.defaults.shape = shapeOfSprite(level, *type.defaults.sprite);
    }
    replaceType(level, type);

    for (const std::size_t index : models) {
        level.objects.set(index, linkedTo(level, atNaturalSize(level.objects[index]), type));
    }
}

void setType(Level& level, const JsonReader& arguments) {
    const ObjectType* old = readDefinition(typesOf(level), arguments["type"], "type");
    if (old == nullptr) {
        return;
    }
    ObjectType type = *old;
    if (arguments["rename"].present()) {
        renameFields(arguments["rename"], type.defaults.properties);
    }
    readTypeFields(level, arguments, type);
    if (!arguments.status()) {
        return;
    }
    replaceType(level, type);
    for (const std::size_t index : instancesOf(level, type.id)) {
        if (const Object& object = level.objects[index]; object.properties.size() > limits::properties) {
            arguments.refuse(
                fmt::format("\"{}\" would have more than {} properties", object.id, limits::properties));
        }
    }
}

void traceType(Level& level, const JsonReader& arguments) {
    if (const ObjectType* old = readDefinition(typesOf(level), arguments["type"], "type")) {
        ObjectType type = *old;
        traceSprite(level, arguments, type.defaults);
        type.defaults.shape = centered(type.defaults.shape);
        replaceType(level, type);
    }
}

void deleteType(Level& level, const JsonReader& arguments) {
    if (readDefinition(typesOf(level), arguments["type"], "type") == nullptr) {
        return;
    }
    const std::string& id = arguments["type"].text();
    const std::vector<std::size_t> instances = instancesOf(level, id);
    const JsonReader fate = arguments["instances"];
    if (!fate.present() && !instances.empty()) {
        arguments.refuse(
            fmt::format("the type \"{}\" has {} in this level; add \"instances\": \"keep\" to make plain "
                        "objects of them, or \"delete\"",
                        id, counted(std::ssize(instances), "instance")));
    }
    if (fate.present() && fate.choice(std::array<std::string_view, 2>{"keep", "delete"}) == 1) {
        removeObjects(level, idsOf(level, {instances, {}}));
    }
    removeType(level, id);
}

} // namespace

std::vector<Command> typeCommands() {
    return {
        {.id = "type.add",
         .label = "Add type",
         .parameters = withKindFields(fieldNames<ObjectType>({"id", "uid", "from", "copy", "role"})),
         .handler = Edit{addType}},
        {.id = "type.set",
         .label = "Change type",
         .parameters = withKindFields(fieldNames<ObjectType>({"type", "rename", "order", "role"})),
         .handler = Edit{setType}},
        {.id = "type.trace",
         .label = "Trace the type's collider",
         .parameters = {"type", "tolerance"},
         .handler = Edit{traceType}},
        {.id = "type.delete",
         .label = "Delete type",
         .parameters = {"type", "instances"},
         .handler = Edit{deleteType}},
    };
}

} // namespace scarp
