#pragma once

#include "core/colliders/shapes.h"
#include "tests/support/bitmap.h"

namespace scarp::test {

[[nodiscard]] double areaOf(const std::vector<ConvexPolygon>& polygons);

/// Polygons must be fit for Box2D, never overlap, and leave no gap however thin. The borders of each
/// surface, and of the ground as a whole, must keep within the tolerance of the pixels' in both directions.
/// Gives the first fault, or "" for none.
[[nodiscard]] std::string polygonFault(const Bitmap& bitmap, const std::vector<ConvexPolygon>& polygons,
                                       double tolerance);

} // namespace scarp::test
