#pragma once

#include "core/sdf/compound.h"

namespace scarp {

/// A compound's shape, in level pixels, for drawing and for fixtures.
struct Tessellation {
    std::vector<std::vector<Point>>
        polygons; ///< as convexPolygonsOf() gives them; none if all has been subtracted
    std::vector<std::vector<Point>> loops;
};

/// Within a pixel, up to 4,096 pixels across; beyond that, in proportion.
[[nodiscard]] Tessellation tessellate(const Compound& compound);

/// What a body of an object's shape is made of, round its centre and before it is turned.
struct Hull {
    double radius = 0;                        ///< of a circle, which has no polygons
    std::vector<std::vector<Point>> polygons; ///< as convexPolygonsOf() gives them
};

/// For the base of a compound, give the shape that it has when `combined`. A marker has nothing.
[[nodiscard]] Hull hullOf(const Object& object, const Tessellation* combined = nullptr);

/// One for each object. A modifier that has joined another has nothing.
[[nodiscard]] std::vector<Hull> hullsOf(const SharedList<Object>& objects);

} // namespace scarp
