#pragma once

#include "core/terrain/shape.h"

namespace scarp {

/// What a query asks about: all within `radius` of one point or a line, or else a polygon.
struct RoundedPolygon {
    std::vector<Point> points; ///< clockwise on the screen
    double radius = 0;

    [[nodiscard]] Rectangle box() const;

    /// The pixels of `clip` whose squares it reaches into when it is moved by `offset`. To touch one is not
    /// enough.
    [[nodiscard]] Mask cover(Point offset, PixelRect clip) const;
};

/// Winds the points, of which there must be one. What has no area gets a little, so that it cannot slip
/// between two pixels.
[[nodiscard]] RoundedPolygon roundedPolygon(std::vector<Point> points, double radius);

} // namespace scarp
