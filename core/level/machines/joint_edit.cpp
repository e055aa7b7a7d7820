#include "core/level/machines/joint_edit.h"
#include "core/base/sort_unique.h"
#include "core/level/machines/joint_ends.h"

#include <set>

namespace scarp {
namespace {

std::vector<std::size_t> jointsOnAny(const Level& level, std::span<const std::size_t> objects) {
    std::vector<std::size_t> indices;
    for (const std::size_t object : level.joints.empty() ? std::span<const std::size_t>() : objects) {
        std::ranges::copy(jointsOn(level, level.objects[object].id), std::back_inserter(indices));
    }
    sortUnique(indices);
    return indices;
}

} // namespace

void carryJoints(Level& level, const Level& before, const ObjectIndices& moved,
                 const std::function<Point(Point)>& place) {
    const std::vector<std::size_t> joints = jointsOnAny(level, moved.objects);
    if (joints.empty()) {
        return;
    }
    const auto way = [&](Point direction) { return place(direction) - place({}); };
    const bool mirrors = cross(way({1, 0}), way({0, 1})) < 0;
    const bool turns = mirrors || way({1, 0}).x < 0.5;
    std::set<std::string_view> ids;
    for (const std::size_t index : moved.objects) {
        ids.insert(level.objects[index].id);
    }

    for (const std::size_t index : joints) {
        Joint joint = level.joints[index];
        const std::optional<JointEnds> old = endsOf(before, joint);
        std::optional<JointEnds> ends = endsOf(level, joint);
        const bool movesA = ids.contains(joint.a);
        if (turns && old && ends) {
            ends->onA = movesA ? place(old->onA) : old->onA;
            ends->onB = ids.contains(joint.b) ? place(old->onB) : old->onB;
            setAnchors(joint, *ends);
        }
        if (turns && movesA && hasAxis(joint.type)) {
            const Point axis = way(rotated({1, 0}, joint.axis));
            joint.axis = std::round(angleOf(axis) * 1e4) / 1e4 + 0.0;
        }
        if (mirrors && movesA) {
            reverseTurning(joint);
        }
        if (movesA && moved.size() > 1 && (joint.b.empty() || ids.contains(joint.b))) {
            moveFixedPoints(joint, place);
        }
        level.joints.set(index, std::move(joint));
    }
}

void reshapeJoints(Level& level, const Level& before, std::size_t object) {
    const Object& was = before.objects[object];
    const Object& now = level.objects[object];
    if (level.joints.empty() || areNearlyEqual(centered(was.shape), centered(now.shape))) {
        return;
    }
    const Rectangle from = boxOf(was.shape);
    const Rectangle to = boxOf(now.shape);
    const bool isStretched = areNearlyEqual(fittedTo(was.shape, to), now.shape);
    const auto follow = [&](Point point) {
        const Point arm = rotated(point - from.center(), -was.angle);
        if (!isStretched || std::abs(arm.x) > from.width / 2 + 1 || std::abs(arm.y) > from.height / 2 + 1) {
            return point;
        }
        return to.center() +
               rotated({arm.x * to.width / from.width, arm.y * to.height / from.height}, now.angle);
    };
    for (const std::size_t index : jointsOn(level, now.id)) {
        Joint joint = level.joints[index];
        const std::optional<JointEnds> old = endsOf(before, before.joints[index]);
        std::optional<JointEnds> ends = endsOf(level, joint);
        if (!old || !ends) {
            continue;
        }
        if (joint.a == now.id) {
            ends->onA = follow(old->onA);
        } else {
            ends->onB = follow(old->onB);
        }
        setAnchors(joint, *ends);
        level.joints.set(index, std::move(joint));
    }
}

std::vector<Joint> jointsHolding(const Level& level, std::span<const std::size_t> objects) {
    std::vector<std::size_t> indices;
    for (const std::size_t object : level.joints.empty() ? std::span<const std::size_t>() : objects) {
        const std::string& id = level.objects[object].id;
        std::ranges::copy_if(jointsOn(level, id), std::back_inserter(indices),
                             [&](std::size_t index) { return level.joints[index].a == id; });
    }
    sortUnique(indices);
    std::vector<Joint> joints(indices.size());
    std::ranges::transform(indices, joints.begin(), [&](std::size_t index) { return level.joints[index]; });
    return joints;
}

} // namespace scarp
