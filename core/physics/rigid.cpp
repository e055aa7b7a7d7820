#include "core/physics/rigid.h"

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
    const double squared = part.circle.radius * part.circle.radius;
    return part.corners.empty() ? Moments{std::numbers::pi * squared, part.circle.center, squared / 2}
                                : momentsOf(part.corners);
}

/// Returns how far it reaches from the pivot.
double addFixture(b2Body& body, Scale scale, RigidPart part, Point pivot) {
    b2CircleShape circle;
    circle.m_p = scale.toMeters(part.circle.center - pivot);
    circle.m_radius = scale.toMeters(part.circle.radius);
    double reach = part.corners.empty() ? length(part.circle.center - pivot) + part.circle.radius : 0;
    for (Point& corner : part.corners) {
        corner = corner - pivot;
        reach = std::max(reach, length(corner));
    }
    const b2PolygonShape polygon =
        part.corners.empty() ? b2PolygonShape() : polygonShape(part.corners, scale);
    b2FixtureDef fixture;
    fixture.shape = part.corners.empty() ? static_cast<const b2Shape*>(&circle) : &polygon;
    fixture.friction = static_cast<float>(part.friction);
    fixture.restitution = static_cast<float>(part.restitution);
    fixture.isSensor = part.sensor;
    body.CreateFixture(&fixture);
    return reach;
}

} // namespace

b2PolygonShape polygonShape(std::span<const Point> corners, Scale scale) {
    b2PolygonShape shape;
    shape.m_count = static_cast<int32>(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point side = corners[(i + 1) % corners.size()] - corners[i];
        const Point normal = Point{side.y, -side.x} / length(side);
        shape.m_vertices[i] = scale.toMeters(corners[i]);
        shape.m_normals[i] = {static_cast<float>(normal.x), static_cast<float>(normal.y)};
    }
    shape.m_centroid = scale.toMeters(momentsOf(corners).center);
    return shape;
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
        rigid.radius = std::max(rigid.radius, addFixture(*rigid.body, scale, part, rigid.pivot));
    }
    const double squareMeter = scale.pixelsPerMeter * scale.pixelsPerMeter;
    const b2MassData mass = {static_cast<float>(weight / squareMeter),
                             {0, 0},
                             static_cast<float>(inertia / squareMeter / squareMeter)};
    rigid.body->SetMassData(&mass);
    return rigid;
}

PixelRect reachOf(const b2Body& body, double radius, Scale scale, int steps) {
    constexpr int margin =
        32; // for being pushed out of things, and for the rays that a character feels its way with
    const double reach = radius + scale.pixelsPerMeter * b2_maxTranslation * steps + margin;
    return PixelRect().moved(toPixel(scale.toPixels(body.GetPosition()))).grown(static_cast<int>(reach));
}

} // namespace scarp
