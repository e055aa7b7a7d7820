#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// The proxies that wait for the broadphase's next search.
struct MoveBuffer {
    b2DynamicTree* tree = nullptr;
    std::span<const int32> proxies;
    int32* count = nullptr;
};

} // namespace
} // namespace scarp

/// The move buffer is private, and only a specialisation of one of the class's templates can reach it.
template <>
void b2BroadPhase::UpdatePairs(scarp::MoveBuffer* callback) {
    *callback = {&m_tree, {m_moveBuffer, static_cast<std::size_t>(m_moveCount)}, &m_moveCount};
}

namespace scarp {
namespace {

b2ContactManager& contactManagerOf(b2World& world) {
    return const_cast<b2ContactManager&>(world.GetContactManager());
}

b2Body& bodyOfProxy(const b2DynamicTree& tree, int32 proxy) {
    return *static_cast<b2FixtureProxy*>(tree.GetUserData(proxy))->fixture->GetBody();
}

/// Collects the proxies that are not static, and gives up where Box2D's own search would be quicker.
struct MoverSearch {
    const b2DynamicTree& tree;
    std::size_t visitsLeft;
    std::array<int32, 64> movers = {};
    std::size_t found = 0;

    [[nodiscard]] bool gaveUp() const { return visitsLeft == 0 || found == movers.size(); }

    bool QueryCallback(int32 proxy) { // NOLINT(readability-identifier-naming): Box2D's name
        if (bodyOfProxy(tree, proxy).GetType() != b2_staticBody) {
            movers[found++] = proxy;
        }
        --visitsLeft;
        return !gaveUp();
    }
};

} // namespace

void findNewContacts(b2World& world) {
    contactManagerOf(world).FindNewContacts();
}

void admitStaticFixtures(b2World& world, const std::optional<b2AABB>& changed) {
    b2ContactManager& contacts = contactManagerOf(world);
    MoveBuffer waiting;
    contacts.m_broadPhase.UpdatePairs(&waiting);
    b2DynamicTree& tree = *waiting.tree;

    b2AABB bounds = changed.value_or(b2AABB{{b2_maxFloat, b2_maxFloat}, {-b2_maxFloat, -b2_maxFloat}});
    const bool allStatic = std::ranges::all_of(waiting.proxies, [&](int32 proxy) {
        if (proxy == b2BroadPhase::e_nullProxy) {
            return false;
        }
        bounds.Combine(tree.GetFatAABB(proxy));
        return bodyOfProxy(tree, proxy).GetType() == b2_staticBody;
    });
    MoverSearch search = {tree, 64 + 16 * waiting.proxies.size()};
    if (allStatic) {
        tree.Query(&search, bounds);
    }
    if (!allStatic || search.gaveUp()) {
        findNewContacts(world);
        if (changed) {
            wakeBodiesIn(world, *changed);
        }
        return;
    }

    // The game's contact filter may add to the buffer, so it is emptied before that is called.
    const std::span<const int32> movers = std::span(search.movers).first(search.found);
    std::vector<std::pair<int32, int32>> pairs;
    for (const int32 proxy : waiting.proxies) {
        tree.ClearMoved(proxy);
        for (const int32 mover : movers) {
            if (b2TestOverlap(tree.GetFatAABB(proxy), tree.GetFatAABB(mover))) {
                pairs.emplace_back(std::minmax(proxy, mover));
            }
        }
    }
    *waiting.count = 0;
    for (const auto& [a, b] : pairs) {
        contacts.AddPair(tree.GetUserData(a), tree.GetUserData(b));
    }
    for (const int32 mover : movers) {
        if (changed && b2TestOverlap(tree.GetFatAABB(mover), *changed)) {
            bodyOfProxy(tree, mover).SetAwake(true);
        }
    }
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
    contactManagerOf(world).AddPair(&proxyA, &proxyB);
}

void destroyContact(b2World& world, b2Contact& contact) {
    contactManagerOf(world).Destroy(&contact);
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
