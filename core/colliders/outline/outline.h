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

/// Edges that stay as they are until one of the pixels in `reach` changes: those of a whole loop, or from
/// one anchor to a later one.
struct Stretch {
    PixelRect reach;
    std::uint32_t firstEdge = 0; ///< in Outline::edges
    std::uint32_t edgeCount = 0;
    int tops = 0; ///< how many pixels its exact boundary passes over
    bool isLoop = false;
    std::uint8_t group = 0; ///< as for a Seam

    /// Its first and last three exact corners. A loop has only one, which is where a top begins.
    std::array<Pixel, 3> head = {};
    std::array<Pixel, 3> tail = {};
};

/// One chunk's share of the ground's outline.
struct Outline {
    std::vector<Edge> edges;
    std::vector<Seam> seams;
    std::vector<Stretch> stretches; ///< what spliceOutline() may keep, in no order

    /// Adds edges between `corners`. Ghost vertices at the seams are left for stitch().
    void add(std::span<const Corner> corners, const Polyline& polyline, std::uint8_t group);
};

/// Traces a whole chunk, and adds its simplified boundary to `outline`.
void traceOutline(const Ground& ground, ChunkCoord at, double tolerance, std::uint8_t group,
                  Outline& outline);

/// Gives the two edges that meet at a seam of `outline` each other's far ends as ghost vertices.
/// Returns the neighbour's edge if that changed it.
std::optional<std::uint32_t> stitch(Outline& outline, const Seam& seam, Outline& neighbor);

} // namespace scarp
