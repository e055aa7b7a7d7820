#pragma once

#include "core/physics/terrain_physics.h"
#include "core/play/body.h"
#include "core/play/parts/queries.h"

namespace scarp {

/// A part of a moving body, and what it touches: a part of another one, or else a fixture that stays put.
struct PartPair {
    Body* body = nullptr;
    int part = 0;
    Body* otherBody = nullptr;
    int otherPart = 0;
    b2Fixture* otherFixture = nullptr; ///< null for a part that has none yet
    std::optional<Touch> touch = {};   ///< none if either is a sensor
    b2Contact* contact = nullptr;      ///< if they have one already
};

struct ContactChanges {
    std::vector<b2Contact*> ended;
    std::vector<PartPair> begun;
};

/// Compares the contacts of lazy bodies with what touches now, wherever one of the two bodies is awake.
///
/// Of many contacts with one body or layer, those that push the same way along the same line do the same job,
/// and only one of them is wanted. That leaves at most 64.
[[nodiscard]] ContactChanges findContactChanges(b2World& world, const TerrainPhysics& terrain, Bodies& bodies,
                                                std::span<Body* const> movers);

} // namespace scarp
