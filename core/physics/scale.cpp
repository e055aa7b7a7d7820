#include "core/physics/scale.h"

#include <box2d/b2_math.h>

namespace scarp {

b2Vec2 Scale::toMeters(Point point) const {
    return {toMeters(point.x), toMeters(point.y)};
}

b2Vec2 Scale::toMeters(Pixel corner) const {
    return toMeters(toPoint(corner));
}

Point Scale::toPixels(b2Vec2 meters) const {
    return Point{meters.x, meters.y} * pixelsPerMeter;
}

} // namespace scarp
