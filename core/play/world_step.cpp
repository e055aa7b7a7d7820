// A World's step, and the events that its contacts become.

#include "core/physics/box2d_internals.h"
#include "core/play/machines/box2d_joints.h"
#include "core/play/parts/sweep.h"
#include "core/play/world.h"

#include <box2d/box2d.h>

#include <numeric>
#include <utility>

namespace scarp {

/// Takes the place of the Box2D world's contact listener for as long as it lives.
class World::Listener final : public b2ContactListener {
public:
    explicit Listener(World& world)
        : world_(world), games_(world.box2d().GetContactManager().m_contactListener) {
        world_.box2d().SetContactListener(this);
    }

    ~Listener() override {
        world_.box2d().SetContactListener(games_);
        for (b2Contact* contact : skipped_) {
            contact->SetEnabled(true);
        }
    }

    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    void BeginContact(b2Contact* contact) override {
        if (games_ != nullptr) {
            games_->BeginContact(contact);
        }
    }

    void EndContact(b2Contact* contact) override {
        if (games_ != nullptr) {
            games_->EndContact(contact);
        }
    }

    void PreSolve(b2Contact* contact, const b2Manifold* old) override {
        if (world_.own_ || bodyOf(*contact->GetFixtureA()) != nullptr ||
            bodyOf(*contact->GetFixtureB()) != nullptr) {
            limitBounce(*contact, *old);
        }
        const auto isOurs = [&](b2Body& body) { return world_.own_ || world_.owns(body); };
        contact->SetEnabled(!world_.terrain_.passesThrough(*contact) && !isPlayerOnOneWay(*contact) &&
                            !(world_.hasJoints_ && isInClearance(*contact, world_.terrain_, isOurs)));
        if (games_ != nullptr) {
            games_->PreSolve(contact, old);
        }
        if (contact->IsEnabled() && !wasPushing(*old)) {
            noteImpact(*contact);
        }
    }

    /// A fast body can hit and leave within one step, so its contact would not be in the list afterwards.
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        world_.record(*contact, std::accumulate(impulse->normalImpulses,
                                                impulse->normalImpulses + impulse->count, 0.0));
        if (world_.lazyContacts_ &&
            (isLazyFixture(*contact->GetFixtureA()) || isLazyFixture(*contact->GetFixtureB()))) {
            skipContinuousCollision(*contact);
            skipped_.push_back(contact);
        }
        if (games_ != nullptr) {
            games_->PostSolve(contact, impulse);
        }
    }

private:
    /// A body that is wedged against bouncy ground is asked to bounce off both sides at once. Box2D then
    /// doubles its impulses in every step until they overflow. So only a contact that was not already pushing
    /// may bounce, and an impulse that no real hit could need is not carried over.
    static void limitBounce(b2Contact& contact, const b2Manifold& old) {
        if (wasPushing(old)) {
            contact.SetRestitution(0);
        } else {
            contact.ResetRestitution();
        }
        constexpr float impossibleSpeed = 1000; // m/s
        const float mass = std::max(contact.GetFixtureA()->GetBody()->GetMass(),
                                    contact.GetFixtureB()->GetBody()->GetMass());
        dropImpulsesAbove(contact, impossibleSpeed * mass);
    }

    void noteImpact(b2Contact& contact) {
        for (b2Fixture* fixture : {contact.GetFixtureA(), contact.GetFixtureB()}) {
            if (const Body* body = bodyOf(*fixture);
                body != nullptr && body->object.behaviour.kind == BehaviourKind::Explosive) {
                world_.impacts_.push_back(
                    {body->serial, body->scale.pixelsPerMeter * closingSpeedOf(contact)});
            }
        }
    }

    /// Metres a second along the normal.
    static float closingSpeedOf(b2Contact& contact) {
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        const auto velocityOf = [&](const b2Fixture* fixture) {
            return fixture->GetBody()->GetLinearVelocityFromWorldPoint(manifold.points[0]);
        };
        return b2Dot(velocityOf(contact.GetFixtureA()) - velocityOf(contact.GetFixtureB()), manifold.normal);
    }

    /// It is the player's legs that stand on those.
    [[nodiscard]] bool isPlayerOnOneWay(b2Contact& contact) const {
        b2Fixture& a = *contact.GetFixtureA();
        b2Fixture& b = *contact.GetFixtureB();
        return (world_.terrain_.isOneWay(a) && isPlayer(b)) || (world_.terrain_.isOneWay(b) && isPlayer(a));
    }

    [[nodiscard]] bool isPlayer(b2Fixture& fixture) const {
        const Body* body = bodyOf(fixture);
        return body != nullptr && body->role == Body::Role::Player;
    }

    [[nodiscard]] const Body* bodyOf(b2Fixture& fixture) const { return world_.find(*fixture.GetBody()); }

    World& world_;
    b2ContactListener* games_;        // which hears all that this does, afterwards
    std::vector<b2Contact*> skipped_; // by this step's continuous collision
};

/// Box2D tells nobody that a body is destroyed.
void World::forgetLostGuests() {
    const std::map<const b2Body*, Serial> known = std::exchange(guestSerials_, {});
    guests_.clear();
    for (b2Body* body = known.empty() ? nullptr : world_->GetBodyList(); body != nullptr;
         body = body->GetNext()) {
        if (const auto found = known.find(body); found != known.end() && !owns(*body)) {
            guestSerials_.insert(*found);
            guests_.emplace(found->second, body);
        }
    }
}

void World::step() {
    impacts_.clear();
    for (Body* body : movers_) {
        body->earlier = body->pose();
        if (flat_ && body->role != Body::Role::Player && !body->rigid.body->IsBullet()) {
            body->rigid.body->SetLinearDamping(2);
            body->rigid.body->SetAngularDamping(2);
        }
    }
    if (lazyContacts_) {
        lazyContacts_->update(movers_, static_cast<float>(stepSeconds));
    }
    forgetLostGuests();
    if (hasJoints_) {
        overflow_.remember(*world_);
    }
    {
        Listener listener(*this);
        // Each pass of the solver only carries a load one link further along a chain.
        world_->Step(static_cast<float>(stepSeconds), hasJoints_ ? 24 : 8, hasJoints_ ? 8 : 3);
    }
    overflow_.recover();
    for (Body* body : movers_) {
        // Moving a jointed body back would tear it from its joints.
        if (lazyContacts_ && body->moves() && body->isAwake() && (body->debris || !body->isJointed())) {
            sweepBody(*body, bodies_, terrain_);
        }
    }
    for (b2Contact* contact = world_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (contact->IsTouching() && contact->IsEnabled() && isSkippedBySolver(*contact)) {
            record(*contact, 0);
        }
    }
}

void World::noteOverlap(const Body& a, const Body& b) {
    const b2Body& first = *a.rigid.body;
    const b2Body& second = *b.rigid.body;
    if (!first.IsEnabled() || !second.IsEnabled() ||
        length(a.pose().at - b.pose().at) > a.rigid.radius + b.rigid.radius + 1) {
        return;
    }
    for (const b2Fixture* one = first.GetFixtureList(); one != nullptr; one = one->GetNext()) {
        for (const b2Fixture* other = second.GetFixtureList(); other != nullptr; other = other->GetNext()) {
            if (b2TestOverlap(one->GetShape(), 0, other->GetShape(), 0, first.GetTransform(),
                              second.GetTransform())) {
                events_.touch({0,
                               EventType::Enter,
                               a.object.id,
                               b.object.id,
                               a.serial,
                               b.serial,
                               b.pose().at,
                               {},
                               0,
                               true});
                return;
            }
        }
    }
}

std::pair<Serial, std::string> World::identify(b2Fixture& fixture) {
    if (const std::optional<Surface> surface = terrain_.surfaceOf(fixture)) {
        return identifyLayer(terrain_.solidLayerOf(*surface));
    }
    b2Body& rigid = *fixture.GetBody();
    if (const Body* body = find(rigid)) {
        return {body->serial, body->object.id};
    }
    if (&rigid == walls_.body()) {
        return {borderSerial, "border"};
    }
    const auto [guest, isNew] = guestSerials_.try_emplace(&rigid, lastGuest_);
    if (isNew) {
        guests_.emplace(lastGuest_++, &rigid);
    }
    return {guest->second, ""};
}

std::pair<Serial, std::string> World::identifyLayer(int solidLayer) const {
    return {serialOfLayer(solidLayer), solidLayers_[solidLayer]};
}

void World::record(b2Contact& contact, double impulse) {
    b2Fixture& a = *contact.GetFixtureA();
    b2Fixture& b = *contact.GetFixtureB();
    CollisionEvent event;
    std::tie(event.serialA, event.a) = identify(a);
    std::tie(event.serialB, event.b) = identify(b);
    event.impulse = impulse;
    event.sensor = a.IsSensor() || b.IsSensor();
    if (event.sensor || contact.GetManifold()->pointCount == 0) {
        const b2Fixture& moving = a.GetBody()->GetType() == b2_dynamicBody ? a : b;
        event.point = terrain_.scale().toPixels(moving.GetAABB(0).GetCenter());
    } else {
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        event.point = terrain_.scale().toPixels(
            0.5F * (manifold.points[0] + manifold.points[contact.GetManifold()->pointCount - 1]));
        event.normal = {manifold.normal.x, manifold.normal.y};
    }
    if (std::isfinite(event.impulse + length(event.point) + length(event.normal))) {
        events_.touch(std::move(event));
    }
}

} // namespace scarp
