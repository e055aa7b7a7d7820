#include "core/level/objects/object.h"

namespace scarp {
namespace {

bool isSensorWith(const Object& object, std::string_view property) {
    const auto* flag = propertyOf<bool>(object.properties, property);
    return object.body == BodyType::Sensor && flag != nullptr && *flag;
}

} // namespace

std::uint32_t idKey(std::string_view id) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(id));
}

std::uint32_t referenceKey(std::string_view id) {
    return ~idKey(id);
}

std::vector<std::uint32_t> keysOf(const Object& object) {
    std::vector<std::uint32_t> keys = {idKey(object.id)};
    for (const Property& property : object.properties) {
        const auto* id = std::get_if<std::string>(&property.value);
        if (property.type == PropertyType::Reference && id != nullptr && !id->empty()) {
            keys.push_back(referenceKey(*id));
        }
    }
    return keys;
}

Object newObject(ObjectKind kind) {
    struct Preset {
        Point size;
        Color color;
        BodyType body;
    };
    constexpr std::array<Preset, 5> presets = {{{{48, 48}, rgb(0x7aa2f7), BodyType::Static},
                                                {{24, 24}, rgb(0xd9a05b), BodyType::Dynamic},
                                                {{96, 64}, rgb(0xc792ea), BodyType::Sensor},
                                                {{16, 28}, rgb(0x63d69a), BodyType::Sensor},
                                                {{14, 14}, rgb(0xffd166), BodyType::Sensor}}};
    const auto& [size, color, body] = presets[static_cast<std::size_t>(kind)];
    Object object;
    object.kind = kind;
    object.shape = kind == ObjectKind::Camera ? ObjectShape(Circle{{}, size.x / 2})
                                              : Rectangle{size / -2, size.x, size.y};
    object.color = color;
    object.body = body;
    return object;
}

Point centerOf(std::span<const Object> objects) {
    Polygon centers;
    for (const Object& object : objects) {
        centers.points.push_back(object.center());
    }
    return boxOf(centers).center();
}

bool isCollectable(const Object& object) {
    return isSensorWith(object, propertyFor(PlayRole::Pickup));
}

bool isGoal(const Object& object) {
    return isSensorWith(object, propertyFor(PlayRole::Goal));
}

PlayRole roleOf(const Object& object) {
    if (isGoal(object)) {
        return PlayRole::Goal;
    }
    return isCollectable(object) ? PlayRole::Pickup : PlayRole::None;
}

bool blocksRays(const Object& object) {
    return object.hasSurface() || (object.kind == ObjectKind::Zone && roleOf(object) != PlayRole::None);
}

} // namespace scarp
