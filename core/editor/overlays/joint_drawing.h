#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/level/machines/joint_ends.h"

namespace scarp {

/// Where a level's joints are before play. It works them out again after a change of the joints or the
/// objects.
class JointCache {
public:
    /// They point into a copy of the level, and last until the next call.
    [[nodiscard]] const std::vector<JointState>& statesIn(const Level& level);

private:
    Level level_;
    std::vector<JointState> states_;
};

[[nodiscard]] JointState stateAtStart(const Joint& joint, const JointEnds& ends);

/// From one anchor to the other, over any pulleys.
[[nodiscard]] std::vector<Point> lineOf(const JointState& state);

/// As a thing in the level: a pin, a rod, a spring, a rail or a rope. Left out if it is not in view.
void drawJoint(const JointState& state, const Camera& camera, DrawList& drawList);

/// For editing: a badge for its type on each anchor, of a size that does not change with the zoom.
void drawJointBadges(const JointState& state, Color color, double screenPixel, DrawList& drawList);

[[nodiscard]] bool isInView(const JointState& state, const Camera& camera);

} // namespace scarp
