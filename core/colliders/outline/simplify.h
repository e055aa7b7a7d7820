#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

/// Drops corners from an exact boundary, replacing stairs by slanted edges.
///
/// The result stays within `tolerance` pixels of the boundary, and the boundary within `tolerance` of it.
/// Edges never cross, a loop keeps its area's sign, and the ends of open polylines, changes of surface,
/// square corners (larger than a step of 2 x 2 px), long flats and slope tiles stay where they are.
///
/// `fence` is the square of the chunk that the boundary came from. No new edge lies along it, where it could
/// meet a neighbour's. Pass an empty one for a boundary that has no neighbours.
void simplify(Boundary& boundary, double tolerance, PixelRect fence);

// The parts of simplify(), for those who have only some of a boundary.

/// Up to this tolerance, what becomes of the corners between two anchors depends on no others.
inline constexpr double maxLocalTolerance = 1;

/// How many corners on either side decide whether one is an anchor, which has to stay.
inline constexpr std::size_t anchorContext = 2;

/// The first anchor after `from`, or else `last`. The ends of `path` are taken for those of its polyline.
[[nodiscard]] std::size_t nextAnchor(std::span<const Corner> path, std::size_t from, std::size_t last);

/// From one anchor to the next. Appends the corners that stay, without the last.
void simplifyBetweenAnchors(std::span<const Corner> path, double tolerance, std::vector<Corner>& kept);

/// The same for a whole closed polyline.
void simplifyLoop(std::span<const Corner> loop, double tolerance, std::vector<Corner>& kept);

} // namespace scarp
