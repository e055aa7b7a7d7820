#pragma once

#include "core/level/ground.h"

namespace scarp {

struct GroundHit {
    double fraction = 0; ///< of the way along the ray
    Point point;         ///< exactly on a side of the pixel, unless the ray starts inside it
    Pixel pixel;
    Surface surface = 0;
};

/// The first solid pixel on a line, exactly. It costs the columns that the line crosses.
/// A pixel that only touches an end of the line does not count, so a ray may leave from a hit's point.
[[nodiscard]] std::optional<GroundHit> castRay(const Ground& ground, Point from, Point to);

/// Out of the ground, from the pixels near `point`. Of unit length, or zero if they are alike on all sides.
[[nodiscard]] Point normalAt(const Ground& ground, Point point);

} // namespace scarp
