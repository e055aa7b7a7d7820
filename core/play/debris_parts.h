#pragma once

#include "core/physics/rigid.h"
#include "core/sim/debris.h"

namespace scarp {

/// Convex fixtures with its materials' densities. None if it is too ragged to get by with a few hundred.
[[nodiscard]] std::vector<RigidPart> partsOf(const Debris& debris);

} // namespace scarp
