#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

namespace scarp {

void findNewContacts(b2World& world) {
    const_cast<b2ContactManager&>(world.GetContactManager()).FindNewContacts();
}

float proxyMargin() {
    return b2_aabbExtension;
}

float proxyLookahead() {
    return b2_aabbMultiplier;
}

bool proxyEncloses(const b2Fixture& fixture, const b2AABB& bounds) {
    const b2AABB& box = fixture.GetAABB(0);
    const b2Vec2 margin = {proxyMargin(), proxyMargin()};
    const b2Vec2 slack =
        b2Min(bounds.lowerBound - (box.lowerBound - margin), box.upperBound + margin - bounds.upperBound);
    return b2Min(slack.x, slack.y) >= 0;
}

void wakeBodiesIn(b2World& world, const b2AABB& bounds) {
    struct Waker : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            fixture->GetBody()->SetAwake(true);
            return true;
        }
    };
    Waker waker;
    world.QueryAABB(&waker, bounds);
}

void reshapeEdge(b2Fixture& fixture, const b2EdgeShape& shape) {
    static_cast<b2EdgeShape&>(*fixture.GetShape()) = shape;
    for (b2ContactEdge* link = fixture.GetBody()->GetContactList(); link != nullptr; link = link->next) {
        const b2Contact& contact = *link->contact;
        if (contact.IsTouching() &&
            (contact.GetFixtureA() == &fixture || contact.GetFixtureB() == &fixture)) {
            link->other->SetAwake(true);
        }
    }
}

void setGhostVertices(b2Fixture& fixture, b2Vec2 before, b2Vec2 after) {
    auto& shape = static_cast<b2EdgeShape&>(*fixture.GetShape());
    shape.m_vertex0 = before;
    shape.m_vertex3 = after;
}

b2PolygonShape polygonShape(std::span<const Point> corners, Point centroid, Scale scale) {
    b2PolygonShape shape;
    shape.m_count = static_cast<int32>(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point side = corners[(i + 1) % corners.size()] - corners[i];
        const Point normal = Point{side.y, -side.x} / length(side);
        shape.m_vertices[i] = scale.toMeters(corners[i]);
        shape.m_normals[i] = {static_cast<float>(normal.x), static_cast<float>(normal.y)};
    }
    shape.m_centroid = scale.toMeters(centroid);
    return shape;
}

bool suitsBox2d(std::span<const Point> corners, double pixelsPerMeter) {
    std::vector<Point> kept;
    for (const Point corner : corners) {
        const auto isWelded = [&](Point other) {
            return length(corner - other) / pixelsPerMeter < 0.5 * b2_linearSlop;
        };
        if (std::ranges::none_of(kept, isWelded)) {
            kept.push_back(corner);
        }
    }
    double area = 0;
    for (std::size_t i = 2; i < kept.size(); ++i) {
        area += cross(kept[i - 1] - kept[0], kept[i] - kept[0]) / 2;
    }
    return area / pixelsPerMeter / pixelsPerMeter > b2_epsilon;
}

void setMass(b2Body& body, const b2MassData& mass) {
    body.SetMassData(&mass);
}

void destroyFixtureKeepingMass(b2Fixture& fixture) {
    b2Body& body = *fixture.GetBody();
    b2MassData mass;
    body.GetMassData(&mass);
    body.DestroyFixture(&fixture);
    setMass(body, mass);
}

float maxTravelPerStep() {
    return b2_maxTranslation;
}

std::uintptr_t userDataOf(const b2Fixture& fixture) {
    return const_cast<b2Fixture&>(fixture).GetUserData().pointer;
}

void addContact(b2World& world, b2Fixture& a, b2Fixture& b) {
    b2FixtureProxy proxyA = {{}, &a, 0, b2BroadPhase::e_nullProxy};
    b2FixtureProxy proxyB = {{}, &b, 0, b2BroadPhase::e_nullProxy};
    const_cast<b2ContactManager&>(world.GetContactManager()).AddPair(&proxyA, &proxyB);
}

void destroyContact(b2World& world, b2Contact& contact) {
    const_cast<b2ContactManager&>(world.GetContactManager()).Destroy(&contact);
}

void skipContinuousCollision(b2Contact& contact) {
    contact.SetEnabled(false);
}

bool wasPushing(const b2Manifold& old) {
    return std::any_of(old.points, old.points + old.pointCount,
                       [](const b2ManifoldPoint& point) { return point.normalImpulse > 0; });
}

void dropImpulsesAbove(b2Contact& contact, float most) {
    b2Manifold& manifold = *contact.GetManifold();
    for (b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
        if (point.normalImpulse > most || !b2IsValid(point.normalImpulse + point.tangentImpulse)) {
            point.normalImpulse = 0;
            point.tangentImpulse = 0;
        }
    }
}

bool isSkippedBySolver(const b2Contact& contact) {
    const b2Fixture& a = *contact.GetFixtureA();
    const b2Fixture& b = *contact.GetFixtureB();
    const bool asleep = !a.GetBody()->IsAwake() && !b.GetBody()->IsAwake();
    return a.IsSensor() || b.IsSensor() || asleep;
}

} // namespace scarp
