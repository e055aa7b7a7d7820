#pragma once

#include "core/colliders/convex/borders.h"
#include "core/colliders/convex/mesh.h"

namespace scarp {

/// Cuts the solid regions between one chunk's borders into triangles: their constrained Delaunay
/// triangulation, in exact arithmetic and with no new vertices. Regions may have holes and touch themselves.
[[nodiscard]] Mesh triangulate(std::span<const Border> borders);

} // namespace scarp
