#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

/// An end of an edge whose ghost vertex belongs to a neighbouring chunk.
struct Seam {
    Pixel at;
    ChunkCrossing crossing;
    std::uint32_t edge = 0; ///< in Outline::edges
    bool leaving = false;   ///< the edge ends here; otherwise it begins here
    std::uint8_t group = 0; ///< which ground it is of, where a chunk has the outlines of several

    /// Whether `other`, of the neighbour, is the far side of this seam.
    [[nodiscard]] bool meets(const Seam& other) const {
        return at == other.at && leaving != other.leaving && crossing.heading == other.crossing.heading &&
               group == other.group;
    }
};

/// One chunk's share of the ground's outline.
struct Outline {
    std::vector<Edge> edges;
    std::vector<Seam> seams;
};

/// The simplified boundary of one chunk's solid pixels. Ghost vertices at the seams are left for stitch().
[[nodiscard]] Outline buildOutline(const Ground& ground, ChunkCoord at, double tolerance);

/// Gives the two edges that meet at a seam of `outline` each other's far ends as ghost vertices.
/// Returns the neighbour's edge if that changed it.
std::optional<std::uint32_t> stitch(Outline& outline, const Seam& seam, Outline& neighbor);

} // namespace scarp
