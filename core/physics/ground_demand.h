#pragma once

#include "core/physics/scale.h"

#include <vector>

class b2Body;
class b2World;

namespace scarp {

/// A margin round a body's reach, for the rays that a character feels its way with.
inline constexpr int feelerPixels = 32;

/// All that a body within `radius` pixels of its centre of mass could touch in this many steps, whatever
/// pushes it. It ends where the largest level does.
[[nodiscard]] PixelRect reachOf(const b2Body& body, double radius, Scale scale, int steps);

/// Where a game that streams its ground needs fixtures.
struct GroundDemand {
    int steps = 1;     ///< that the world may take before it is asked again
    double margin = 0; ///< pixels
    std::vector<PixelRect> kept = {};

    /// The kept areas, and then each dynamic body's reach. Sleeping bodies count, since one step can wake a
    /// body and throw it. The oldest comes first, so that a new body moves no other's place in the list.
    [[nodiscard]] std::vector<PixelRect> areasIn(const b2World& world, Scale scale) const;
};

} // namespace scarp
