#pragma once

#include "core/level/machines/joint_def.h"
#include "core/physics/terrain_physics.h"

#include <functional>

class b2Joint;

namespace scarp {

// A JointDef in Box2D.

/// Its anchors must count from the bodies' own origins. `clearance` is as clearanceOf() gives it.
/// Box2D's floats overflow on a body of absurd mass, or with next to no inertia for the length of its arm, so
/// this brings both within bounds.
[[nodiscard]] b2Joint* makeJoint(const JointDef& def, b2Body& a, b2Body& b, double clearance);

/// Nothing happens if it has no motor.
void enableMotor(b2Joint& joint, bool on);

/// Whether a contact is between ground and a body that is pinned to it, near the pin. Only a joint
/// between two bodies for which `isOurs` can be such a pin.
[[nodiscard]] bool isInClearance(b2Contact& contact, const TerrainPhysics& terrain,
                                 const std::function<bool(b2Body&)>& isOurs);

} // namespace scarp
