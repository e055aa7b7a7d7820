#include "core/play/parts/queries.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// In the order that Box2D takes them: an edge before a polygon, and a polygon before a circle.
std::optional<Touch> touchInOrder(const b2Shape& a, const b2Transform& placeA, const b2Shape& b,
                                  const b2Transform& placeB) {
    const auto asCircle = [](const b2Shape& shape) { return static_cast<const b2CircleShape*>(&shape); };
    const auto asPolygon = [](const b2Shape& shape) { return static_cast<const b2PolygonShape*>(&shape); };
    const auto asEdge = [](const b2Shape& shape) { return static_cast<const b2EdgeShape*>(&shape); };
    b2Manifold manifold;
    if (a.GetType() == b2Shape::e_circle) {
        b2CollideCircles(&manifold, asCircle(a), placeA, asCircle(b), placeB);
    } else if (a.GetType() == b2Shape::e_edge && b.GetType() == b2Shape::e_circle) {
        b2CollideEdgeAndCircle(&manifold, asEdge(a), placeA, asCircle(b), placeB);
    } else if (a.GetType() == b2Shape::e_edge) {
        b2CollideEdgeAndPolygon(&manifold, asEdge(a), placeA, asPolygon(b), placeB);
    } else if (b.GetType() == b2Shape::e_circle) {
        b2CollidePolygonAndCircle(&manifold, asPolygon(a), placeA, asCircle(b), placeB);
    } else {
        b2CollidePolygons(&manifold, asPolygon(a), placeA, asPolygon(b), placeB);
    }
    if (manifold.pointCount == 0) {
        return std::nullopt;
    }
    b2WorldManifold world;
    world.Initialize(&manifold, placeA, a.m_radius, placeB, b.m_radius);
    const int deepest = manifold.pointCount == 2 && world.separations[1] < world.separations[0] ? 1 : 0;
    const b2Vec2 middle = 0.5F * (world.points[0] + world.points[manifold.pointCount - 1]);
    return Touch{{middle.x, middle.y}, {world.normal.x, world.normal.y}, -world.separations[deepest]};
}

} // namespace

b2AABB localBounds(const b2Shape& shape) {
    b2Transform identity;
    identity.SetIdentity();
    b2AABB bounds;
    shape.ComputeAABB(&bounds, identity, 0);
    return bounds;
}

b2AABB grownBy(const b2AABB& box, float margin) {
    return {box.lowerBound - b2Vec2(margin, margin), box.upperBound + b2Vec2(margin, margin)};
}

void findFixtures(const b2World& world, const b2AABB& box, std::vector<b2Fixture*>& found) {
    struct Collector : b2QueryCallback {
        std::vector<b2Fixture*>* fixtures = nullptr;

        bool ReportFixture(b2Fixture* fixture) override {
            fixtures->push_back(fixture);
            return true;
        }
    };
    Collector collector;
    collector.fixtures = &found;
    found.clear();
    world.QueryAABB(&collector, box);
}

bool filtersAllow(b2Fixture& a, b2Fixture& b) {
    return b2ContactFilter().ShouldCollide(&a, &b);
}

std::optional<Touch> findTouch(const b2Shape& shape, const b2Transform& place, const b2Shape& other,
                               const b2Transform& otherPlace) {
    if (other.GetType() != b2Shape::e_circle || shape.GetType() == b2Shape::e_circle) {
        return touchInOrder(other, otherPlace, shape, place);
    }
    std::optional<Touch> touch = touchInOrder(shape, place, other, otherPlace);
    if (touch) {
        touch->normal = touch->normal * -1;
    }
    return touch;
}

} // namespace scarp
