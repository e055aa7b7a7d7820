#pragma once

#include "core/physics/terrain_physics.h"
#include "core/play/body.h"

namespace scarp {

/// Whether a body could meet hundreds of the ground's fixtures in the next `seconds`. That only happens in
/// dither, where debris would hang among the specks that it was cut from, and never come to rest.
[[nodiscard]] bool hasTooManyContacts(const Body& body, const TerrainPhysics& terrain, double seconds);

} // namespace scarp
