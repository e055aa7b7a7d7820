#include "core/physics/overflow_guard.h"
#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

namespace scarp {

void OverflowGuard::remember(b2World& world) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        places_.push_back({body, body->GetPosition().x, body->GetPosition().y, body->GetAngle()});
    }
}

void OverflowGuard::recover() {
    recovered_.clear();
    for (const auto& [body, x, y, angle] : places_) {
        if (body->GetPosition().IsValid() && body->GetLinearVelocity().IsValid() &&
            b2IsValid(body->GetAngularVelocity())) {
            continue;
        }
        body->SetTransform({x, y}, angle);
        body->SetLinearVelocity({0, 0});
        body->SetAngularVelocity(0);
        if (body->GetType() == b2_staticBody) { // whose velocity only a change of type resets
            body->SetType(b2_kinematicBody);
            body->SetType(b2_staticBody);
        }
        for (b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
            dropImpulsesAbove(*edge->contact, -1);
        }
        recovered_.insert(body);
    }
    places_.clear();
}

} // namespace scarp
