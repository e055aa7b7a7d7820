#pragma once

#include "core/physics/rigid.h"
#include "core/physics/terrain_physics.h"
#include "core/sim/character.h"

// A Character in Box2D.

namespace scarp {

/// Round the middle of its box: a stack of circles, which slide past the seams of a wall, and a sensor for
/// the legs.
[[nodiscard]] std::vector<RigidPart> partsOf(const Character& character);

/// Where the legs meet what they stand on. Box2D has no contact for that, since they are rays.
struct FloorContact {
    double drop = 0; ///< as in Character::Floor
    Point at;
    Point normal; ///< into the floor
    b2Fixture* fixture = nullptr;
    double impulse = 0; ///< N·s that the legs take in this step
};

/// Steps the character, and sets its body's velocity for the world's coming step.
[[nodiscard]] std::optional<FloorContact> driveCharacter(Character& character, const RigidBody& rigid,
                                                         const TerrainPhysics& terrain, double seconds);

} // namespace scarp
