#include "core/level/machines/joint.h"
#include "core/level/objects/keys.h"

#include <utility>

namespace scarp {

std::vector<std::uint32_t> keysOf(const Joint& joint) {
    std::vector<std::uint32_t> keys = {keyOf(KeyKind::Id, joint.id), keyOf(KeyKind::Jointed, joint.a)};
    if (!joint.b.empty()) {
        keys.push_back(keyOf(KeyKind::Jointed, joint.b));
    }
    if (!joint.layer.empty()) {
        keys.push_back(keyOf(KeyKind::OnLayer, joint.layer));
    }
    forEachReference(joint.properties, [&](const Property&, const std::string& id) {
        keys.push_back(keyOf(KeyKind::Reference, id));
    });
    return keys;
}

void setJointType(Joint& joint, JointType type) {
    if ((type == JointType::Wheel) != (joint.type == JointType::Wheel)) {
        joint.axis = type == JointType::Wheel ? -90 : 0;
        joint.frequency = type == JointType::Wheel ? 4 : 0;
    }
    joint.collide = !isPin(type);
    joint.type = type;
}

void moveFixedPoints(Joint& joint, const std::function<Point(Point)>& place) {
    const auto move = [&](Point& point) {
        const Point to = place(point);
        point = {std::clamp(to.x, -limits::coordinate, limits::coordinate),
                 std::clamp(to.y, -limits::coordinate, limits::coordinate)};
    };
    if (!isPin(joint.type) && joint.b.empty()) {
        move(joint.anchorB);
    }
    if (joint.type == JointType::Pulley) {
        move(joint.pulleyA);
        move(joint.pulleyB);
    }
}

void reverseTurning(Joint& joint) {
    if (joint.type == JointType::Revolute) {
        joint.upper = 0 - std::exchange(joint.lower, 0 - joint.upper);
    }
    if (joint.type == JointType::Revolute || joint.type == JointType::Wheel) {
        joint.speed = 0 - joint.speed;
    }
}

} // namespace scarp
