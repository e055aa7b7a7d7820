#include "core/editor/commands/machines/machine_commands.h"
#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/find_by_id.h"
#include "core/level/machines/joint_edit.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// Removes the properties that are given as null, and leaves those out of the arguments: of many objects,
/// only some may have them.
Json withRemovalsDone(const Json& arguments, Properties& properties) {
    Json::Object members = *arguments.as<Json::Object>();
    const auto given = std::ranges::find(members, "properties", &Json::Member::key);
    if (given == members.end() || given->value.as<Json::Object>() == nullptr) {
        return members;
    }
    Json::Object changes = *given->value.as<Json::Object>();
    std::erase_if(changes, [&](const Json::Member& change) {
        if (change.value.isNull()) {
            std::erase_if(properties, [&](const Property& each) { return each.name == change.key; });
        }
        return change.value.isNull();
    });
    given->value = std::move(changes);
    return members;
}

void refuseNeedlessRemovals(const Level& level, const ObjectIndices& indices, const JsonReader& given) {
    for (const std::string_view name : given.present() ? given.keys() : std::vector<std::string_view>()) {
        const auto hasIt = [&](std::size_t index) {
            return propertyNamed(level.objects[index].properties, name) != nullptr;
        };
        if (given[name].value()->isNull() && indices.paths.empty() &&
            std::ranges::none_of(indices.objects, hasIt)) {
            given[name].refuse("there is no such property to remove");
        }
    }
}

/// The argument "type". With it an object keeps its looks, and without a type its values.
void readLinkToType(const Level& level, const JsonReader& given, Object& object) {
    if (!given.present() || given.text() == object.type) {
        return;
    }
    const Result<std::size_t> index =
        given.text().empty() ? 0 : findById(typesOf(level), given.text(), "type");
    if (given.text().empty() || !report(given, index)) {
        object.type.clear();
        object.own = {};
    } else if (object.type.empty()) {
        object = linkedTo(level, object, typesOf(level)[*index]);
    } else { // a bat that is made a bird looks like one
        object.type = given.text();
        object = resolved(level, std::move(object));
    }
}

/// A polygon's centre moves when one of its corners does.
void keepSpriteInPlace(const Level& level, const Object& old, Object& object) {
    const auto [corner, across, down] = placeOfSprite(old, framesOf(level, *old.sprite).front().size());
    const Point arm = object.center() - corner;
    const Point pivot = {dot(arm, across) / dot(across, across), dot(arm, down) / dot(down, down)};
    if (std::min(pivot.x, pivot.y) >= 0 && std::max(pivot.x, pivot.y) <= 1) {
        object.sprite->pivot = pivot;
    }
}

/// Shape and scale follow each other, so that a sprite is stretched with its object.
void settleScale(const Level& level, const JsonReader& arguments, const Object& old, Object& object) {
    if (arguments["scale"].present() && !arguments["shape"].present()) {
        const Point scale = std::exchange(object.scale, old.scale);
        setScale(object, scale);
    } else if (arguments["shape"].present() && !arguments["scale"].present() && old.hasScale()) {
        const Rectangle from = boxOf(old.shape);
        const Rectangle to = boxOf(object.shape);
        if (areNearlyEqual(fittedTo(old.shape, to), object.shape)) {
            const auto ratio = [](double now, double before) {
                return std::abs(now - before) < 1e-6 ? 1 : now / before;
            };
            object.scale = {old.scale.x * ratio(to.width, from.width),
                            old.scale.y * ratio(to.height, from.height)};
        } else if (object.sprite && object.sprite == old.sprite && hasOwnField(old, "sprite")) {
            keepSpriteInPlace(level, old, object);
        }
    }
}

/// What was given, or has changed because of that, is the instance's own from now on.
void noteOwnValues(const Level& level, const JsonReader& arguments, const Object& old, Object& object) {
    const Overrides differing = linkedTo(level, object, *typeNamed(level, object.type)).own;
    for (const std::string& name : differing.fields) {
        setOverridden(object.own.fields, name, true);
    }
    for (const std::string& name : differing.properties) {
        setOverridden(object.own.properties, name, true);
    }
    for (const std::string_view name : fieldNames({}, object)) {
        if (arguments[name].present() && name != "shape" && name != "properties" && !isPlacement(name)) {
            setOverridden(object.own.fields, name, true);
        }
    }
    const JsonReader given = arguments["properties"];
    for (const std::string_view name : given.present() ? given.keys() : std::vector<std::string_view>()) {
        setOverridden(object.own.properties, name, true);
    }
    // A role that the type gives can only be taken away by a value that says so.
    for (const PlayRole role : {PlayRole::Pickup, PlayRole::Goal}) {
        const char* name = propertyFor(role);
        if (arguments["role"].present() && propertyNamed(old.properties, name) != nullptr &&
            propertyNamed(object.properties, name) == nullptr) {
            const bool fromType =
                propertyNamed(typeNamed(level, object.type)->defaults.properties, name) != nullptr;
            object.properties.push_back({name, PropertyType::Bool, false});
            setOverridden(object.own.properties, name, fromType);
        }
    }
}

/// `given` has been through withImageLoaded().
Result<Object> withFieldsRead(const Level& level, const Json& given, Object object) {
    const Json json = withRemovalsDone(given, object.properties);
    std::erase_if(object.own.properties,
                  [&](const std::string& name) { return propertyNamed(object.properties, name) == nullptr; });
    const JsonReader arguments(json);
    object = resolved(level, std::move(object));
    readLinkToType(level, arguments["type"], object);
    const Object old = object;

    // A value is read as its field's type and rules say, whatever the instance had.
    const ObjectType* type = typeNamed(level, object.type);
    const JsonReader properties = arguments["properties"];
    std::vector<const Property*> fields;
    for (const std::string_view name :
         type != nullptr && properties.present() ? properties.keys() : std::vector<std::string_view>()) {
        if (const Property* field = propertyNamed(type->defaults.properties, name)) {
            fields.push_back(field);
            *propertyNamed(object.properties, name) = *field;
        }
    }
    readObjectFields(arguments, object);
    SCARP_TRY(arguments.status());
    for (const Property* field : fields) {
        Property& value = *propertyNamed(object.properties, field->name);
        value.rules = field->rules;
        if (!haveSameType(value, *field)) {
            report(properties[field->name], checkFieldValue(level, *field, value, true));
        }
    }
    checkProperties(level, arguments, object.properties);
    if (!object.layer.empty()) {
        report(arguments["layer"], findLayer(level, object.layer));
    }
    report(arguments, checkObject(level, object));
    if (arguments["path"].present() || arguments["targets"].present() || arguments["triggeredBy"].present()) {
        report(arguments, checkObjectLinks(level, object));
    }
    SCARP_TRY(arguments.status());

    settleScale(level, arguments, old, object);
    if (arguments["at"].present()) {
        object.shape = movedBy(object.shape, arguments["at"].point(anywhere) - object.center());
    } else if (object.kinematics.path != old.kinematics.path && !object.kinematics.path.empty()) {
        const Point start = level.paths[*indexOfPath(level, object.kinematics.path)].points.front();
        object.shape = movedBy(object.shape, start - object.center());
    }
    if (object.properties.size() > limits::properties) {
        properties.refuse(fmt::format("there can be at most {}", limits::properties));
    }
    report(arguments, checkExtent(object.shape));
    report(arguments, checkObject(level, object));
    if (type != nullptr) {
        noteOwnValues(level, arguments, old, object);
    }
    SCARP_TRY(arguments.status());
    return object;
}

void addObject(Level& level, const JsonReader& arguments) {
    const Json given = withImageLoaded(level, arguments);
    ObjectKind kind = ObjectKind::Plain;
    if (arguments["kind"].present()) {
        readField(arguments["kind"], kind);
    }
    const auto* typeId = given.find("type") != nullptr ? given.find("type")->as<std::string>() : nullptr;
    const ObjectType* type = typeId != nullptr ? typeNamed(level, *typeId) : nullptr;
    Object object = type != nullptr ? instanceOf(*type, {}) : newObject(kind);
    object.id = object.name = readNewObjectId(level, arguments, type != nullptr ? type->id : nameOf(kind));
    report(arguments, checkRoomForObjects(level, 1));
    if (!arguments["at"].present() && !arguments["shape"].present() && !arguments["path"].present()) {
        arguments["shape"].refuse("missing; expected an object, or else a place under \"at\"");
    }
    refuseNeedlessRemovals(level, {}, arguments["properties"]);
    object = arguments.accept(withFieldsRead(level, given, std::move(object)));
    if (!arguments.status()) {
        return;
    }
    if (type == nullptr && object.sprite && !object.isMarker() && !arguments["shape"].present()) {
        object.shape = movedBy(scaledBy(shapeOfSprite(level, *object.sprite), object.scale), object.center());
    }
    if (!arguments["id"].present()) {
        object.uid = uidOfNew(object);
    }
    setObject(level, level.objects.size(), std::move(object));
}

void setObjects(Level& level, const JsonReader& arguments) {
    const ObjectIndices indices = readObjects(level, arguments);
    const Json given = withImageLoaded(level, arguments);
    if (!indices.empty()) {
        refuseNeedlessRemovals(level, indices, arguments["properties"]);
    }
    const Level before = level;
    for (const std::size_t index : indices.objects) {
        Result<Object> object =
            arguments.status() ? withFieldsRead(level, given, level.objects[index]) : level.objects[index];
        if (!report(arguments, object)) {
            return;
        }
        setObject(level, index, std::move(*object));
        reshapeJoints(level, before, index);
    }

    // Beside objects, a path takes what applies to it.
    const JsonReader forPaths(given);
    if (indices.objects.empty() && !indices.paths.empty()) {
        forPaths.allowOnly(fieldNames<LevelPath>({"object"}));
    }
    for (const char* name : {"points", "loop", "smooth"}) {
        if (indices.paths.empty() && arguments[name].present()) {
            arguments[name].refuse("only a path has this");
        }
    }
    for (const std::size_t index : indices.paths) {
        LevelPath path = level.paths[index];
        const Json json = withRemovalsDone(given, path.properties);
        const JsonReader reader(json);
        readPathFields(level, reader, path);
        if (!report(arguments, reader.status())) {
            return;
        }
        level.paths.set(index, std::move(path));
    }
    report(arguments, forPaths.status());
}

void revertObjects(Level& level, const JsonReader& arguments) {
    const JsonReader fields = arguments["fields"];
    const JsonReader properties = arguments["properties"];
    const bool all = !fields.present() && !properties.present();
    std::vector<std::string_view> known = withKindFields(fieldNames<Object>());
    std::erase_if(known, [](std::string_view name) {
        return name == "properties" || (isPlacement(name) && name != "scale");
    });
    std::vector<std::string_view> reverted = all ? known : std::vector<std::string_view>();
    for (const JsonReader& name : fields.itemsIfAny()) {
        reverted.push_back(known[name.choice(known)]);
    }
    const std::vector<std::string> names =
        properties.present() ? readTexts(properties) : std::vector<std::string>();

    for (const std::size_t index : readObjects(level, arguments).objects) {
        Object object = level.objects[index];
        const ObjectType* type = typeNamed(level, object.type);
        if (type == nullptr) {
            continue;
        }
        for (const std::string_view name : reverted) {
            setOverridden(object.own.fields, name, false);
            if (name == "scale") {
                setScale(object, {1, 1});
            } else if (name == "shape") { // its size is the type's again, and it faces as it did
                object.scale = {std::copysign(1.0, object.scale.x), std::copysign(1.0, object.scale.y)};
            }
        }
        for (const Property& field : type->defaults.properties) {
            if (all || std::ranges::count(names, field.name) > 0) {
                setOverridden(object.own.properties, field.name, false);
            }
        }
        setObject(level, index, std::move(object));
    }
}

void traceObjects(Level& level, const JsonReader& arguments) {
    for (const std::size_t index : readObjects(level, arguments).objects) {
        Object object = level.objects[index];
        traceSprite(level, arguments, object);
        setOverridden(object.own.fields, "shape", true);
        setOverridden(object.own.fields, "sprite", true);
        setObject(level, index, std::move(object));
    }
}

void duplicateObjects(Level& level, const JsonReader& arguments) {
    report(arguments,
           addCopies(level, copiesOf(level, readObjects(level, arguments)), arguments["by"].point(anywhere)));
}

void deleteObjects(Level& level, const JsonReader& arguments) {
    removeObjects(level, idsOf(level, readObjects(level, arguments)));
}

} // namespace

std::vector<Command> objectCommands() {
    std::vector<Command> all = {
        {.id = "object.add",
         .label = "Add object",
         .parameters = withKindFields(fieldNames<Object>({"id", "at", "role"})),
         .handler = Edit{addObject}},
        {.id = "object.set",
         .label = "Change object",
         .parameters =
             withKindFields(fieldNames<Object>({"object", "at", "role", "points", "loop", "smooth"})),
         .handler = Edit{setObjects}},
        {.id = "object.revert",
         .label = "Revert to the type",
         .parameters = {"object", "fields", "properties"},
         .handler = Edit{revertObjects}},
        {.id = "object.trace",
         .label = "Trace the collider",
         .parameters = {"object", "tolerance"},
         .handler = Edit{traceObjects}},
        {.id = "object.duplicate",
         .label = "Duplicate objects",
         .parameters = {"object", "by"},
         .handler = Edit{duplicateObjects}},
        {.id = "object.delete",
         .label = "Delete objects",
         .parameters = {"object"},
         .handler = Edit{deleteObjects}},
    };
    for (const auto group : {arrangeCommands, stampCommands, scatterCommands, pathCommands, typeCommands,
                             enumCommands, prefabCommands, jointCommands, chainCommands}) {
        std::ranges::copy(group(), std::back_inserter(all));
    }
    return all;
}

} // namespace scarp
