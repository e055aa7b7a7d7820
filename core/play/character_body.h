#pragma once

#include "core/play/world.h"
#include "core/sim/legs.h"

// A Character in Box2D.

namespace scarp {

/// Round the middle of its box: a stack of circles, which slide past the seams of a wall, and a sensor for
/// the legs.
[[nodiscard]] std::vector<RigidPart> partsOf(const Character& character);

/// Steps the character, and sets its body's velocity for the world's coming step. Returns where the legs meet
/// what they stand on, for which Box2D has no contact, since they are rays.
[[nodiscard]] std::optional<CollisionEvent> driveCharacter(Character& character, Legs& legs,
                                                           const Body& player, World& world,
                                                           const Character::Surroundings& surroundings);

} // namespace scarp
