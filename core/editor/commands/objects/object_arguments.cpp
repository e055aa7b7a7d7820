#include "core/editor/commands/objects/object_arguments.h"

#include "core/base/sort_unique.h"
#include "core/colliders/outline/silhouette.h"
#include "core/formats/image/sources.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

bool needsSensor(PlayRole role) {
    return role == PlayRole::Pickup || role == PlayRole::Goal || role == PlayRole::Checkpoint ||
           role == PlayRole::Ladder || role == PlayRole::Door;
}

/// The body, behaviour and properties that the role needs, and its colour unless the object has one of its
/// own.
void giveRole(const JsonReader& argument, PlayRole role, Object& object) {
    if (!object.hasBody() && (role != PlayRole::None || object.behaviour.kind == BehaviourKind::None)) {
        argument.refuse(fmt::format("a {} cannot have one", nameOf(object.kind)));
    }
    const Object plain = newObject(object.kind);
    const std::array colors = {plain.color,   rgb(0xffe066), rgb(0x5dffb0), rgb(0xff4d5e), rgb(0x5ec8ff),
                               rgb(0xd8b878), rgb(0xe5533d), rgb(0xffa53d), plain.color};
    if (const PlayRole old = roleOf(object); old != role) {
        if (object.color == colors[static_cast<std::size_t>(old)]) {
            object.color = colors[static_cast<std::size_t>(role)];
        }
        if (needsSensor(role) || needsSensor(old)) {
            object.body = needsSensor(role) ? BodyType::Sensor : plain.body;
        }
    }
    object.behaviour.kind = behaviourFor(role);
    std::erase_if(object.properties, [](const Property& property) {
        return property.name == propertyFor(PlayRole::Pickup) || property.name == propertyFor(PlayRole::Goal);
    });
    if (role == PlayRole::Pickup || role == PlayRole::Goal) {
        object.properties.push_back({propertyFor(role), PropertyType::Bool, true});
    }
    if (role == PlayRole::Door && roleOf(object) != role) {
        if (propertyNamed(object.properties, doorProperty) != nullptr) {
            argument.refuse(fmt::format("its property \"{}\" would have to be an object", doorProperty));
        }
        object.properties.push_back({std::string(doorProperty), PropertyType::Reference, std::string()});
    }
    if (object.properties.size() > limits::properties) {
        argument.refuse(
            fmt::format("that takes a property, and there can be at most {}", limits::properties));
    }
}

Json spriteWithImageLoaded(Level& level, const JsonReader& sprite) {
    Json::Object members = *sprite.value()->as<Json::Object>();
    const std::string& name = sprite["image"].text();
    if (!name.empty() && withId(level.images, name) == nullptr) {
        std::ranges::find(members, "image", &Json::Member::key)->value =
            sprite["image"].accept(loadSpriteImage(level, name));
    }
    return members;
}

/// Each pixel as it is in the frame where it is most opaque.
Image framesTogether(std::span<const SpriteFrame> frames) {
    Image image(frames[0].area.width(), frames[0].area.height());
    for (const SpriteFrame& frame : frames) {
        forEachIn(intersection(image.bounds(), PixelRect{0, 0, frame.area.width(), frame.area.height()}),
                  [&](Pixel pixel) {
                      image.at(pixel).a =
                          std::max(image.at(pixel).a, frame.picture->at(frame.area.origin() + pixel).a);
                  });
    }
    return image;
}

} // namespace

ObjectIndices readObjects(const Level& level, const JsonReader& arguments) {
    const JsonReader given = arguments["object"];
    const bool many = given.present() && given.value()->as<Json::Array>() != nullptr;
    ObjectIndices indices;
    for (const JsonReader& id : many ? given.items() : std::vector{given}) {
        ObjectIndices named = indicesOf(level, std::span(&id.text(), 1));
        if (named.empty()) {
            named = membersOf(level, id.text());
        }
        if (named.empty()) {
            report(id, findObject(level, id.text()));
        }
        if (!arguments.status()) {
            return {};
        }
        indices.objects.insert(indices.objects.end(), named.objects.begin(), named.objects.end());
        indices.paths.insert(indices.paths.end(), named.paths.begin(), named.paths.end());
    }
    sortUnique(indices.objects);
    sortUnique(indices.paths);
    return indices;
}

std::string readNewObjectId(Level& level, const JsonReader& arguments, std::string_view stem) {
    const JsonReader given = arguments["id"];
    std::string id = given.present() ? given.text() : takeObjectId(level, stem);
    if (std::ranges::count(level.layers, id, &Layer::id) > 0) {
        given.refuse(fmt::format("\"{}\" is a layer's id", id));
    }
    if (id.empty() || isIdTaken(level, id)) {
        given.refuse(fmt::format("\"{}\" is empty or already taken", id));
    }
    return id;
}

Json withImageLoaded(Level& level, const JsonReader& arguments) {
    Json::Object members = *arguments.value()->as<Json::Object>();
    for (auto& [key, value] : members) {
        if (key == "sprite" && value.as<std::string>() != nullptr) {
            arguments[key].refuse("expected an object, such as {\"image\": \"bat.png\"}");
        } else if (key == "sprite" && value.find("image") != nullptr) {
            value = spriteWithImageLoaded(level, arguments[key]);
        } else if ((key == "type" || key == "layer" || key == "group" || key == "path" ||
                    key == "triggeredBy") &&
                   value.isNull()) {
            value = "";
        }
    }
    return members;
}

void checkProperties(const Level& level, const JsonReader& arguments, const Properties& properties) {
    report(arguments, checkReferences(level, properties));
    const JsonReader given = arguments["properties"];
    for (const Property& property : properties) {
        if (given.present() && given.value()->find(property.name) != nullptr) {
            report(given[property.name], checkValueRules(level, property.rules, property));
        }
    }
}

void readObjectFields(const JsonReader& arguments, Object& object) {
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
    if (PlayRole role = PlayRole::None; arguments["role"].present()) {
        readField(arguments["role"], role);
        const bool wasDoor = roleOf(object) == PlayRole::Door;
        giveRole(arguments["role"], role, object);
        if (wasDoor && role != PlayRole::Door) {
            std::erase_if(object.properties, [](const Property& each) { return each.name == doorProperty; });
            std::erase(object.own.properties, doorProperty);
        }
    } else if (BehaviourKind kind = BehaviourKind::None; arguments["behaviour"].present()) {
        readField(arguments["behaviour"], kind);
        if (kind != object.behaviour.kind) {
            giveRole(arguments["behaviour"], roleOf(kind), object);
        }
    }
    if (arguments["path"].present() && !arguments["path"].text().empty()) {
        object.body = BodyType::Kinematic; // no other follows one
    }
    readFields(arguments, object);
    for (const std::string_view name : dropOtherKinds(object)) {
        if (name == "rooted" && arguments[name].present()) {
            arguments[name].refuse("only a decoration or a light has this");
        } else if (arguments[name].present()) {
            const bool ofCamera = std::ranges::count(fieldNames<Lens>(), name) > 0;
            const bool ofLight = std::ranges::count(fieldNames<Light>(), name) > 0;
            arguments[name].refuse(fmt::format("only {}{}{} has this", ofCamera ? "a camera" : "",
                                               ofCamera && ofLight ? " or " : "", ofLight ? "a light" : ""));
        }
    }
}

ObjectShape shapeOfSprite(const Level& level, const Sprite& sprite) {
    const Point size = framesOf(level, sprite).front().size();
    return scaledBy(Rectangle{size / -2, size.x, size.y}, sprite.scale);
}

void traceSprite(const Level& level, const JsonReader& arguments, Object& object) {
    const double tolerance =
        arguments["tolerance"].present() ? arguments["tolerance"].number({0, limits::tolerance}) : 1;
    if (!object.sprite) {
        arguments.refuse("there is no sprite to trace");
        return;
    }
    const std::vector<SpriteFrame> frames = framesOf(level, *object.sprite);
    std::optional<Polygon> outline = silhouetteOf(framesTogether(frames), tolerance);
    if (!outline) {
        arguments.refuse("the sprite has no opaque pixels");
        return;
    }

    // The object's centre is that of its shape, so the pivot goes there.
    const Point size = frames[0].size();
    const auto shareOf = [&](Point pixel) { return Point{pixel.x / size.x, pixel.y / size.y}; };
    const Point pivot = shareOf(boxOf(*outline).center());
    const Point center = placeOfSprite(object, size).at(pivot);
    object.sprite->pivot = pivot;
    Object upright = object;
    upright.angle = 0;
    const SpritePlace place = placeOfSprite(upright, size);
    for (Point& point : outline->points) {
        point = place.at(shareOf(point)) - object.center() + center;
    }
    if (const Result<Polygon> clean = cleanPolygon(*outline);
        report(arguments, clean) && report(arguments, checkExtent(*clean))) {
        object.shape = *clean;
    }
}

} // namespace scarp
