#pragma once

#include "core/base/geometry.h"

#include <optional>

class b2Fixture;
class b2Shape;
class b2World;
struct b2AABB;
struct b2Transform;

// Questions for Box2D about shapes that need not have fixtures or contacts. Lengths are in metres.

namespace scarp {

/// In the frame of its body.
[[nodiscard]] b2AABB localBounds(const b2Shape& shape);
[[nodiscard]] b2AABB grownBy(const b2AABB& box, float margin);

/// Sets `found` to the fixtures whose proxies overlap `box`.
void findFixtures(const b2World& world, const b2AABB& box, std::vector<b2Fixture*>& found);

/// Whether the filters of two fixtures let them collide.
[[nodiscard]] bool filtersAllow(b2Fixture& a, b2Fixture& b);

/// Where two shapes meet.
struct Touch {
    Point point;
    Point normal;     ///< towards the first shape
    double depth = 0; ///< by which their skins overlap
};

/// What a contact between them would find. Only `other` can be an edge.
[[nodiscard]] std::optional<Touch> findTouch(const b2Shape& shape, const b2Transform& place,
                                             const b2Shape& other, const b2Transform& otherPlace);

} // namespace scarp
