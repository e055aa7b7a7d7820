#include "core/play/debris_parts.h"

#include "core/colliders/convex/convex.h"

namespace scarp {

std::vector<RigidPart> partsOf(const Debris& debris) {
    constexpr std::size_t maxParts = 256;
    const Ground ground(debris.ground);
    for (const double tolerance : {1, 3}) {
        std::vector<RigidPart> parts;
        ground.chunks().forEach([&](ChunkCoord at, const Chunk&) {
            for (const ConvexPolygon& polygon : buildConvex(ground, at, tolerance)) {
                const Material& material = materialOf(debris.ground, polygon.surface);
                RigidPart& part = parts.emplace_back(
                    RigidPart{{}, {}, material.density, material.friction, material.restitution});
                std::ranges::transform(polygon.points(), std::back_inserter(part.corners), toPoint);
            }
        });
        if (parts.size() <= maxParts) {
            return parts;
        }
    }
    return {};
}

} // namespace scarp
