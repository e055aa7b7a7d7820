#pragma once

#include "core/editor/call.h"
#include "core/editor/tools/gesture.h"
#include "core/level/machines/joint_ends.h"

namespace scarp {

struct DrawList;

// Where a selected joint can be taken hold of, and what dragging there does.

/// In Grip::corner.
enum class JointPart : std::uint8_t { AnchorA, AnchorB, PulleyA, PulleyB, Axis, Lower, Upper };

[[nodiscard]] std::vector<Handle> handlesOf(const Level& level, const Joint& joint, double screenPixel);

/// For a gesture that has hold of one of them.
[[nodiscard]] std::optional<Call> dragJointCall(const Workspace& workspace, const Gesture& gesture,
                                                const Joint& joint);

/// Its axis, limits and motor, and lines to the objects that it joins.
void drawJointDetails(const Level& level, const Joint& joint, Color color, double screenPixel,
                      DrawList& drawList);

/// On the grid, or on the centre of a body that is near.
[[nodiscard]] Point snappedAnchor(const Workspace& workspace, const ActiveTool& options, Point at);

} // namespace scarp
