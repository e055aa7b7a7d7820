#pragma once

#include "core/base/geometry.h"

#include <box2d/b2_math.h>

namespace scarp {

/// Converts between the level's pixels and Box2D's metres, here and nowhere else. Both have y down.
struct Scale {
    double pixelsPerMeter = 32;

    [[nodiscard]] float toMeters(double pixels) const { return static_cast<float>(pixels / pixelsPerMeter); }
    [[nodiscard]] b2Vec2 toMeters(Point point) const { return {toMeters(point.x), toMeters(point.y)}; }
    [[nodiscard]] b2Vec2 toMeters(Pixel corner) const { return toMeters(toPoint(corner)); }
    [[nodiscard]] Point toPixels(b2Vec2 meters) const { return Point{meters.x, meters.y} * pixelsPerMeter; }
};

} // namespace scarp
