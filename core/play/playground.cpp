#include "core/play/playground.h"

#include "core/base/sort_unique.h"
#include "core/level/machines/joint_ends.h"
#include "core/play/character_body.h"
#include "core/play/guests.h"
#include "core/sim/loose.h"
#include "core/sim/unbury.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include <unordered_map>
#include <utility>

namespace scarp {

Playground::Playground(Level level, b2World* games, FrameProfile* profile, std::optional<GroundDemand> demand)
    : level_(std::move(level)), profile_(profile), world_(games, std::move(demand)) {
    syncGround();
    world_.events().subscribe([this](const CollisionEvent& event) {
        if (event.type == EventType::Enter) {
            explosives_.onEnter(world_, event);
        }
    });
}

Playground::Playground(Level level, FrameProfile* profile) : Playground(std::move(level), nullptr, profile) {
    enableDebris();
    enableUnburying();
    addCharacter();
    addObjects();
}

void Playground::addCharacter() {
    if (!std::exchange(hasCharacter_, true) && spawn_) {
        addPlayer();
        retireOrUnburyBodies();
    }
}

void Playground::addObjects() {
    if (!std::exchange(hasObjects_, true)) {
        syncObjects({});
        syncMachines({});
        retireOrUnburyBodies();
    }
}

void Playground::sync(Level level, const std::optional<ChunkGrid>& held) {
    const Level before = std::exchange(level_, std::move(level));
    const ChunkGrid oldGround = held.value_or(world_.terrain().colliders().ground().chunks());
    syncGround();

    const Ground ground = world_.terrain().colliders().ground();
    if (makesDebris_ && (held || level_.layout == before.layout) && ground.chunks() != oldGround) {
        const std::vector<LooseGround> loose = [&] {
            const ScopedTimer timer(profile_, Stage::Edit);
            return detachLoose(level_, ground, oldGround);
        }();
        syncGround();
        for (const auto& [fragment, layer] : loose) {
            addDebris(fragment, level_.layers[layer].id, {}, {});
        }
    }
    if (hasObjects_ && level_.objects != before.objects) {
        syncObjects(before.objects);
    }
    if (hasObjects_ && (level_.objects != before.objects || level_.joints != before.joints)) {
        syncMachines(before);
    }
    joints_.checkHolds(level_);
    shredUprooted(before);
    retireOrUnburyBodies();
}

void Playground::keep(std::vector<PixelRect> areas) {
    world_.keep(std::move(areas));
    syncGround();
}

void Playground::syncGround() {
    const PhysicsChanges changes = world_.sync(level_, profile_);
    if (changes.cleared) {
        changes_ = {.cleared = true, .rebuilt = {}};
    } else if (!changes_.cleared && !changes.rebuilt.empty()) {
        changes_.rebuilt.insert(changes_.rebuilt.end(), changes.rebuilt.begin(), changes.rebuilt.end());
        sortUnique(changes_.rebuilt);
        changes_.streamed = changes_.streamed || changes.streamed;
    }
}

PhysicsChanges Playground::takeChanges() {
    return std::exchange(changes_, {});
}

void Playground::syncObjects(const SharedList<Object>& before) {
    const std::vector<Compound> old = compoundsOf(before);
    const std::vector<Compound> now = compoundsOf(level_.objects);
    std::unordered_map<std::string_view, const Compound*> stale;
    for (const Compound& compound : old) {
        stale.emplace(compound.base.id, &compound);
    }
    std::set<std::string> changed;
    for (const Compound& compound : now) {
        if (const auto found = stale.find(compound.base.id);
            found == stale.end() || *found->second != compound) {
            changed.insert(compound.base.id);
        }
    }
    // A part that went back to its start alone would tear its machine apart.
    addJointedBodies(level_, changed);
    std::vector<const Compound*> fresh;
    for (const Compound& compound : now) {
        if (changed.contains(compound.base.id)) {
            fresh.push_back(&compound);
        } else {
            stale.erase(compound.base.id);
        }
    }
    std::vector<Serial> gone;
    for (const auto& [serial, body] : world_.bodies()) {
        if (body.role == Body::Role::Authored && stale.contains(body.object.id)) {
            gone.push_back(serial);
        }
    }
    for (const Serial serial : gone) {
        world_.remove(serial);
    }
    switches_.forget([&](const std::string& id) { return stale.contains(id); });
    for (const Compound* compound : fresh) {
        const Object& object = compound->base;
        world_.forgetAbsence(object.id);
        std::erase(retired_, object.id);
        if (object.hasBody()) {
            addAuthored(*compound);
        } else if (object.kind == ObjectKind::Spawn && (!spawn_ || spawn_->id == object.id)) {
            spawn_ = object;
            if (hasCharacter_) {
                addPlayer();
            }
        }
    }
}

void Playground::addAuthored(const Compound& compound) {
    const auto combined =
        compound.modifiers.empty() ? nullptr : std::make_shared<const Tessellation>(tessellate(compound));
    if (const std::vector<RigidPart> parts = partsOf(compound.base, combined.get()); !parts.empty()) {
        Body& body = world_.add(Body::Role::Authored, compound.base, parts);
        body.modifiers = compound.modifiers;
        body.combined = combined;
        admitToMachines(body);
    }
}

void Playground::enterFlatland(const Object& camera) {
    world_.enterFlatland();
    syncGround();
    spawn_ = camera;
    spawn_->kind = ObjectKind::Camera;
    addPlayer();
    retireOrUnburyBodies();
}

Body& Playground::addToy(Object object) {
    keepFewerThan(Body::Role::Toy, maxToys);
    object.id = fmt::format("{}#{}", object.id, ++toys_);
    object.name = object.id;
    object.body = BodyType::Dynamic;
    return world_.add(Body::Role::Toy, object, partsOf(object));
}

void Playground::keepFewerThan(Body::Role role, std::size_t most) {
    const auto hasRole = [&](const auto& entry) { return entry.second.role == role; };
    if (world_.bodies().size() >= most &&
        std::cmp_greater_equal(std::ranges::count_if(world_.bodies(), hasRole), most)) {
        const Body& oldest = std::ranges::find_if(world_.bodies(), hasRole)->second;
        if (oldest.debris) {
            crumble(*oldest.debris, oldest.originPose());
        }
        world_.remove(oldest.serial);
    }
}

void Playground::spawn(Point at) {
    if (!spawn_) {
        spawn_ = newObject(ObjectKind::Spawn);
        spawn_->id = "player";
        spawn_->name = spawn_->id;
    }
    spawn_->shape = movedBy(spawn_->shape, at - spawn_->center());
    checkpoint_.clear();
    hasCharacter_ = true;
    addPlayer();
    retireOrUnburyBodies();
}

void Playground::addPlayer() {
    world_.remove(player_);
    const Controls held = character_ ? character_->controls() : Controls();
    const Point size = boxOf(spawn_->shape).size();
    const bool isDisc = spawn_->kind == ObjectKind::Camera;
    character_.emplace(isDisc ? Point{size.x, 1.5 * size.x} : size, spawn_->character);
    character_->steer({held.move, false});
    legs_ = {};
    Object object = *spawn_;
    object.body = BodyType::Dynamic;
    object.fixedRotation = true;
    object.angle = 0;
    const RigidPart disc = {
        .corners = {}, .circle = {{}, boxOf(object.shape).width / 2}, .density = 4, .friction = 0};
    const std::vector<RigidPart> parts = isDisc ? std::vector{disc} : partsOf(*character_);
    const Body& body = world_.add(Body::Role::Player, object, parts);
    player_ = body.serial;
    body.rigid.body->SetSleepingAllowed(false);
    World::joinPlayersGroup(body);
}

void Playground::steer(const Controls& controls) {
    if (character_) {
        character_->steer(controls);
    }
}

const Body* Playground::player() const {
    return world_.find(player_);
}

void Playground::drivePlayer() {
    const Body* body = player();
    if (body == nullptr) {
        return;
    }
    if (std::optional<CollisionEvent> contact =
            driveCharacter(*character_, legs_, *body, world_, surroundingsOf(*body))) {
        world_.events().touch(std::move(*contact));
    }
}

void Playground::step() {
    {
        const ScopedTimer timer(profile_, Stage::Physics);
        if (character_ && player() == nullptr && steps_ % 30 == 0) {
            addPlayer();
        }
        if (world_.isStreamed()) {
            syncGround();
        }
        platforms_.drive(level_, world_);
        floatBodies();
        drivePlayer();
        crumbleStallingDebris();
        world_.step();
        noticeKinematicBodies();
        retireOrUnburyBodies();
        joints_.finishStep();
        particles_.advance(World::stepSeconds, world_.terrain().scale().toPixels(world_.box2d().GetGravity()),
                           world_.terrain().colliders().ground(), level_.settings.waterLine);
    }
    world_.events().deliver(steps_++);
    react();
}

/// What is thrown upwards has a long way to go before it counts as gone.
bool Playground::isLost(const Body& body) const {
    const Point at = body.pose().at;
    const double margin = body.rigid.radius + 128;
    const double top = level_.settings.gravity.y > 0 ? -8192 - margin : -margin;
    double bottom = level_.layout.height + margin;
    // A bridge may dip into the water.
    if (level_.settings.drowningLine() && !world_.isFlat() && !body.isJointed()) {
        bottom = std::min(bottom, *level_.settings.waterLine + body.rigid.radius);
    }
    const bool near = at.x > -margin && at.x < level_.layout.width + margin && at.y > top && at.y < bottom;
    return !near;
}

void Playground::retireOrUnburyBodies() {
    std::vector<Serial> lost;
    for (Body* body : world_.movers()) {
        if (!body->moves()) {
            continue;
        }
        if (isLost(*body)) {
            lost.push_back(body->serial);
        } else if (unburies_ && body->isAwake() && !body->isJointed() &&
                   isBuried(level_, world_.terrain().colliders().groups(), body->core())) {
            const bool freed = unbury(*body);
            if (!freed) {
                lost.push_back(body->serial);
            }
        }
    }
    for (const Serial serial : lost) {
        retire(*world_.find(serial));
    }
    if (unburies_) {
        unburyGuests();
    }
}

/// Not those that are meant to go through the ground, or into it. One that finds no room stays where it is.
void Playground::unburyGuests() {
    const Scale scale = world_.terrain().scale();
    const CollisionGroups& groups = world_.terrain().colliders().groups();
    for (b2Body* guest : world_.movingGuests()) {
        const Point core = scale.toPixels(guest->GetWorldCenter());
        if (!guest->IsAwake() || guest->IsBullet() || guest->GetJointList() != nullptr ||
            !meetsPlainGround(*guest) || !isBuried(level_, groups, core)) {
            continue;
        }
        const double room = std::min(radiusOf(*guest) * scale.pixelsPerMeter * 0.7, 10.0);
        if (const std::optional<Point> free = findFreePoint(level_, groups, core, room)) {
            guest->SetTransform(guest->GetPosition() + scale.toMeters(*free - core), guest->GetAngle());
            guest->SetLinearVelocity({0, 0});
        }
    }
}

/// Returns false if there is no room for it anywhere near.
bool Playground::unbury(Body& body) {
    const Point core = body.core();
    const double room = body.role == Body::Role::Player ? boxOf(body.object.shape).width / 2
                                                        : std::min(body.rigid.radius * 0.7, 10.0);
    const std::optional<Point> free =
        findFreePoint(level_, world_.terrain().colliders().groups(), core, room);
    if (!free) {
        return false;
    }
    b2Body& rigid = *body.rigid.body;
    rigid.SetTransform(rigid.GetPosition() + body.scale.toMeters(*free - core), rigid.GetAngle());
    rigid.SetLinearVelocity({0, 0});
    body.earlier = body.pose();
    return true;
}

/// Removes it, with a splash if it has sunk.
void Playground::retire(const Body& body) {
    const Point at = body.pose().at;
    if (const std::optional<int> line = level_.settings.drowningLine(); line && at.y > *line) {
        splash(at.x, 2 * body.rigid.radius, body.velocity().y);
    }
    if (body.role == Body::Role::Authored) {
        retired_.push_back(body.object.id);
    } else if (body.role == Body::Role::Player) {
        deaths_.push_back(at);
    }
    world_.remove(body.serial);
}

} // namespace scarp
