#include "core/physics/rigid.h"

#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// In pixels.
struct Moments {
    double area = 0;
    Point center;
    double spread = 0; ///< the mean squared distance from `center`
};

Moments momentsOf(std::span<const Point> corners) {
    Moments sum;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const Point a = corners[i - 1] - corners[0];
        const Point b = corners[i] - corners[0];
        const double area = cross(a, b) / 2;
        sum.area += area;
        sum.center = sum.center + (a + b) * (area / 3);
        sum.spread += area * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    }
    const Point center = sum.center / sum.area;
    return {sum.area, corners[0] + center, sum.spread / sum.area - dot(center, center)};
}

Moments momentsOf(const RigidPart& part) {
    if (!part.isCircle()) {
        return momentsOf(part.corners);
    }
    const double squared = part.circle.radius * part.circle.radius;
    return {std::numbers::pi * squared, part.circle.center, squared / 2};
}

double distanceFromPivot(const RigidPart& part, Point pivot) {
    double furthest = part.isCircle() ? length(part.circle.center - pivot) + part.circle.radius : 0;
    for (const Point corner : part.corners) {
        furthest = std::max(furthest, length(corner - pivot));
    }
    return furthest;
}

} // namespace

Point centroidOf(std::span<const Point> corners) {
    return momentsOf(corners).center;
}

std::vector<RigidPart> partsOf(const Object& object, const Tessellation* combined) {
    RigidPart part = {
        {}, {}, object.density, object.friction, object.restitution, object.body == BodyType::Sensor};
    Hull hull = hullOf(object, combined);
    part.circle.radius = hull.radius;
    std::vector<RigidPart> parts(hull.radius > 0 ? 1 : hull.polygons.size(), part);
    for (std::size_t i = 0; i < hull.polygons.size(); ++i) {
        parts[i].corners = std::move(hull.polygons[i]);
    }
    return parts;
}

RigidBody makeRigidBody(b2World& world, Scale scale, b2BodyDef definition, std::span<const RigidPart> parts) {
    RigidBody rigid;
    double weight = 0;
    double largest = 0;
    for (const RigidPart& part : parts) {
        const Moments moments = momentsOf(part);
        weight += moments.area * part.density;
        rigid.pivot = rigid.pivot + moments.center * (moments.area * part.density);
        if (moments.area > largest && (!part.sensor || largest == 0)) {
            largest = moments.area;
            rigid.core = moments.center;
        }
    }
    rigid.pivot = rigid.pivot / weight;
    rigid.core = rigid.core - rigid.pivot;

    definition.position += b2Mul(b2Rot(definition.angle), scale.toMeters(rigid.pivot));
    rigid.body = world.CreateBody(&definition);
    double inertia = 0;
    for (const RigidPart& part : parts) {
        const auto [area, center, spread] = momentsOf(part);
        inertia +=
            area * part.density * (std::max(spread, 0.0) + dot(center - rigid.pivot, center - rigid.pivot));
        rigid.radius = std::max(rigid.radius, distanceFromPivot(part, rigid.pivot));
    }
    const double squareMeter = scale.pixelsPerMeter * scale.pixelsPerMeter;
    const b2MassData mass = {static_cast<float>(weight / squareMeter),
                             {0, 0},
                             static_cast<float>(inertia / squareMeter / squareMeter)};
    setMass(*rigid.body, mass);
    return rigid;
}

std::shared_ptr<const b2Shape> shapeOf(const RigidPart& part, Point pivot, Scale scale) {
    if (part.isCircle()) {
        const auto circle = std::make_shared<b2CircleShape>();
        circle->m_p = scale.toMeters(part.circle.center - pivot);
        circle->m_radius = scale.toMeters(part.circle.radius);
        return circle;
    }
    std::vector<Point> corners = part.corners;
    for (Point& corner : corners) {
        corner = corner - pivot;
    }
    return std::make_shared<b2PolygonShape>(polygonShape(corners, centroidOf(corners), scale));
}

} // namespace scarp
