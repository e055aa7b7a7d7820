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

    void PreSolve(b2Contact* contact, const b2Manifold* old) override {
        limitBounce(*contact, *old);
        contact->SetEnabled(!world_.terrain_.passesThrough(*contact) && !isPlayerOnOneWay(*contact) &&
                            !(world_.hasJoints_ && isInClearance(*contact, world_.terrain_)));
        if (contact->IsEnabled() && !wasPushing(*old)) {
            noteImpact(*contact);
        }
    }

    /// A fast body can hit and leave within one step, so its contact would not be in the list afterwards.
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        world_.record(*contact, std::accumulate(impulse->normalImpulses,
                                                impulse->normalImpulses + impulse->count, 0.0));
        if (isLazyFixture(*contact->GetFixtureA()) || isLazyFixture(*contact->GetFixtureB())) {
            skipContinuousCollision(*contact);
            skipped_.push_back(contact);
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
            if (const Body* body = world_.find(serialOf(*fixture));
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
        return world_.find(serialOf(fixture))->role == Body::Role::Player;
    }

    World& world_;
    std::vector<b2Contact*> skipped_; // by this step's continuous collision
};

World::World()
    : world_(std::make_unique<b2World>(b2Vec2(0, 0))), listener_(std::make_unique<Listener>(*this)),
      terrain_(*world_), walls_(*world_), lazyContacts_(*world_, terrain_, bodies_) {
    world_->SetContactListener(listener_.get());
}

World::~World() = default;

PhysicsChanges World::sync(const Level& level, FrameProfile* profile, std::optional<PixelRect> view,
                           int steps) {
    const Float2 pull = toFloats(flat_ ? Point() : level.settings.gravity);
    const b2Vec2 gravity(pull.x, pull.y);
    if (gravity != world_->GetGravity()) {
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
    const bool wasStreamed = !terrain_.colliders().activeRegion().isOnEverything();
    if (!view || (!wasStreamed && !ActiveRegion::isStreamed(level.layout))) {
        return terrain_.sync(level, profile);
    }
    const std::vector<Body*> movers = moversByUrgency();
    std::vector<PixelRect> areas;
    areas.reserve(movers.size() + 1);
    for (const Body* body : movers) {
        areas.push_back(reachOf(*body->rigid.body, body->rigid.radius, body->scale, steps));
    }
    areas.push_back(*view);
    PhysicsChanges changes = terrain_.sync(level, profile, areas);
    const ActiveRegion& activeRegion = terrain_.colliders().activeRegion();
    for (std::size_t i = 0; i < movers.size(); ++i) {
        holdOrRelease(*movers[i], activeRegion.holdsAll(level.layout.chunksTouching(areas[i])));
    }
    return changes;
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
    lazyContacts_.admit(body);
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
    lazyContacts_.update(movers_, static_cast<float>(stepSeconds));
    if (hasJoints_) {
        overflow_.remember(*world_);
    }
    // Each pass of the solver only carries a load one link further along a chain.
    world_->Step(static_cast<float>(stepSeconds), hasJoints_ ? 24 : 8, hasJoints_ ? 8 : 3);
    overflow_.recover();
    listener_->endStep();
    for (Body* body : movers_) {
        // Moving a jointed body back would tear it from its joints.
        if (body->moves() && body->isAwake() && (body->debris || !body->isJointed())) {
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

std::pair<Serial, std::string> World::identify(b2Fixture& fixture) const {
    if (const std::optional<Surface> surface = terrain_.surfaceOf(fixture)) {
        return identifyLayer(terrain_.solidLayerOf(*surface));
    }
    const auto found = bodies_.find(serialOf(fixture));
    if (found == bodies_.end()) {
        return {borderSerial, "border"};
    }
    return {found->first, found->second.object.id};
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
