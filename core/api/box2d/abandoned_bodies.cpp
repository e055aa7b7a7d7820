#include "core/api/box2d/abandoned_bodies.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// The mark is a gravity scale, which means nothing on a static body. User data would be taken for the
/// game's.
constexpr float abandonedMark = -0x5ca4p-100F;

} // namespace

void abandonBody(b2Body& body) {
    body.SetGravityScale(abandonedMark);
    body.GetUserData().pointer = 0;
    b2Filter nothing;
    nothing.categoryBits = 0;
    nothing.maskBits = 0;
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        fixture->GetUserData().pointer = 0;
        fixture->SetFilterData(nothing);
    }
}

void destroyAbandonedBodies(b2World& world) {
    for (b2Body* body = world.GetBodyList(); body != nullptr;) {
        b2Body* next = body->GetNext();
        if (body->GetType() == b2_staticBody && body->GetGravityScale() == abandonedMark) {
            world.DestroyBody(body);
        }
        body = next;
    }
}

} // namespace scarp
