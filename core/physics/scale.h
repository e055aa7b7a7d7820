#pragma once

#include "core/base/geometry.h"

struct b2Vec2;

namespace scarp {

/// Converts between the level's pixels and Box2D's metres, here and nowhere else. Both have y down.
struct Scale {
    double pixelsPerMeter = 32;

    [[nodiscard]] float toMeters(double pixels) const { return static_cast<float>(pixels / pixelsPerMeter); }
    [[nodiscard]] b2Vec2 toMeters(Point point) const;
    [[nodiscard]] b2Vec2 toMeters(Pixel corner) const;
    [[nodiscard]] Point toPixels(b2Vec2 meters) const;
};

} // namespace scarp
