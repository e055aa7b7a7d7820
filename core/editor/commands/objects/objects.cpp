#include "core/base/sort_unique.h"
#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/cutout.h"
#include "core/level/objects/references.h"
#include "core/sdf/compound.h"

namespace scarp {
namespace {

/// The argument "object": an id, or a list of them. The indices are sorted, and each comes once.
std::vector<std::size_t> readObjects(const Level& level, const JsonReader& arguments) {
    const JsonReader given = arguments["object"];
    const bool many = given.present() && given.value()->as<Json::Array>() != nullptr;
    std::vector<std::size_t> indices;
    for (const JsonReader& id : many ? given.items() : std::vector{given}) {
        indices.push_back(id.accept(findObject(level, id.text())));
        if (!arguments.status()) {
            return {};
        }
    }
    sortUnique(indices);
    return indices;
}

std::vector<Object> objectsAt(const Level& level, std::span<const std::size_t> indices) {
    std::vector<Object> objects;
    for (const std::size_t index : indices) {
        objects.push_back(level.objects[index]);
    }
    return objects;
}

void readObjectFields(const JsonReader& arguments, Object& object) {
    readFields(arguments, object);
    if (object.kind != ObjectKind::Camera) {
        object.lens = {};
        for (const std::string_view name : fieldNames<Lens>()) {
            if (arguments[name].present()) {
                arguments[name].refuse("only a camera has this");
            }
        }
    }
}

/// Each object counts with those that are subtracted from it or blended with it.
void drawObjectsOnGround(Level& level, const JsonReader& arguments, Ink ink) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const std::vector<Compound> compounds = compoundsOf(level.objects);
    std::vector<std::string> used;
    const std::vector<Object> selected = objectsAt(level, readObjects(level, arguments));
    for (const Object& object : selected) {
        const auto found =
            std::ranges::find_if(compounds, [&](const Compound& each) { return each.base.id == object.id; });
        const auto holdsIt = [&](const Compound& each) {
            return std::ranges::count(each.modifiers, object) > 0 &&
                   std::ranges::count(selected, each.base) > 0;
        };
        if (std::ranges::any_of(compounds, holdsIt)) {
            continue;
        }
        const Compound compound = found != compounds.end() ? *found : Compound{object, {}};
        const Mask mask = maskOf(compound, level.layout.bounds());
        for (const std::size_t layer : layers) {
            editTerrain(level, layer, mask, ink);
        }
        used.push_back(object.id);
        for (const Object& modifier : compound.modifiers) {
            const auto isNeeded = [&](const Compound& other) {
                return std::ranges::count(selected, other.base) == 0 &&
                       std::ranges::count(other.modifiers, modifier) > 0;
            };
            if (std::ranges::none_of(compounds, isNeeded)) {
                used.push_back(modifier.id);
            }
        }
    }
    if (!arguments["keep"].present() || !arguments["keep"].flag()) {
        removeObjects(level, used);
    }
}

void stampObjects(Level& level, const JsonReader& arguments) {
    drawObjectsOnGround(level, arguments, Ink::fill(readMaterial(level, arguments["material"])));
}

void carveObjects(Level& level, const JsonReader& arguments) {
    drawObjectsOnGround(level, arguments, Ink::erase());
}

/// The argument "id", or else one that is made up.
std::string readNewObjectId(Level& level, const JsonReader& arguments, ObjectKind kind) {
    const JsonReader given = arguments["id"];
    std::string id = given.present() ? given.text() : takeObjectId(level, nameOf(kind));
    if (id.empty() || indexOfObject(level, id)) {
        given.refuse(fmt::format("\"{}\" is empty or already taken", id));
    }
    if (level.objects.size() >= limits::objects) {
        arguments.refuse(fmt::format("a level can have at most {} objects", limits::objects));
    }
    if (std::ranges::count(level.layers, id, &Layer::id) > 0) {
        given.refuse(fmt::format("\"{}\" is a layer's id", id));
    }
    return id;
}

void addObject(Level& level, const JsonReader& arguments) {
    ObjectKind kind = ObjectKind::Plain;
    if (arguments["kind"].present()) {
        readField(arguments["kind"], kind);
    }
    Object object = newObject(kind);
    object.id = object.name = readNewObjectId(level, arguments, kind);
    readField(arguments["shape"], object.shape);
    readObjectFields(arguments, object);
    if (!arguments["id"].present()) {
        object.uid = uidOfNew(object);
    }
    level.objects.set(level.objects.size(), object);
    report(arguments, checkReferences(level, object.properties));
}

/// The body and the properties that the role needs, and its colour unless the object has one of its own.
void giveRole(const JsonReader& argument, Object& object) {
    PlayRole role = PlayRole::None;
    readField(argument, role);
    if (object.isMarker()) {
        argument.refuse(fmt::format("a {} cannot have one", nameOf(object.kind)));
    }
    const Object plain = newObject(object.kind);
    const std::array colors = {plain.color, rgb(0xffe066), rgb(0x5dffb0)};
    if (const PlayRole old = roleOf(object); old != role) {
        if (object.color == colors[static_cast<std::size_t>(old)]) {
            object.color = colors[static_cast<std::size_t>(role)];
        }
        object.body = role != PlayRole::None ? BodyType::Sensor : plain.body;
    }
    std::erase_if(object.properties, [](const Property& property) {
        return property.name == propertyFor(PlayRole::Pickup) || property.name == propertyFor(PlayRole::Goal);
    });
    if (role != PlayRole::None) {
        object.properties.push_back({propertyFor(role), PropertyType::Bool, true});
    }
    if (object.properties.size() > limits::properties) {
        argument.refuse(
            fmt::format("that takes a property, and there can be at most {}", limits::properties));
    }
}

void setObjects(Level& level, const JsonReader& arguments) {
    for (const std::size_t index : readObjects(level, arguments)) {
        Object object = level.objects[index];
        // A zone that stayed a static body would be a wall.
        if (ObjectKind kind = object.kind; arguments["kind"].present()) {
            readField(arguments["kind"], kind);
            if (object.color == newObject(object.kind).color) {
                object.color = newObject(kind).color;
            }
            if (kind != object.kind) {
                object.body = newObject(kind).body;
            }
            object.kind = kind;
        }
        if (arguments["role"].present()) {
            giveRole(arguments["role"], object);
        }
        readObjectFields(arguments, object);
        report(arguments, checkReferences(level, object.properties));
        level.objects.set(index, std::move(object));
    }
}

void moveObjects(Level& level, const JsonReader& arguments) {
    const Point by = arguments["by"].point(anywhere);
    for (const std::size_t index : readObjects(level, arguments)) {
        Object object = level.objects[index];
        object.shape = movedBy(object.shape, by);
        report(arguments, checkExtent(object.shape));
        level.objects.set(index, std::move(object));
    }
}

void turnObjects(Level& level, const JsonReader& arguments) {
    Turn how = Turn::Clockwise;
    readField(arguments["turn"], how);
    const std::vector<std::size_t> indices = readObjects(level, arguments);
    const Point pivot = indices.empty() ? Point() : centerOf(objectsAt(level, indices));
    for (const std::size_t index : indices) {
        level.objects.set(index, turned(level.objects[index], how, pivot));
        report(arguments, checkExtent(level.objects[index].shape));
    }
}

void duplicateObjects(Level& level, const JsonReader& arguments) {
    report(arguments, addCopies(level, objectsAt(level, readObjects(level, arguments)),
                                arguments["by"].point(anywhere)));
}

void orderObjects(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> indices = readObjects(level, arguments);
    const bool toFront = arguments["to"].choice(std::array<std::string_view, 2>{"back", "front"}) == 1;
    const std::vector<Object> objects = objectsAt(level, indices);
    for (std::size_t i = indices.size(); i > 0; --i) {
        level.objects.erase(indices[i - 1]);
    }
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (toFront) {
            level.objects.set(level.objects.size(), objects[i]);
        } else {
            level.objects.prepend(objects[objects.size() - 1 - i]);
        }
    }
}

void deleteObjects(Level& level, const JsonReader& arguments) {
    std::vector<std::string> ids;
    for (const std::size_t index : readObjects(level, arguments)) {
        ids.push_back(level.objects[index].id);
    }
    removeObjects(level, ids);
}

} // namespace

std::vector<Command> objectCommands() {
    return {
        {.id = "object.add",
         .label = "Add object",
         .parameters = fieldNames<Lens>(fieldNames<Object>({"id"})),
         .handler = Edit{addObject}},
        {.id = "object.set",
         .label = "Change object",
         .parameters = fieldNames<Lens>(fieldNames<Object>({"object", "role"})),
         .handler = Edit{setObjects}},
        {.id = "object.move",
         .label = "Move objects",
         .parameters = {"object", "by"},
         .handler = Edit{moveObjects}},
        {.id = "object.turn",
         .label = "Turn objects",
         .parameters = {"object", "turn"},
         .handler = Edit{turnObjects}},
        {.id = "object.duplicate",
         .label = "Duplicate objects",
         .parameters = {"object", "by"},
         .handler = Edit{duplicateObjects}},
        {.id = "object.stamp",
         .label = "Stamp into the ground",
         .parameters = {"object", "layer", "material", "keep"},
         .handler = Edit{stampObjects}},
        {.id = "object.carve",
         .label = "Carve out of the ground",
         .parameters = {"object", "layer", "keep"},
         .handler = Edit{carveObjects}},
        {.id = "object.order",
         .label = "Reorder objects",
         .parameters = {"object", "to"},
         .handler = Edit{orderObjects}},
        {.id = "object.delete",
         .label = "Delete objects",
         .parameters = {"object"},
         .handler = Edit{deleteObjects}},
    };
}

} // namespace scarp
