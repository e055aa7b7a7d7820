#pragma once

#include "core/physics/scale.h"

#include <vector>

class b2World;

namespace scarp {

/// Where a game that streams its ground needs fixtures.
struct GroundDemand {
    int steps = 1;     ///< that the world may take before it is asked again
    double margin = 0; ///< pixels
    std::vector<PixelRect> kept = {};

    /// The kept areas, and then all that each dynamic body could touch in those steps, whatever pushes it.
    /// Sleeping bodies count, since one step can wake a body and throw it. The oldest comes first, so that a
    /// new body moves no other's place in the list.
    [[nodiscard]] std::vector<PixelRect> areasIn(const b2World& world, Scale scale) const;
};

} // namespace scarp
