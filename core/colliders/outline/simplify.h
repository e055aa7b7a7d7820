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

} // namespace scarp
