#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// A straight line between two regions of a chunk, with its sides as seen on the screen from `from`.
struct Border {
    Pixel from;
    Pixel to;
    Surface right = 0;
    std::optional<Surface> left; ///< none for air, and for what is outside the chunk
};

/// Draws a solid chunk as a map with a region for each patch of one surface. The borders enclose every
/// region, meet only at their ends, and keep within `tolerance` pixels of the true ones in both directions.
/// Two regions share the one border between them, and ground that faces a neighbour's ground stays exact.
/// Depends on the chunk and its neighbours' rims.
[[nodiscard]] std::vector<Border> buildBorders(const Ground& ground, ChunkCoord at, double tolerance);

} // namespace scarp
