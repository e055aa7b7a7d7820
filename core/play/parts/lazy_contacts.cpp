#include "core/play/parts/lazy_contacts.h"

#include "core/physics/box2d_internals.h"
#include "core/play/parts/touching_pairs.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// What its proxies could cover after a step at its present velocity.
b2AABB reachInStep(const Body& body, float seconds) {
    const b2Body& rigid = *body.rigid.body;
    b2Vec2 travel = seconds * rigid.GetLinearVelocity();
    if (travel.Length() > maxTravelPerStep()) {
        travel *= maxTravelPerStep() / travel.Length();
    }
    travel *= 1 + proxyLookahead();
    b2AABB reach = body.parts.boundsAt(rigid.GetTransform());
    reach.Combine({reach.lowerBound + travel, reach.upperBound + travel});
    return grownBy(reach, proxyMargin());
}

bool isCrowded(const Body& body, std::span<b2Fixture* const> near) {
    const auto still = std::ranges::count_if(
        near, [](const b2Fixture* fixture) { return fixture->GetBody()->GetType() == b2_staticBody; });
    return still * body.parts.count() > LazyContacts::maxEagerContacts;
}

} // namespace

class LazyContacts::PairFilter final : public b2ContactFilter {
public:
    bool admitsLazy = false;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return (admitsLazy || (!isLazyFixture(*a) && !isLazyFixture(*b))) && filtersAllow(*a, *b);
    }
};

LazyContacts::LazyContacts(b2World& world, const TerrainPhysics& terrain, Bodies& bodies)
    : world_(world), terrain_(terrain), bodies_(bodies), filter_(std::make_unique<PairFilter>()) {
    world_.SetContactFilter(filter_.get());
}

LazyContacts::~LazyContacts() {
    world_.SetContactFilter(nullptr);
}

void LazyContacts::admit(Body& body) {
    if (!body.moves()) {
        body.parts.makeAllFixtures();
        return;
    }
    std::vector<b2Fixture*> near;
    findFixtures(world_, reachInStep(body, 0), near);
    // The player's parts are circles in a row, which meet little but the same wall.
    const bool manyParts = body.parts.count() > maxEagerParts && body.role != Body::Role::Player;
    if (manyParts || isCrowded(body, near)) {
        body.parts.makeLazy();
    } else {
        body.parts.makeAllFixtures();
    }
}

void LazyContacts::update(std::span<Body* const> movers, float seconds) {
    std::vector<Body*> awake;
    std::vector<b2Fixture*> near;
    bool anyLazy = false;
    for (Body* body : movers) {
        if (body->moves() && body->isAwake() && body->rigid.body->IsEnabled()) {
            awake.push_back(body);
            if (!body->parts.isLazy()) {
                findFixtures(world_, reachInStep(*body, seconds), near);
                if (isCrowded(*body, near)) {
                    body->parts.makeLazy();
                }
            }
        }
        anyLazy = anyLazy || body->parts.isLazy();
    }
    if (!anyLazy) {
        return;
    }

    // A lazy body that sleeps looks for no contacts, so a platform would pass through it.
    for (const Body* body : movers) {
        if (body->isKinematic() && (body->velocity() != Point() || body->angularVelocity() != 0)) {
            wakeBodiesIn(world_, reachInStep(*body, seconds));
        }
    }

    const ContactChanges changes = findContactChanges(world_, terrain_, bodies_, movers);
    for (b2Contact* contact : changes.ended) {
        destroyContact(world_, *contact);
    }
    filter_->admitsLazy = true;
    for (const PartPair& pair : changes.begun) {
        b2Fixture& other =
            pair.otherBody != nullptr ? pair.otherBody->parts.fixture(pair.otherPart) : *pair.otherFixture;
        addContact(world_, other, pair.body->parts.fixture(pair.part));
    }
    filter_->admitsLazy = false;
    for (Body* body : awake) {
        if (body->parts.isLazy()) {
            body->parts.dropIdleFixtures();
        }
    }
}

void LazyContacts::reveal(const Rectangle& area) {
    const Scale scale = terrain_.scale();
    const b2AABB box = {scale.toMeters(area.corner), scale.toMeters(area.corner + area.size())};
    std::vector<b2Fixture*> near;
    findFixtures(world_, box, near);
    std::vector<int> parts;
    for (Body* body : moversAmong(near, bodies_)) {
        const b2Transform worldInBody =
            b2MulT(body->rigid.body->GetTransform(), b2Transform({0, 0}, b2Rot(0)));
        body->parts.tree().findNear(box, worldInBody, 0, parts);
        for (const int part : parts) {
            body->parts.fixture(part);
        }
    }
}

} // namespace scarp
