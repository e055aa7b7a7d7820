#include "core/play/contact_limit.h"

#include "core/physics/box2d_internals.h"
#include "core/play/parts/queries.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// Only dither comes near this.
constexpr double densestChunk = 0.1; // colliders to a pixel

constexpr int maxContacts = 600;

struct ContactCounter : b2QueryCallback {
    int count = 0;

    bool ReportFixture(b2Fixture* fixture) override {
        if (fixture->GetBody()->GetType() == b2_staticBody) {
            ++count;
        }
        return count <= maxContacts;
    }
};

} // namespace

bool hasTooManyContacts(const Body& body, const TerrainPhysics& terrain, double seconds) {
    const b2Body& rigid = *body.rigid.body;
    const double travel =
        (length(body.velocity()) + std::abs(rigid.GetAngularVelocity()) * body.rigid.radius) * seconds;
    const ColliderCache& colliders = terrain.colliders();
    const Layout& layout = colliders.ground().layout();
    const PixelRect reach =
        rectOf(toPixel(body.pose().at)).grown(static_cast<int>(body.rigid.radius + travel) + 1);
    bool nearDither = false;
    forEachIn(layout.chunksTouching(reach), [&](ChunkCoord at) {
        if (static_cast<double>(colliders.at(at).count()) >
            densestChunk * layout.chunkSize * layout.chunkSize) {
            nearDither = true;
        }
    });
    if (!nearDither || colliders.kind() == ColliderKind::Cells) {
        return false;
    }
    const float margin = body.scale.toMeters(travel) + proxyMargin();
    ContactCounter counter;
    for (int part = 0; part < body.parts.count() && counter.count <= maxContacts; ++part) {
        b2AABB box;
        body.parts.shape(part).ComputeAABB(&box, rigid.GetTransform(), 0);
        rigid.GetWorld()->QueryAABB(&counter, grownBy(box, margin));
    }
    return counter.count > maxContacts;
}

} // namespace scarp
