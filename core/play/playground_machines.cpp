// The part of Playground that makes things react.

#include "core/play/machines/water.h"
#include "core/play/playground.h"
#include "core/sim/tile_behaviours.h"

#include <utility>

namespace scarp {
namespace {

/// What a switch opens is there while that is off, unless it is a way on.
bool isPresentWhen(const Object& target, bool switchedOn) {
    return switchedOn == (isDoor(target) || isGoal(target));
}

/// The character's box.
Rectangle boxAround(const Body& player, const Character& character) {
    return {player.originPose().at - character.size() / 2, character.size().x, character.size().y};
}

} // namespace

void Playground::admitToMachines(Body& body) {
    if (body.isKinematic()) {
        platforms_.admit(level_, body);
    }
    if (!body.moves() && !body.object.behaviour.triggeredBy.empty()) {
        watchers_.insert(body.serial);
    }
    if (!body.object.behaviour.blocksCharacter && body.object.body != BodyType::Sensor) {
        World::joinPlayersGroup(body);
    }
    switch (body.object.behaviour.kind) {
    case BehaviourKind::Switch: switches_.admit(body); break;
    case BehaviourKind::Explosive: explosives_.admit(body); break;
    case BehaviourKind::Ladder: ladders_.insert(body.serial); break;
    default: break;
    }
}

void Playground::syncMachines(const Level& before) {
    joints_.sync(level_, before);
    applySwitches();
}

void Playground::applySwitches() {
    const auto apply = [&](const std::string& id, bool on, bool isTarget) {
        const Body* body = world_.findAuthored(id);
        if (body == nullptr) {
            joints_.setSwitched(id, on);
        } else if (body->object.behaviour.kind == BehaviourKind::Explosive) {
            if (on) {
                explosives_.light(*body);
            }
        } else if (body->isKinematic()) {
            platforms_.setSwitched(body->serial, on);
        } else {
            world_.setPresent(*body, !isTarget || isPresentWhen(body->object, on));
            if (on && world_.absent().contains(id)) {
                joints_.letGoOf(body->serial);
            }
        }
    };
    const std::map<std::string, bool> before = std::exchange(switched_, switches_.targets());
    for (const auto& [id, wasOn] : before) {
        if (!switched_.contains(id)) {
            apply(id, false, false);
        }
    }
    for (const auto& [id, on] : switched_) {
        apply(id, on, true);
    }
}

void Playground::floatBodies() {
    const Settings& settings = level_.settings;
    if (!settings.buoyancy || !settings.waterLine || world_.isFlat()) {
        return;
    }
    for (const Body* body : world_.movers()) {
        if (!body->moves() || !body->isAwake()) {
            continue;
        }
        if (body->role != Body::Role::Player) {
            floatInWater(*body, settings, World::stepSeconds);
        }
        const Point at = body->pose().at;
        if (body->earlier.at.y < *settings.waterLine && at.y >= *settings.waterLine &&
            at.y - body->earlier.at.y > 1) {
            splash(at.x, 2 * body->rigid.radius, body->velocity().y);
        }
    }
}

void Playground::splash(double x, double width, double speed) {
    particles_.splash({x, 1.0 * *level_.settings.waterLine}, width, speed, level_.settings.water);
}

Character::Surroundings Playground::surroundingsOf(const Body& player) const {
    const Rectangle box = boxAround(player, *character_);
    const Point middle = box.center();
    const double soles = box.corner.y + box.height;
    const double lowest = soles + character_->legLength();

    std::optional<double> top = topOfLadderTiles(level_, middle.x, middle.y, lowest);
    for (const Serial serial : ladders_) {
        const Body* body = world_.find(serial);
        if (body == nullptr || length(body->pose().at - middle) > body->rigid.radius + box.height ||
            world_.absent().contains(body->object.id)) {
            continue;
        }
        const Object ladder = body->placed();
        const auto isOnIt = [&](double y) {
            return distanceTo(ladder.shape, ladder.angle, {middle.x, y}) <= 0;
        };
        if (isOnIt(middle.y) || isOnIt(soles) || isOnIt(lowest)) {
            const double own = boxOf(Polygon{outlineOf(ladder.shape, ladder.angle)}).corner.y;
            top = std::min(own, top.value_or(own));
        }
    }

    const Settings& settings = level_.settings;
    return {top ? std::optional(soles - *top) : std::nullopt,
            settings.buoyancy && settings.waterLine ? middle.y - *settings.waterLine : 0};
}

/// For the switches and goals that name one.
void Playground::noticeKinematicBodies() {
    for (const Serial serial : watchers_) {
        const Body* watcher = world_.find(serial);
        const Body* awaited =
            watcher != nullptr ? world_.findAuthored(watcher->object.behaviour.triggeredBy) : nullptr;
        if (awaited != nullptr && awaited != watcher && awaited->isKinematic()) {
            world_.noteOverlap(*watcher, *awaited);
        }
    }
}

/// After a step's events.
void Playground::react() {
    const ScopedTimer timer(profile_, Stage::Physics);
    touchWithPlayer();
    for (const auto& [serial, speed] : world_.impacts()) {
        if (const Body* body = world_.find(serial)) {
            explosives_.onImpact(*body, speed);
        }
    }
    if (switches_.update(world_)) {
        applySwitches();
    }
    for (const Serial serial : explosives_.burn()) {
        explode(serial);
    }
}

void Playground::touchWithPlayer() {
    const Body* body = player();
    if (body == nullptr) {
        return;
    }
    bool dies = touchesHazardTile(level_, boxAround(*body, *character_));
    for (const CollisionEvent& contact : world_.events().touching()) {
        if (contact.serialA != player_ && contact.serialB != player_) {
            continue;
        }
        const Body* other = world_.find(contact.serialA == player_ ? contact.serialB : contact.serialA);
        const BehaviourKind kind = other != nullptr ? other->object.behaviour.kind : BehaviourKind::None;
        dies = dies || kind == BehaviourKind::Hazard;
        if (kind == BehaviourKind::Checkpoint) {
            // It comes back standing at the foot of a zone, or on top of anything solid.
            const Rectangle place = boxOf(other->placed().shape);
            const double floor = place.corner.y + (other->object.body == BodyType::Sensor ? place.height : 0);
            const Point at = {place.center().x, floor - boxOf(spawn_->shape).height / 2};
            spawn_->shape = movedBy(spawn_->shape, at - spawn_->center());
            checkpoint_ = other->object.id;
        }
    }
    if (!dies) {
        return;
    }
    const Point at = body->pose().at;
    for (int i = 0; i < 24; ++i) {
        particles_.scatter(at + rotated({body->rigid.radius * particles_.random(), 0}, 15.0 * i), at, 120,
                           body->object.color);
    }
    deaths_.push_back(at);
    world_.remove(player_);
}

void Playground::explode(Serial serial) {
    if (const Body* body = world_.find(serial)) {
        const Circle circle = {body->originPose().at, body->object.behaviour.blastRadius};
        explosions_.push_back({body->object.id, steps_ - 1, circle});
        world_.remove(serial);
        blast(circle);
    }
}

} // namespace scarp
