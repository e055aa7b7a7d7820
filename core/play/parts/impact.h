#pragma once

#include "core/play/parts/body_parts.h"

#include <functional>
#include <optional>

struct b2Sweep;

namespace scarp {

/// A shape that stays where it is while a body is swept.
struct Obstacle {
    const b2Shape* shape = nullptr;
    const b2Body* body = nullptr; ///< which places it
    bool oneWay = false;          ///< it only stops what lands on it
};

/// Adds those that may be in a box of the world.
using FindObstacles = std::function<void(const b2AABB& box, std::vector<Obstacle>& obstacles)>;

struct Impact {
    float fraction = 1;  ///< of the path
    bool pinned = false; ///< the body is pressed into the obstacle, and would be stopped there again
};

/// How far along `path` a body can go. None if it can go all the way.
///
/// It stops just inside an obstacle, so that the next step has a contact there. What only grazes one goes on,
/// or a hoop would stumble at each of its corners as it rolls. A part that is already in an obstacle can go
/// no further than to its centroid, past which a contact would push it out on the wrong side.
[[nodiscard]] std::optional<Impact> findImpact(const BodyParts& parts, const b2Sweep& path,
                                               const FindObstacles& findObstacles);

} // namespace scarp
