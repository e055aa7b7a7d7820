#pragma once

#include "core/base/geometry.h"

namespace scarp {

/// Where something with coordinates of its own lies in the level: moved, turned, flipped and stretched.
struct Placement {
    Point origin;
    Point across = {1, 0}; ///< where its x axis goes
    Point down = {0, 1};   ///< where its y axis goes

    [[nodiscard]] static Placement turnedAbout(Point origin, double degrees) {
        // Right angles have to be exact, or what was on the grid would leave it.
        const Point axis = rotated({1, 0}, degrees);
        const Point across =
            std::fmod(degrees, 90) == 0 ? Point{std::round(axis.x), std::round(axis.y)} : axis;
        return {origin, across, {-across.y, across.x}};
    }

    /// Mirrors a box from the origin to `size` in itself.
    [[nodiscard]] static Placement flipped(Point size, bool x, bool y) {
        return {{x ? size.x : 0, y ? size.y : 0}, {x ? -1.0 : 1.0, 0}, {0, y ? -1.0 : 1.0}};
    }

    [[nodiscard]] Point apply(Point own) const { return origin + across * own.x + down * own.y; }

    /// `inner` first, and then this.
    [[nodiscard]] Placement after(const Placement& inner) const {
        const Placement axes = {{}, across, down};
        return {apply(inner.origin), axes.apply(inner.across), axes.apply(inner.down)};
    }

    /// It must not be flat.
    [[nodiscard]] Point undo(Point at) const {
        return Point{cross(at - origin, down), cross(across, at - origin)} / cross(across, down);
    }
};

} // namespace scarp
