#pragma once

#include "core/sim/queries/filtered_ground.h"
#include "core/sim/queries/rounded_polygon.h"

namespace scarp {

struct ShapeHit {
    double fraction = 0; ///< of the move
    GroundSpot spot;
    Point normal; ///< of the very side or corner of the pixel that it meets
};

/// Where a shape that is at `offset` first meets the squares of the ground's pixels on its way. It may slide
/// along what it touches, and takes no notice of what it is already in. It costs the columns that it passes.
[[nodiscard]] std::optional<ShapeHit> castShape(const FilteredGround& ground, const RoundedPolygon& shape,
                                                Point offset, Point move);

} // namespace scarp
