#include "core/play/machines/joints.h"
#include "core/level/objects/references.h"
#include "core/play/machines/box2d_joints.h"
#include "core/terrain/columns.h"

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

namespace scarp {
namespace {

/// Newtons. Only joints that contradict each other get there, and Box2D's floats would soon overflow.
constexpr double impossibleForce = 1e13;

const Layer* layerNamed(const Level& level, std::string_view id) {
    const auto found = std::ranges::find(level.layers, id, &Layer::id);
    return found != level.layers.end() ? &*found : nullptr;
}

bool hasGroundAt(const Level& level, const Layer* layer, Pixel pixel) {
    return layer != nullptr && materialAt(layer->chunks, level.layout, pixel);
}

bool haveSameObjects(const JointEnds& now, const std::optional<JointEnds>& old) {
    return old && *old->a == *now.a && (now.b == nullptr || *old->b == *now.b);
}

bool hasOverflowed(b2Joint& joint, const World& world) {
    return std::ranges::any_of(std::array{joint.GetBodyA(), joint.GetBodyB()}, [&](const b2Body* body) {
        return body->GetType() == b2_dynamicBody && world.hasOverflowed(body);
    });
}

} // namespace

Joints::Held Joints::prepare(const Level& level, const Joint& joint, const JointEnds& ends) {
    constexpr Serial noBody = -1;
    const auto serialFor = [&](const std::string& id) {
        const Body* body = world_.findAuthored(id);
        return body != nullptr ? body->serial : noBody;
    };
    Held held = {joint, jointDefsOf(joint, ends, level.settings.pixelsPerMeter), serialFor(joint.a),
                 joint.b.empty() ? 0 : serialFor(joint.b), ends.onB};
    held.clearance = clearanceOf(joint, ends);
    if (ends.layer != nullptr) {
        held.hold = {joint.layer, ends.onB, findHold(level, *ends.layer, ends.onB).value_or(Pixel{-1, -1})};
    }
    for (const Point pulley : {joint.pulleyA, joint.pulleyB}) {
        if (const Layer* layer = joint.type == JointType::Pulley ? layerToHold(level, pulley) : nullptr) {
            held.pulleys.push_back({layer->id, pulley, *findHold(level, *layer, pulley)});
        }
    }
    return held;
}

void Joints::sync(const Level& level, const Level& before) {
    std::vector<Held> old = std::exchange(held_, {});
    const std::map<std::string, std::size_t> oldPlaces = std::exchange(places_, {});
    std::vector<std::size_t> fresh;
    for (const Joint& joint : level.joints) {
        const std::optional<JointEnds> ends = endsOf(level, joint);
        if (!ends) {
            continue;
        }
        places_[joint.id] = held_.size();
        const auto place = oldPlaces.find(joint.id);
        Held* was = place != oldPlaces.end() ? &old[place->second] : nullptr;
        if (was != nullptr && was->joint == joint && haveSameObjects(*ends, endsOf(before, joint)) &&
            (was->isBroken ? !hasStartedAfresh(*was) : hasBodies(*was))) {
            held_.push_back(*was);
            was->made.clear();
            continue;
        }

        fresh.push_back(held_.size());
        Held& held = held_.emplace_back(prepare(level, joint, *ends));
        if (was != nullptr && !was->isBroken && was->hold && held.hold && was->at == held.at) {
            held.holder = was->holder; // which may be falling
            held.corner = was->corner;
        }
    }
    for (Held& held : old) {
        unmake(held);
    }

    std::set<std::string_view> mended;
    for (const std::size_t place : fresh) {
        mended.insert(held_[place].joint.id);
    }
    std::erase_if(broken_, [&](const BrokenJoint& each) { return mended.contains(each.id); });
    for (const std::size_t place : fresh) {
        if (hasBodies(held_[place])) {
            make(held_[place]);
        } else {
            letGo(held_[place], BrokenJoint::Cause::Body);
        }
    }
    checkHolds(level);
}

bool Joints::hasBodies(const Held& held) const {
    return world_.find(held.a) != nullptr && (held.holder == 0 || world_.find(held.holder) != nullptr);
}

bool Joints::hasStartedAfresh(const Held& held) const {
    const Body* now = world_.findAuthored(held.joint.a);
    return now != nullptr && now->serial != held.a;
}

void Joints::make(Held& held) {
    const Body& a = *world_.find(held.a);
    const Body* holder = world_.find(held.holder);
    if (!a.moves() && (holder == nullptr || !holder->moves())) {
        return;
    }
    const double scale = a.scale.pixelsPerMeter;
    for (JointDef def : held.defs) {
        // A body's origin is its centre of mass.
        def.localAnchorB = def.localAnchorB - a.rigid.pivot / scale;
        if (holder != nullptr) {
            def.localAnchorA = def.localAnchorA - (toPoint(held.corner) + holder->rigid.pivot) / scale;
        }
        def.enableMotor = def.enableMotor != held.switched;
        held.made.push_back(makeJoint(def, holder != nullptr ? *holder->rigid.body : world_.backdrop(),
                                      *a.rigid.body,
                                      holder == nullptr && held.made.empty() ? held.clearance : 0));
    }
}

void Joints::unmake(Held& held) {
    if (!held.made.empty() && hasBodies(held)) {
        for (b2Joint* joint : held.made) {
            world_.box2d().DestroyJoint(joint);
        }
    }
    held.made.clear();
}

void Joints::letGo(Held& held, BrokenJoint::Cause cause) {
    broken_.push_back({held.joint.id, steps_, cause, hasBodies(held) ? stateOf(held, 1).onB : held.at});
    unmake(held);
    held.isBroken = true;
}

void Joints::handOver(const Level& level, Serial parent, const Fragment& fragment, const Body& piece) {
    const Level& ground = fragment.debris.ground;
    for (Held& held : held_) {
        if (held.isBroken || !held.hold || held.holder != parent || world_.find(held.a) == nullptr) {
            continue;
        }
        const Pixel corner = held.corner + fragment.corner;
        const bool goesAlong =
            parent == 0 ? hasGroundAt(ground, ground.layers.data(), held.hold->pixel - corner) &&
                              !hasGroundAt(level, layerNamed(level, held.hold->layer), held.hold->pixel)
                        : findHold(ground, ground.layers[0], held.at - toPoint(corner)).has_value();
        if (goesAlong) {
            unmake(held);
            held.holder = piece.serial;
            held.corner = corner;
            make(held);
        }
    }
}

void Joints::checkHolds(const Level& level) {
    letGoOfLostBodies();
    const auto lasts = [&](Hold& hold) {
        const Layer* layer = layerNamed(level, hold.layer);
        if (hasGroundAt(level, layer, hold.pixel)) {
            return true;
        }
        const std::optional<Pixel> other = layer != nullptr ? findHold(level, *layer, hold.at) : std::nullopt;
        hold.pixel = other.value_or(hold.pixel);
        return other.has_value();
    };
    for (Held& held : held_) {
        if (!held.isBroken && ((held.hold && held.holder == 0 && !lasts(*held.hold)) ||
                               !std::ranges::all_of(held.pulleys, lasts))) {
            letGo(held, BrokenJoint::Cause::Ground);
        }
    }
}

void Joints::letGoOfLostBodies() {
    if (std::exchange(removals_, world_.removals()) == world_.removals()) {
        return;
    }
    for (Held& held : held_) {
        if (!held.isBroken && !hasBodies(held)) {
            const bool lostGround = held.hold && world_.find(held.a) != nullptr;
            letGo(held, lostGround ? BrokenJoint::Cause::Ground : BrokenJoint::Cause::Body);
        }
    }
}

double Joints::forceOn(const Held& held) const {
    Point sum;
    for (const b2Joint* joint : held.made) {
        const b2Vec2 force = joint->GetReactionForce(static_cast<float>(1 / World::stepSeconds));
        sum = sum + Point{force.x, force.y};
    }
    return length(sum);
}

void Joints::finishStep() {
    letGoOfLostBodies();
    for (Held& held : held_) {
        if (held.made.empty()) {
            continue;
        }
        const double strength = held.joint.breakForce > 0 ? held.joint.breakForce : impossibleForce;
        if (forceOn(held) > strength || hasOverflowed(*held.made[0], world_)) {
            letGo(held, BrokenJoint::Cause::Force);
        } else if (hasMotor(held.joint.type) && held.joint.motor != held.switched && held.joint.speed != 0) {
            // Box2D would take a slow one to be at rest.
            held.made[0]->GetBodyA()->SetAwake(true);
            held.made[0]->GetBodyB()->SetAwake(true);
        }
    }
    ++steps_;
}

void Joints::setSwitched(const std::string& id, bool on) {
    letGoOfLostBodies();
    const auto place = places_.find(id);
    if (place == places_.end() || held_[place->second].isBroken) {
        return;
    }
    Held& held = held_[place->second];
    held.switched = on;
    if (on && !hasMotor(held.joint.type)) {
        letGo(held, BrokenJoint::Cause::Switch);
    } else if (!held.made.empty()) {
        enableMotor(*held.made[0], held.joint.motor != on);
    }
}

void Joints::letGoOf(Serial body) {
    for (Held& held : held_) {
        if (!held.isBroken && (held.a == body || held.holder == body)) {
            letGo(held, BrokenJoint::Cause::Body);
        }
    }
}

JointState Joints::stateOf(const Held& held, double blend) const {
    const JointDef& def = held.defs[0];
    const Body& a = *world_.find(held.a);
    const Body* holder = world_.find(held.holder);
    const Pose ofA = a.originPose(blend);
    const Pose ofB = holder != nullptr ? holder->originPose(blend) : Pose();
    const double scale = a.scale.pixelsPerMeter;
    return {&held.joint,
            ofA.at + rotated(def.localAnchorB * scale, ofA.angle),
            ofB.at + rotated(def.localAnchorA * scale - toPoint(held.corner), ofB.angle),
            rotated(def.localAxisA, ofB.angle),
            def.length * scale,
            ofA.at,
            length(boxOf(a.object.shape).size()) / 2,
            ofA.angle - ofB.angle - def.referenceAngle * 180 / std::numbers::pi,
            forceOn(held)};
}

std::optional<JointState> Joints::stateOf(const std::string& id, double blend) const {
    const auto place = places_.find(id);
    if (place == places_.end() || held_[place->second].isBroken || !hasBodies(held_[place->second])) {
        return std::nullopt;
    }
    return stateOf(held_[place->second], blend);
}

std::vector<JointState> Joints::states(double blend) const {
    std::vector<JointState> all;
    for (const Held& held : held_) {
        if (!held.isBroken && hasBodies(held)) {
            all.push_back(stateOf(held, blend));
        }
    }
    return all;
}

} // namespace scarp
