#include "core/editor/play/kept_damage.h"

#include "core/level/machines/joint_ends.h"
#include "core/level/objects/references.h"
#include "core/level/objects/roots.h"

namespace scarp {
namespace {

void removeJointsThatLostTheirGround(const Level& before, Level& level) {
    const auto holdsGround = [](const Level& in, const Joint& joint) {
        const std::optional<JointEnds> ends = endsOf(in, joint);
        return ends && ends->layer != nullptr && findHold(in, *ends->layer, ends->onB);
    };
    std::vector<std::string> lost;
    for (const Joint& joint : level.joints) {
        if (holdsGround(before, joint) && !holdsGround(level, joint)) {
            lost.push_back(joint.id);
        }
    }
    if (!lost.empty()) {
        removeObjects(level, lost);
    }
}

} // namespace

Level withDamageKept(const Level& before, Level played) {
    removeJointsThatLostTheirGround(before, played);
    removeUprooted(before, played);
    return played;
}

} // namespace scarp
