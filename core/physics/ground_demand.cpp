#include "core/physics/ground_demand.h"

#include "core/base/limits.h"
#include "core/physics/box2d_internals.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

namespace scarp {
namespace {

/// In metres. A body that is struck on its way gets Box2D's limit anew, and may be pushed out of things too.
double furthestInAStep() {
    return 2 * maxTravelPerStep() + 0.5;
}

/// Metres from its centre of mass, whichever way it turns.
float radiusOf(const b2Body& body) {
    const b2Vec2 center = body.GetWorldCenter();
    b2Vec2 furthest(0, 0);
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        for (int child = fixture->GetShape()->GetChildCount() - 1; child >= 0; --child) {
            const b2AABB& bounds = fixture->GetAABB(child);
            furthest = b2Max(furthest, b2Max(bounds.upperBound - center, center - bounds.lowerBound));
        }
    }
    return furthest.Length();
}

/// A body may be anywhere at all. Not a number gives 0.
int pixelNear(double coordinate) {
    return coordinate > 0 ? static_cast<int>(std::min<double>(coordinate, limits::levelSide)) : 0;
}

} // namespace

PixelRect reachOf(const b2Body& body, double radius, Scale scale, int steps) {
    const Point at = scale.toPixels(body.GetWorldCenter());
    const double reach = radius + furthestInAStep() * steps * scale.pixelsPerMeter;
    return {pixelNear(at.x - reach), pixelNear(at.y - reach), pixelNear(at.x + reach + 1),
            pixelNear(at.y + reach + 1)};
}

std::vector<PixelRect> GroundDemand::areasIn(const b2World& world, Scale scale) const {
    std::vector<PixelRect> areas = kept;
    areas.reserve(kept.size() + world.GetBodyCount());
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetType() == b2_dynamicBody && body->IsEnabled()) {
            areas.push_back(reachOf(*body, radiusOf(*body) * scale.pixelsPerMeter + margin, scale, steps));
        }
    }
    std::reverse(areas.begin() + std::ssize(kept), areas.end());
    return areas;
}

} // namespace scarp
