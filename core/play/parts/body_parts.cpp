#include "core/play/parts/body_parts.h"

#include "core/physics/box2d_internals.h"
#include "core/play/parts/queries.h"

#include <box2d/box2d.h>

#include <utility>

namespace scarp {
namespace {

/// The user data of a lazy body's fixtures.
constexpr std::uintptr_t lazyMark = 1;

} // namespace

BodyParts::BodyParts(const RigidBody& rigid, Scale scale, std::span<const RigidPart> parts)
    : body_(rigid.body), radius_(scale.toMeters(rigid.radius) + b2_polygonRadius) {
    std::vector<b2AABB> boxes;
    for (const RigidPart& part : parts) {
        parts_.push_back({shapeOf(part, rigid.pivot, scale), static_cast<float>(part.friction),
                          static_cast<float>(part.restitution), part.sensor});
        boxes.push_back(localBounds(*parts_.back().shape));
    }
    tree_ = BoxTree(boxes);
}

void BodyParts::makeAllFixtures() {
    for (int part = 0; part < count(); ++part) {
        fixture(part);
    }
}

void BodyParts::makeLazy() {
    const b2AABB bounds = tree_.bounds();
    b2PolygonShape box;
    box.SetAsBox(bounds.GetExtents().x, bounds.GetExtents().y, bounds.GetCenter(), 0);
    b2FixtureDef definition;
    definition.shape = &box;
    definition.isSensor = true;
    definition.userData.pointer = lazyMark;
    for (Part& part : parts_) {
        if (part.fixture != nullptr) {
            definition.filter = part.fixture->GetFilterData();
            destroyFixtureKeepingMass(*std::exchange(part.fixture, nullptr));
        }
    }
    envelope_ = body_->CreateFixture(&definition);
}

b2AABB BodyParts::boundsAt(const b2Transform& place) const {
    const b2AABB local = tree_.bounds();
    const b2Vec2 center = b2Mul(place, local.GetCenter());
    const b2Vec2 half =
        local.GetExtents().x * b2Abs(place.q.GetXAxis()) + local.GetExtents().y * b2Abs(place.q.GetYAxis());
    const b2Vec2 radius = {radius_, radius_};
    return {b2Max(center - half, place.p - radius), b2Min(center + half, place.p + radius)};
}

b2Fixture& BodyParts::fixture(int part) {
    Part& own = parts_[part];
    if (own.fixture == nullptr) {
        b2FixtureDef definition; // with no density: see setMass()
        definition.shape = own.shape.get();
        definition.friction = own.friction;
        definition.restitution = own.restitution;
        definition.isSensor = own.sensor;
        if (isLazy()) {
            definition.filter = envelope_->GetFilterData();
            definition.userData.pointer = lazyMark;
        }
        own.fixture = body_->CreateFixture(&definition);
    }
    return *own.fixture;
}

void BodyParts::dropIdleFixtures() {
    std::vector<const b2Fixture*> busy;
    for (const b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Fixture* a = edge->contact->GetFixtureA();
        busy.push_back(a->GetBody() == body_ ? a : edge->contact->GetFixtureB());
    }
    for (Part& part : parts_) {
        if (part.fixture != nullptr && std::find(busy.begin(), busy.end(), part.fixture) == busy.end()) {
            destroyFixtureKeepingMass(*std::exchange(part.fixture, nullptr));
        }
    }
}

bool isLazyFixture(const b2Fixture& fixture) {
    return fixture.GetBody()->GetType() == b2_dynamicBody && userDataOf(fixture) == lazyMark;
}

} // namespace scarp
