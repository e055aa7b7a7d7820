#pragma once

#include "core/colliders/collider_cache.h"
#include "tests/support/bitmap.h"

// Checks of colliders against the pixels that they stand for. Each gives the first fault, or "" for none.

namespace scarp::test {

/// All chunks' colliders in one. The seams are left out.
[[nodiscard]] ChunkColliders gather(const ColliderCache& cache);
[[nodiscard]] ChunkColliders collidersOf(Level level, ColliderKind kind, double tolerance = 1);

[[nodiscard]] std::vector<Edge> edgesOf(const std::vector<Chain>& chains);

/// The signed area that the edges enclose.
[[nodiscard]] double areaOf(const std::vector<Edge>& edges);

/// Boxes must cover exactly the solid pixels, once each, with the right surface.
[[nodiscard]] std::string boxFault(const Bitmap& bitmap, const std::vector<Box>& boxes);

/// Edges must join up with true ghost vertices, never cross or overlap, wind once round the ground, and
/// keep within the tolerance of the pixel boundary in both directions.
[[nodiscard]] std::string outlineFault(const Bitmap& bitmap, const std::vector<Edge>& edges,
                                       double tolerance);

} // namespace scarp::test
