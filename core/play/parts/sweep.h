#pragma once

#include "core/physics/terrain_physics.h"
#include "core/play/body.h"

namespace scarp {

/// Continuous collision where Box2D does none, which is wherever one of the two bodies is lazy.
///
/// After a step, this moves a lazy body back to where it first met something that stays put, and a bullet to
/// where it first met another body. It keeps its velocity, and the next step's contact deals with that. So
/// the cost is one sweep, however many impacts the rest of the step would have had.
void sweepBody(Body& body, Bodies& bodies, const TerrainPhysics& terrain);

} // namespace scarp
