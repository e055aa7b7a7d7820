#include "core/level/machines/joint_ends.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/references.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// To a millionth of a pixel, since turning leaves long fractions.
Point withoutNoise(Point point) {
    return Point{std::round(point.x * 1e6), std::round(point.y * 1e6)} / 1e6 + Point();
}

Point inFrameOf(const Object& object, Point point) {
    return withoutNoise(rotated(point - object.center(), -object.angle));
}

Point outOfFrameOf(const Object& object, Point anchor) {
    return withoutNoise(object.center() + rotated(anchor, object.angle));
}

} // namespace

std::optional<JointEnds> endsOf(const Level& level, const Joint& joint) {
    const std::optional<std::size_t> a = indexOfObject(level, joint.a);
    const std::optional<std::size_t> b = joint.b.empty() ? std::nullopt : indexOfObject(level, joint.b);
    const auto layer = std::ranges::find(level.layers, joint.layer, &Layer::id);
    if (!a || a == b || (!joint.b.empty() && !b) || (!joint.layer.empty() && layer == level.layers.end())) {
        return std::nullopt;
    }
    JointEnds ends = {&level.objects[*a], nullptr, nullptr, outOfFrameOf(level.objects[*a], joint.anchorA),
                      joint.anchorB};
    if (b) {
        ends.b = &level.objects[*b];
        ends.onB = outOfFrameOf(*ends.b, joint.anchorB);
    } else if (!joint.layer.empty()) {
        ends.layer = &*layer;
    }
    if (isPin(joint.type)) {
        ends.onB = ends.onA;
    }
    return ends;
}

void setAnchors(Joint& joint, const JointEnds& ends) {
    joint.anchorA = inFrameOf(*ends.a, ends.onA);
    joint.anchorB = {};
    if (!isPin(joint.type)) {
        joint.anchorB = ends.b != nullptr ? inFrameOf(*ends.b, ends.onB) : ends.onB;
    }
}

std::vector<std::size_t> jointsOn(const Level& level, std::string_view object) {
    std::vector<std::size_t> indices = level.joints.withKey(keyOf(KeyKind::Jointed, object));
    std::erase_if(indices, [&](std::size_t index) {
        return level.joints[index].a != object && level.joints[index].b != object;
    });
    return indices;
}

void addJointedBodies(const Level& level, std::set<std::string>& objects) {
    std::vector<std::string> pending(objects.begin(), objects.end());
    while (!pending.empty() && !level.joints.empty()) {
        const std::vector<std::size_t> joints = jointsOn(level, pending.back());
        pending.pop_back();
        for (const std::size_t index : joints) {
            const JointEnds ends = endsOf(level, level.joints[index]).value_or(JointEnds());
            for (const Object* object : {ends.a, ends.b}) {
                if (object != nullptr && object->body == BodyType::Dynamic &&
                    objects.insert(object->id).second) {
                    pending.push_back(object->id);
                }
            }
        }
    }
}

std::optional<Pixel> findHold(const Level& level, const Layer& layer, Point at) {
    std::optional<Pixel> nearest;
    double gap = jointReach + 0.5;
    forEachIn(intersection(rectOf(toPixel(at)).grown(jointReach), level.layout.bounds()), [&](Pixel pixel) {
        const double distance = length(toPoint(pixel) + Point{0.5, 0.5} - at);
        if (distance < gap && materialAt(layer.chunks, level.layout, pixel)) {
            nearest = pixel;
            gap = distance;
        }
    });
    return nearest;
}

const Layer* layerToHold(const Level& level, Point at) {
    const Layer* found = nullptr;
    for (const Layer& layer : level.layers) {
        const bool isInPlace = layer.solid || (layer.visible && layer.parallax == Point{1, 1});
        if (isInPlace && (layer.solid || found == nullptr || !found->solid) && findHold(level, layer, at)) {
            found = &layer;
        }
    }
    return found;
}

double clearanceOf(const Joint& joint, const JointEnds& ends) {
    if (!isPin(joint.type) || joint.collide || ends.layer == nullptr || !ends.layer->solid) {
        return 0;
    }
    const Rectangle box = boxOf(ends.a->shape);
    return std::ceil(std::min(box.width, box.height)) + jointReach;
}

} // namespace scarp
