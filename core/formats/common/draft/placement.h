#pragma once

#include "core/base/geometry.h"

namespace scarp {

/// Where something with coordinates of its own lies in the level: an affine transform.
struct Placement {
    Point origin;
    Point xAxis = {1, 0};
    Point yAxis = {0, 1};

    [[nodiscard]] static Placement rotatedAbout(Point origin, double degrees) {
        // Right angles have to be exact, or what was on the grid would leave it.
        const Point axis = rotated({1, 0}, degrees);
        const Point xAxis =
            std::fmod(degrees, 90) == 0 ? Point{std::round(axis.x), std::round(axis.y)} : axis;
        return {origin, xAxis, {-xAxis.y, xAxis.x}};
    }

    /// Mirrors a box from the origin to `size` in itself.
    [[nodiscard]] static Placement flipped(Point size, bool x, bool y) {
        return {{x ? size.x : 0, y ? size.y : 0}, {x ? -1.0 : 1.0, 0}, {0, y ? -1.0 : 1.0}};
    }

    [[nodiscard]] Point apply(Point local) const { return origin + xAxis * local.x + yAxis * local.y; }

    /// `inner` first, and then this.
    [[nodiscard]] Placement after(const Placement& inner) const {
        const Placement axes = {{}, xAxis, yAxis};
        return {apply(inner.origin), axes.apply(inner.xAxis), axes.apply(inner.yAxis)};
    }

    /// The axes must not be parallel.
    [[nodiscard]] Point applyInverse(Point at) const {
        return Point{cross(at - origin, yAxis), cross(xAxis, at - origin)} / cross(xAxis, yAxis);
    }
};

} // namespace scarp
