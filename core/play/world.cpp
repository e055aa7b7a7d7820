#include "core/play/world.h"

#include "core/physics/box2d_internals.h"
#include "core/play/machines/box2d_joints.h"
#include "core/play/parts/sweep.h"

#include <box2d/box2d.h>

#include <numeric>
#include <utility>

namespace scarp {
namespace {

void holdOrRelease(Body& body, bool hasGround) {
    b2Body& rigid = *body.rigid.body;
    if (!hasGround) {
        if (!body.waiting) {
            const b2Vec2 velocity = rigid.GetLinearVelocity();
            body.waiting = {velocity.x, velocity.y, rigid.GetAngularVelocity()};
        }
        rigid.SetAwake(false);
    } else if (body.waiting) {
        rigid.SetAwake(true);
        rigid.SetLinearVelocity({body.waiting->x, body.waiting->y});
        rigid.SetAngularVelocity(body.waiting->angular);
        body.waiting.reset();
    }
}

} // namespace

class World::Listener final : public b2ContactListener {
public:
    explicit Listener(World& world) : world_(world) {}

    b2ContactListener* games = nullptr; ///< which hears all that this does, afterwards

    void BeginContact(b2Contact* contact) override {
        if (games != nullptr) {
            games->BeginContact(contact);
        }
    }

    void EndContact(b2Contact* contact) override {
        if (games != nullptr) {
            games->EndContact(contact);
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
        if (games != nullptr) {
            games->PreSolve(contact, old);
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
        if (games != nullptr) {
            games->PostSolve(contact, impulse);
        }
    }

    void endStep() {
        for (b2Contact* contact : skipped_) {
            contact->SetEnabled(true);
        }
        skipped_.clear();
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
    std::vector<b2Contact*> skipped_; // by this step's continuous collision
};

World::World(b2World* games, std::optional<GroundDemand> demand)
    : own_(games == nullptr ? std::make_unique<b2World>(b2Vec2(0, 0)) : nullptr),
      world_(own_ ? own_.get() : games), listener_(std::make_unique<Listener>(*this)),
      demand_(std::move(demand)), terrain_(*world_, own_ ? limits::fixtures : INT64_MAX,
                                           own_ ? streaming::Rule::Editor : streaming::Rule::Game),
      walls_(*world_) {
    if (own_) {
        lazyContacts_.emplace(*world_, terrain_, bodies_);
    }
}

World::~World() {
    while (!own_ && !bodies_.empty()) {
        remove(bodies_.rbegin()->first);
    }
    if (!own_ && backdrop_ != nullptr) {
        world_->DestroyBody(backdrop_);
    }
}

PhysicsChanges World::sync(const Level& level, FrameProfile* profile, std::optional<PixelRect> view,
                           int steps) {
    const Float2 pull = toFloats(flat_ ? Point() : level.settings.gravity);
    const b2Vec2 gravity(pull.x, pull.y);
    if (own_ && gravity != world_->GetGravity()) {
        world_->SetGravity(gravity);
        for (const auto& [serial, body] : bodies_) {
            body.rigid.body->SetAwake(true);
        }
    }
    solidLayers_.clear();
    for (const Layer& layer : level.layers) {
        if (layer.solid) {
            solidLayers_.push_back(layer.id);
        }
    }
    walls_.sync(level);
    hasJoints_ = !level.joints.empty();
    if (demand_) {
        return terrain_.sync(level, profile, demand_->areasIn(*world_, {level.settings.pixelsPerMeter}));
    }
    if (!own_ || !view || (!isStreamed() && !streaming::isStreamed(level.layout))) {
        return terrain_.sync(level, profile);
    }
    const std::vector<Body*> movers = moversByUrgency();
    std::vector<PixelRect> areas;
    areas.reserve(movers.size() + 1);
    for (const Body* body : movers) {
        areas.push_back(reachOf(*body->rigid.body, body->rigid.radius + feelerPixels, body->scale, steps));
    }
    areas.push_back(*view);
    PhysicsChanges changes = terrain_.sync(level, profile, areas);
    const ActiveRegion& activeRegion = terrain_.colliders().activeRegion();
    for (std::size_t i = 0; i < movers.size(); ++i) {
        holdOrRelease(*movers[i], activeRegion.holdsAll(level.layout.chunksTouching(areas[i])));
    }
    return changes;
}

void World::keep(std::vector<PixelRect> areas) {
    if (demand_) {
        demand_->kept = std::move(areas);
    }
}

/// The nearest to the player first, or without one the newest.
std::vector<Body*> World::moversByUrgency() {
    std::vector<Body*> movers;
    std::ranges::copy_if(movers_, std::back_inserter(movers), &Body::moves);
    std::ranges::reverse(movers);
    if (const auto player = std::ranges::find(movers, Body::Role::Player, &Body::role);
        player != movers.end()) {
        const b2Vec2 from = (*player)->rigid.body->GetPosition();
        std::ranges::stable_sort(movers, {}, [&](const Body* body) {
            return b2DistanceSquared(from, body->rigid.body->GetPosition());
        });
    }
    return movers;
}

Body& World::add(Body body, b2BodyDef definition, std::span<const RigidPart> parts) {
    body.serial = ++lastSerial_;
    body.scale = terrain_.scale();
    definition.userData.pointer = static_cast<std::uintptr_t>(body.serial);
    body.rigid = makeRigidBody(*world_, body.scale, definition, parts);
    body.parts = BodyParts(body.rigid, body.scale, parts);
    if (lazyContacts_) {
        lazyContacts_->admit(body);
    } else {
        body.parts.makeAllFixtures();
    }
    body.earlier = body.pose();
    Body& added = bodies_.emplace(lastSerial_, std::move(body)).first->second;
    if (definition.type != b2_staticBody) {
        movers_.push_back(&added);
    }
    if (added.role == Body::Role::Authored) {
        authored_[added.object.id] = added.serial;
    }
    return added;
}

Body& World::add(Body::Role role, const Object& object, std::span<const RigidPart> parts) {
    const Scale scale = terrain_.scale();
    b2BodyDef definition;
    definition.position = scale.toMeters(object.center());
    definition.angle = toRadians(object.angle);
    if (object.body == BodyType::Dynamic) {
        definition.type = b2_dynamicBody;
        definition.linearVelocity = scale.toMeters(object.velocity);
        definition.fixedRotation = object.fixedRotation;
        definition.bullet = object.bullet;
    } else if (object.body == BodyType::Kinematic) {
        definition.type = b2_kinematicBody;
    }
    return add({0, role, object}, definition, parts);
}

void World::remove(Serial serial) {
    const auto node = bodies_.extract(serial);
    if (!node) {
        return;
    }
    const Body& body = node.mapped();
    if (body.rigid.body->GetType() != b2_staticBody) {
        movers_.erase(std::ranges::lower_bound(movers_, serial, {}, &Body::serial));
    }
    if (body.role == Body::Role::Authored) {
        authored_.erase(body.object.id);
        absent_.insert(body.object.id);
    }
    world_->DestroyBody(body.rigid.body);
}

Body* World::findAuthored(const std::string& id) {
    const auto found = authored_.find(id);
    return found != authored_.end() ? find(found->second) : nullptr;
}

void World::setPresent(const Body& body, bool present) {
    b2Body& rigid = *body.rigid.body;
    if (rigid.IsEnabled() == present) {
        return;
    }
    rigid.SetEnabled(present);
    wakeBodiesIn(*world_, body.parts.boundsAt(rigid.GetTransform()));
    for (const b2JointEdge* edge = rigid.GetJointList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
    if (present) {
        absent_.erase(body.object.id);
    } else {
        absent_.insert(body.object.id);
    }
}

const Body* World::find(Serial serial) const {
    const auto found = bodies_.find(serial);
    return found != bodies_.end() ? &found->second : nullptr;
}

Body* World::find(Serial serial) {
    const auto found = bodies_.find(serial);
    return found != bodies_.end() ? &found->second : nullptr;
}

const Body* World::find(b2Body& rigid) const {
    // A guest's user data is the game's, and may be any number.
    const Body* body = find(static_cast<Serial>(rigid.GetUserData().pointer));
    return body != nullptr && body->rigid.body == &rigid ? body : nullptr;
}

bool World::owns(b2Body& rigid) const {
    return find(rigid) != nullptr || &rigid == backdrop_ || &rigid == walls_.body() ||
           (rigid.GetFixtureList() != nullptr && terrain_.surfaceOf(*rigid.GetFixtureList()));
}

std::vector<b2Body*> World::movingGuests() const {
    std::vector<b2Body*> guests;
    for (b2Body* body = own_ ? nullptr : world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetType() == b2_dynamicBody && body->IsEnabled() && body->GetFixtureList() != nullptr &&
            find(*body) == nullptr) {
            guests.push_back(body);
        }
    }
    return guests;
}

b2Body* World::findGuest(Serial serial) const {
    const auto found = guests_.find(serial);
    return found != guests_.end() ? found->second : nullptr;
}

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

b2Body& World::backdrop() {
    if (backdrop_ == nullptr) {
        const b2BodyDef still;
        backdrop_ = world_->CreateBody(&still);
    }
    return *backdrop_;
}

void World::revealBodiesIn(const Rectangle& area) {
    if (lazyContacts_) {
        lazyContacts_->reveal(area);
    }
}

std::int64_t World::waiting() const {
    return std::ranges::count_if(movers_, [](const Body* body) { return body->waiting.has_value(); });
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
    listener_->games = world_->GetContactManager().m_contactListener;
    world_->SetContactListener(listener_.get());
    // Each pass of the solver only carries a load one link further along a chain.
    world_->Step(static_cast<float>(stepSeconds), hasJoints_ ? 24 : 8, hasJoints_ ? 8 : 3);
    world_->SetContactListener(listener_->games);
    overflow_.recover();
    listener_->endStep();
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

void World::joinPlayersGroup(const Body& body) {
    for (b2Fixture* fixture = body.rigid.body->GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        b2Filter filter;
        filter.groupIndex = -1;
        fixture->SetFilterData(filter);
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
