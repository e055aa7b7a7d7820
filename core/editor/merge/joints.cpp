#include "core/editor/merge/joints.h"
#include "core/editor/merge/fields.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

auto endsIn(auto& joint) {
    return std::tie(joint.a, joint.b, joint.layer, joint.anchorA, joint.anchorB);
}

Result<Joint> mergeJoint(const Versions<const Joint*>& given, const std::string& place, MergeReport& report) {
    Versions<Joint> joints =
        given.map([](const Joint* joint) { return joint != nullptr ? *joint : Joint(); });
    const auto isSame = [](const Joint& a, const Joint& b) { return endsIn(a) == endsIn(b); };
    const Joint* changed = changedOne(joints, isSame);
    if (changed == nullptr) {
        report.overrule(place, "both sides changed what it joins, or where");
    }
    const Joint placed = changed != nullptr ? *changed : report.winning(joints);
    for (Joint* joint : allOf(joints)) {
        endsIn(*joint) = endsIn(placed);
    }
    return mergeFields<Joint>({given.base != nullptr ? &joints.base : nullptr, &joints.ours, &joints.theirs},
                              place, report);
}

} // namespace

Result<MergedList<Joint>> mergeJoints(const Versions<Level>& levels, MergeReport& report) {
    return mergeList("joint", levels.map([](const Level& level) { return level.joints.toVector(); }), report,
                     [&](const Versions<const Joint*>& joint, const std::string& place) {
                         return mergeJoint(joint, place, report);
                     });
}

void keepWhatJointsHold(MergedObjects& both, MergedList<Layer>& layers, MergeReport& report) {
    for (const Joint& joint : both.joints.remaining()) {
        const std::string because = fmt::format("has {} on it", placeOf("joint", joint.id));
        both.objects.keep(joint.a, because, report);
        both.objects.keep(joint.b, because, report);
        layers.keep(joint.layer, because, report);
    }
}

void restoreJoints(const Versions<Level>& levels, MergedObjects& both, const MergedList<Layer>& layers) {
    for (const Joint& joint : both.joints.items) {
        const auto deletion = both.joints.deleted.find(joint.id);
        if (deletion == both.joints.deleted.end() || both.objects.deleted.contains(joint.a) ||
            both.objects.deleted.contains(joint.b) || layers.deleted.contains(joint.layer)) {
            continue;
        }
        if (!checkJointEnds(deletion->second == Branch::Ours ? levels.ours : levels.theirs, joint)) {
            both.joints.deleted.erase(deletion);
        }
    }
}

} // namespace scarp
