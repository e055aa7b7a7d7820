#pragma once

#include "core/colliders/groups.h"

// Outlines are hollow, so Box2D lets a body that is inside the ground fall through it. These look at the
// pixels.

namespace scarp {

/// Whether a point is in ground or a wall that would stop an ordinary body from every side.
[[nodiscard]] bool isBlocked(const Level& level, const CollisionGroups& groups, Point point);

/// The same, and further in than the colliders may stray from the pixels.
[[nodiscard]] bool isBuried(const Level& level, const CollisionGroups& groups, Point point);

/// A nearby place with `room` pixels clear round it; straight up, unless another way is much shorter.
/// Under ground that reaches the top of the level, it is above the level only if there is no room inside.
/// None if the level has walls and no such place was found.
[[nodiscard]] std::optional<Point> findFreePoint(const Level& level, const CollisionGroups& groups,
                                                 Point point, double room);

} // namespace scarp
