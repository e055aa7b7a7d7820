#include "core/level/objects/object.h"
#include "core/level/objects/keys.h"
#include <algorithm>

namespace scarp {
namespace {

bool isSensorWith(const Object& object, std::string_view property) {
    const auto* flag = propertyOf<bool>(object.properties, property);
    return object.body == BodyType::Sensor && object.kind != ObjectKind::Decoration && flag != nullptr &&
           *flag;
}

/// Null unless it is a sensor with such a reference, which may be blank.
const Property* doorReferenceOf(const Object& object) {
    const Property* door = propertyNamed(object.properties, doorProperty);
    return object.body == BodyType::Sensor && door != nullptr && door->type == PropertyType::Reference
               ? door
               : nullptr;
}

} // namespace

bool isPlacement(std::string_view field) {
    constexpr std::array<std::string_view, 11> placement = {"name",  "angle",   "scale",      "type",
                                                            "layer", "group",   "visible",    "locked",
                                                            "path",  "targets", "triggeredBy"};
    return std::ranges::find(placement, field) != placement.end();
}

std::vector<std::string_view> withKindFields(std::vector<std::string_view> names) {
    const auto add = [&](std::string_view name, auto&&...) {
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    };
    const Lens lens;
    const Light light;
    Lens::fields(lens, add);
    Light::fields(light, add);
    add("rooted");
    return names;
}

std::vector<std::string_view> dropOtherKinds(Object& object) {
    if (object.kind != ObjectKind::Camera) {
        object.lens = {};
    }
    if (object.kind != ObjectKind::Light) {
        object.light = {};
    }
    object.rooted = object.rooted && takesRoot(object.kind);
    std::vector<std::string_view> names = withKindFields();
    Object::kindFields(object, object.kind,
                       [&](std::string_view name, auto&&...) { std::erase(names, name); });
    return names;
}

std::vector<std::uint32_t> keysOf(const Object& object) {
    std::vector<std::uint32_t> keys = commonKeysOf(object);
    forEachLink(object, [&](const std::string& id) { keys.push_back(keyOf(KeyKind::Reference, id)); });
    if (!object.layer.empty()) {
        keys.push_back(keyOf(KeyKind::OnLayer, object.layer));
    }
    if (!object.type.empty()) {
        keys.push_back(keyOf(KeyKind::Type, object.type));
    }
    if (object.sprite && !object.sprite->image.empty()) {
        keys.push_back(keyOf(KeyKind::Picture, object.sprite->image));
    }
    if (object.kind == ObjectKind::Light) {
        keys.push_back(keyOf(KeyKind::Light, ""));
    }
    if (object.rooted) {
        keys.push_back(keyOf(KeyKind::Rooted, ""));
    }
    return keys;
}

void setScale(Object& object, Point scale) {
    object.shape = scaledBy(object.shape, {scale.x / object.scale.x, scale.y / object.scale.y});
    object.scale = scale;
}

Object newObject(ObjectKind kind) {
    struct Preset {
        Point size;
        Color color;
        BodyType body;
    };
    constexpr std::array<Preset, 7> presets = {{{{48, 48}, rgb(0x7aa2f7), BodyType::Static},
                                                {{24, 24}, rgb(0xd9a05b), BodyType::Dynamic},
                                                {{96, 64}, rgb(0xc792ea), BodyType::Sensor},
                                                {{16, 28}, rgb(0x63d69a), BodyType::Sensor},
                                                {{14, 14}, rgb(0xffd166), BodyType::Sensor},
                                                {{32, 32}, rgb(0x9aa5b8), BodyType::Sensor},
                                                {{8, 8}, rgb(0xffd9a0), BodyType::Sensor}}};
    const auto& [size, color, body] = presets[static_cast<std::size_t>(kind)];
    Object object;
    object.kind = kind;
    object.shape = isAimed(kind) ? ObjectShape(Circle{{}, size.x / 2}) : Rectangle{size / -2, size.x, size.y};
    object.color = color;
    object.body = body;
    return object;
}

bool isCollectable(const Object& object) {
    return isSensorWith(object, propertyFor(PlayRole::Pickup));
}

bool isGoal(const Object& object) {
    return isSensorWith(object, propertyFor(PlayRole::Goal));
}

bool isDoor(const Object& object) {
    const Property* door = doorReferenceOf(object);
    return door != nullptr && !isBlank(*door);
}

void forgetLinks(Object& object, const std::function<bool(const std::string& id)>& isGone) {
    forEachLink(object, [&](std::string& id) {
        if (isGone(id)) {
            id.clear();
        }
    });
    std::erase(object.behaviour.targets, "");
}

PlayRole roleOf(const Object& object) {
    if (object.hasBody() && object.behaviour.kind != BehaviourKind::None) {
        return roleOf(object.behaviour.kind);
    }
    if (isGoal(object)) {
        return PlayRole::Goal;
    }
    if (isCollectable(object)) {
        return PlayRole::Pickup;
    }
    return object.hasBody() && doorReferenceOf(object) != nullptr ? PlayRole::Door : PlayRole::None;
}

bool blocksRays(const Object& object) {
    return object.hasSurface() ||
           (object.kind == ObjectKind::Zone && (isGoal(object) || isCollectable(object)));
}

} // namespace scarp
