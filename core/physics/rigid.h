#pragma once

#include "core/physics/scale.h"
#include "core/sdf/hull.h"

#include <memory>
#include <span>

class b2Body;
class b2Shape;
class b2World;
struct b2BodyDef;

namespace scarp {

/// Of a convex polygon.
[[nodiscard]] Point centroidOf(std::span<const Point> corners);

/// One fixture of a body, in pixels.
struct RigidPart {
    std::vector<Point> corners; ///< at most 8, convex and clockwise on the screen; none for a circle
    Circle circle = {};
    double density = 1; ///< kg/m²
    double friction = 0.6;
    double restitution = 0;
    bool sensor = false;

    [[nodiscard]] bool isCircle() const { return corners.empty(); }
};

/// An object's fixtures, round its centre and before it is turned. For the base of a compound, give the
/// shape that it has when `combined`.
[[nodiscard]] std::vector<RigidPart> partsOf(const Object& object, const Tessellation* combined = nullptr);

struct RigidBody {
    b2Body* body = nullptr;
    Point pivot; ///< the centre of mass, among the parts; it is the body's origin
    Point core;  ///< from the pivot to the middle of the largest part, which is sure to be inside the body
    double radius = 0; ///< from the pivot to the furthest point
};

/// A body with the parts' mass, and no fixtures yet. `definition` places the parts' origin. The mass is
/// worked out here in double precision, since Box2D's own sums abort on slivers and on small parts far from
/// the origin. There must be a part.
[[nodiscard]] RigidBody makeRigidBody(b2World& world, Scale scale, b2BodyDef definition,
                                      std::span<const RigidPart> parts);

/// In the frame of a body whose origin is at `pivot`. Its fixture must have no density.
[[nodiscard]] std::shared_ptr<const b2Shape> shapeOf(const RigidPart& part, Point pivot, Scale scale);

} // namespace scarp
