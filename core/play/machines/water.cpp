#include "core/play/machines/water.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

namespace scarp {
namespace {

/// In metres, from the body's origin.
struct Displaced {
    double area = 0;
    Point moment; ///< the area times its centroid
};

Point fromOrigin(const b2Body& body, b2Vec2 local) {
    const b2Vec2 arm = body.GetWorldVector(local);
    return {arm.x, arm.y};
}

void addCircle(Point center, double radius, double surface, Displaced& sum) {
    const double above = std::clamp(surface - center.y, -radius, radius); // from its centre down to the water
    const double halfChord = std::sqrt(radius * radius - above * above);
    const double area = radius * radius * std::acos(above / radius) - above * halfChord;
    sum.area += area;
    sum.moment = sum.moment + center * area + Point{0, 2 * halfChord * halfChord * halfChord / 3};
}

void addPolygon(const b2Body& body, const b2PolygonShape& polygon, double surface, Displaced& sum) {
    std::vector<Point> wet;
    for (int i = 0; i < polygon.m_count; ++i) {
        const Point from = fromOrigin(body, polygon.m_vertices[i]);
        const Point to = fromOrigin(body, polygon.m_vertices[(i + 1) % polygon.m_count]);
        if (from.y > surface) {
            wet.push_back(from);
        }
        if ((from.y > surface) != (to.y > surface)) {
            wet.push_back(from + (to - from) * ((surface - from.y) / (to.y - from.y)));
        }
    }
    for (std::size_t i = 2; i < wet.size(); ++i) {
        const double area = cross(wet[i - 1] - wet[0], wet[i] - wet[0]) / 2;
        sum.area += area;
        sum.moment = sum.moment + (wet[0] + wet[i - 1] + wet[i]) * (area / 3);
    }
}

Displaced displacedBy(const Body& body, double surface) {
    const b2Body& rigid = *body.rigid.body;
    Displaced sum;
    for (int part = 0; part < body.parts.count(); ++part) {
        const b2Shape& shape = body.parts.shape(part);
        if (shape.GetType() == b2Shape::e_circle) {
            addCircle(fromOrigin(rigid, static_cast<const b2CircleShape&>(shape).m_p), shape.m_radius,
                      surface, sum);
        } else {
            addPolygon(rigid, static_cast<const b2PolygonShape&>(shape), surface, sum);
        }
    }
    return sum;
}

} // namespace

void floatInWater(const Body& body, const Settings& level, double seconds) {
    const double surface = *level.waterLine - body.pose().at.y;
    const Displaced water =
        surface < body.rigid.radius ? displacedBy(body, body.scale.toMeters(surface)) : Displaced();
    if (water.area <= 0) {
        return;
    }

    // In its own masses. More than this would shoot a very light body out of the water within one step.
    const double displaced = std::min(level.waterDensity * water.area / body.mass(), 8.0);
    b2Body& rigid = *body.rigid.body;
    const Point center = water.moment / water.area;
    rigid.ApplyForce(static_cast<float>(-displaced * body.mass()) * rigid.GetWorld()->GetGravity(),
                     rigid.GetPosition() + b2Vec2(static_cast<float>(center.x), static_cast<float>(center.y)),
                     false);

    constexpr double drag = 3; // of its speed that a floating body loses in a second
    const auto kept = static_cast<float>(1 / (1 + drag * displaced * seconds));
    rigid.SetLinearVelocity(kept * rigid.GetLinearVelocity());
    rigid.SetAngularVelocity(kept * rigid.GetAngularVelocity());
}

} // namespace scarp
