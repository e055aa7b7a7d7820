#pragma once

#include "core/physics/terrain_physics.h"
#include "core/play/body.h"

namespace scarp {

/// Whether a body could meet so many of the ground's fixtures in the next `seconds` that Box2D would stall.
///
/// That only happens in dither. Box2D handles impacts one at a time, and after each works out again when
/// every other contact of the body will hit, so a step costs the square of the contacts.
[[nodiscard]] bool hasTooManyContacts(const Body& body, const TerrainPhysics& terrain, double seconds);

} // namespace scarp
