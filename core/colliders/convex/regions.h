#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

/// The outlines of a chunk's regions, which are its patches of one surface.
struct Regions {
    /// Each polyline runs from one junction to the next, or is a loop that meets no other. It has one surface
    /// on its right all the way. Crossings and pinches are not marked: a polyline ends at those.
    Boundary outlines;
    /// By polyline: the surface on its left. None for air, and for what is outside the chunk.
    std::vector<std::optional<Surface>> beyond;

    /// Appends a polyline.
    void add(std::span<const Corner> corners, bool closed, std::optional<Surface> left);
};

/// Follows the exact borders of a chunk's regions with the air, with the neighbours and with each other.
/// A border between two regions is given once. Depends on the chunk and its neighbours' rims.
[[nodiscard]] Regions traceRegions(const Ground& ground, ChunkCoord at);

} // namespace scarp
