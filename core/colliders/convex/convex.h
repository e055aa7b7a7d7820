#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// Covers one chunk's ground with convex polygons of one surface each. They leave no gap and do not overlap,
/// among themselves or with the neighbours'. Their borders with the air and between surfaces keep within
/// `tolerance` pixels of the true ones. Depends on the chunk and its neighbours' rims.
[[nodiscard]] std::vector<ConvexPolygon> buildConvex(const Ground& ground, ChunkCoord at, double tolerance);

} // namespace scarp
