#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// All of a level's colliders at once, for a file. Outlines are chains, and the other kinds boxes and
/// polygons.
struct BakedColliders {
    std::vector<Chain> chains;
    std::vector<Box> boxes;
    std::vector<ConvexPolygon> polygons;
};

/// Of the kind that the level's settings name, and in an order that depends on the level alone.
[[nodiscard]] Result<BakedColliders> bakeColliders(const Level& level);

} // namespace scarp
