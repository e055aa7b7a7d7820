#include "core/play/world.h"

#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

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

World::World(b2World* games, std::optional<GroundDemand> demand)
    : own_(games == nullptr ? std::make_unique<b2World>(b2Vec2(0, 0)) : nullptr),
      world_(own_ ? own_.get() : games), demand_(std::move(demand)),
      terrain_(*world_, own_ ? limits::fixtures : INT64_MAX,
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

void World::joinPlayersGroup(const Body& body) {
    for (b2Fixture* fixture = body.rigid.body->GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        b2Filter filter;
        filter.groupIndex = -1;
        fixture->SetFilterData(filter);
    }
}

} // namespace scarp
