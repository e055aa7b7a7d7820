#include "core/play/guests.h"

#include <algorithm>
#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>

namespace scarp {

double radiusOf(const b2Body& guest) {
    float radius = 0;
    for (const b2Fixture* fixture = guest.GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        b2AABB box;
        fixture->GetShape()->ComputeAABB(&box, guest.GetTransform(), 0);
        const b2Vec2 reach = b2Abs(box.GetCenter() - guest.GetWorldCenter()) + box.GetExtents();
        radius = std::max({radius, reach.x, reach.y});
    }
    return radius;
}

bool meetsPlainGround(const b2Body& guest) {
    for (const b2Fixture* fixture = guest.GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        if (!fixture->IsSensor() && (fixture->GetFilterData().maskBits & 1) != 0 &&
            fixture->GetFilterData().categoryBits != 0) {
            return true;
        }
    }
    return false;
}

} // namespace scarp
