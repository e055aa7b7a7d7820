#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// Clockwise on the screen. The top of the ground heads east, and its right side south.
enum class Heading : std::uint8_t { East, South, West, North };

/// Where the boundary turns, changes surface, or passes to another chunk.
struct Corner {
    Pixel at;
    Surface surface = 0; ///< of the stretch that begins here
    bool pinch = false;  ///< two solid pixels touch here by their corners alone, or a slope ends here
};

/// Where a polyline ends and another chunk's begins. Both name the same heading.
struct ChunkCrossing {
    ChunkCoord neighbor;
    Heading heading = Heading::East; ///< of the first step after the crossing
};

/// An unbroken stretch of boundary, with the ground on its right.
struct Polyline {
    std::uint32_t first = 0; ///< in Boundary::corners
    std::uint32_t count = 0;
    bool closed = false; ///< then the last corner leads back to the first, and there are no crossings
    ChunkCrossing entry;
    ChunkCrossing exit;
};

struct Boundary {
    std::vector<Corner> corners;
    std::vector<Polyline> polylines;

    [[nodiscard]] std::span<const Corner> cornersOf(const Polyline& polyline) const {
        return std::span(corners).subspan(polyline.first, polyline.count);
    }

    /// A polyline along `path`, with no crossings yet.
    Polyline& add(std::span<const Corner> path, bool closed) {
        const auto first = static_cast<std::uint32_t>(corners.size());
        corners.insert(corners.end(), path.begin(), path.end());
        return polylines.emplace_back(
            Polyline{first, static_cast<std::uint32_t>(path.size()), closed, {}, {}});
    }
};

/// Follows the exact border between one chunk's solid pixels and the air, in the chunk or next to it.
/// Pixels that touch only at a corner are not joined. Depends on the chunk and its eight neighbours' rims.
/// Slope tiles give their diagonals. Replaces the contents of `boundary`, whose memory is reused.
void traceBoundary(const Ground& ground, ChunkCoord at, Boundary& boundary);

} // namespace scarp
