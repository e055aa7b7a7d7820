#include "core/play/machines/explosives.h"

namespace scarp {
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

void Explosives::onImpact(const Body& body, double speed) {
    if (const double needed = body.object.behaviour.impactSpeed; needed > 0 && speed >= needed) {
        light(body);
    }
}

void Explosives::onEnter(const World& world, const CollisionEvent& contact) {
    if (!contact.sensor || (!unlit_.contains(contact.serialA) && !unlit_.contains(contact.serialB))) {
        return;
    }
    const Body* a = world.find(contact.serialA);
    const Body* b = world.find(contact.serialB);
    const Point closing = (a != nullptr ? a->velocity() : Point()) - (b != nullptr ? b->velocity() : Point());
    for (const Body* body : {a, b}) {
        if (body != nullptr && body->object.body == BodyType::Sensor) {
            onImpact(*body, length(closing));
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
