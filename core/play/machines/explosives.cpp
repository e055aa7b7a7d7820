#include "core/play/machines/explosives.h"

namespace scarp {
namespace {

/// Pixels a second at which two things met. Either body may be null, for ground.
double speedOfImpact(const CollisionEvent& contact, const Body* a, const Body* b) {
    if (contact.sensor) {
        return length((a != nullptr ? a->velocity() : Point()) - (b != nullptr ? b->velocity() : Point()));
    }
    double speed = 0;
    for (const Body* body : {a, b}) {
        if (body != nullptr && body->moves()) {
            speed += contact.impulse / body->mass() * body->scale.pixelsPerMeter;
        }
    }
    return speed;
}

} // namespace

void Explosives::light(const Body& body) {
    if (unlit_.erase(body.serial) > 0) {
        fuses_[body.serial] = static_cast<int>(std::lround(body.object.behaviour.fuse / World::stepSeconds));
    }
}

void Explosives::lightWithin(const World& world, Circle blast,
                             const std::function<bool(const Body&)>& isSheltered) {
    std::vector<const Body*> reached;
    for (const Serial serial : unlit_) {
        const Body* body = world.find(serial);
        if (body == nullptr || length(body->pose().at - blast.center) > blast.radius + body->rigid.radius) {
            continue;
        }
        const Object object = body->placed();
        if (distanceTo(object.shape, object.angle, blast.center) <= blast.radius && !isSheltered(*body)) {
            reached.push_back(body);
        }
    }
    for (const Body* body : reached) {
        light(*body);
    }
}

void Explosives::onImpact(const World& world, const CollisionEvent& contact) {
    if (!unlit_.contains(contact.serialA) && !unlit_.contains(contact.serialB)) {
        return;
    }
    const Body* a = world.find(contact.serialA);
    const Body* b = world.find(contact.serialB);
    const double speed = speedOfImpact(contact, a, b);
    for (const Body* body : {a, b}) {
        // Passing through a zone is no impact, but a mine that is a sensor notices what enters it.
        if (body != nullptr && (!contact.sensor || body->object.body == BodyType::Sensor) &&
            body->object.behaviour.impactSpeed > 0 && speed >= body->object.behaviour.impactSpeed) {
            light(*body);
        }
    }
}

std::vector<Serial> Explosives::burn() {
    std::vector<Serial> due;
    for (auto& [serial, steps] : fuses_) {
        if (--steps < 0) {
            due.push_back(serial);
        }
    }
    std::erase_if(fuses_, [](const auto& fuse) { return fuse.second < 0; });
    return due;
}

} // namespace scarp
