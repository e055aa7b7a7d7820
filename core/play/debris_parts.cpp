#include "core/play/debris_parts.h"

namespace scarp {

std::vector<RigidPart> partsOf(const Debris& debris) {
    std::vector<RigidPart> parts;
    for (const ConvexPolygon& polygon : convexShapesOf(debris)) {
        const Material& material = materialOf(debris.ground, polygon.surface);
        parts.push_back(
            {pointsOf(polygon.points()), {}, material.density, material.friction, material.restitution});
    }
    return parts;
}

} // namespace scarp
