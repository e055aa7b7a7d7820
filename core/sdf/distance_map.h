#pragma once

#include "core/level/ground.h"
#include "core/sdf/shape_set.h"

// Pictures of distance over part of a level. The rays' field stops at a few dozen pixels, so these measure
// their own.

namespace scarp {

/// Square cells over a level.
struct Patch {
    PixelRect cells; ///< counted from the level's origin
    int step = 1;    ///< pixels along a cell's side

    friend bool operator==(const Patch&, const Patch&) = default;
};

/// A texel for each cell: a tint that fades over 128 pixels from ground and shapes, with a contour every 16.
[[nodiscard]] Image distancePicture(const Ground& ground, const ShapeSet& shapes, const Patch& patch);

/// A texel for each cell, which is coloured where no free place for a disc of `radius` covers the air.
[[nodiscard]] Image clearancePicture(const Ground& ground, const ShapeSet& shapes, const Patch& patch,
                                     double radius);

} // namespace scarp
