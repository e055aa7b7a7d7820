#pragma once

#include "core/io/json/json.h"
#include "core/level/level.h"

namespace scarp {

/// Takes positions from the level's pixels, with y down, to an export's units and axis, or back.
struct ExportTransform {
    /// Lengths are scaled by the ratio of these two, kept apart so that no reciprocal is rounded.
    double multiplier = 1;
    double divisor = 1;

    /// If y is reversed: the level's height, in the units that it converts from.
    std::optional<double> flipHeight;

    [[nodiscard]] ExportTransform inverse() const {
        return {divisor, multiplier, flipHeight ? std::optional(length(*flipHeight)) : std::nullopt};
    }

    [[nodiscard]] double length(double value) const { return value * multiplier / divisor; }
    [[nodiscard]] double sign() const { return flipHeight ? -1 : 1; } ///< of angles, and of y in directions
    [[nodiscard]] Point direction(Point along) const { return {length(along.x), sign() * length(along.y)}; }
    [[nodiscard]] Point position(Point at) const { return direction(at - Point{0, flipHeight.value_or(0)}); }

    /// The same for what is measured from an object's centre.
    [[nodiscard]] ExportTransform local() const {
        return {multiplier, divisor, flipHeight ? std::optional(0.0) : std::nullopt};
    }

    /// The corner with the least x and y of a box whose own such corner is `corner`.
    [[nodiscard]] Point cornerOf(Point corner, double height) const {
        return position(corner + Point{0, flipHeight ? height : 0});
    }

    /// Positions, in the order that keeps the sign of their area.
    [[nodiscard]] Json polygon(std::vector<Point> points) const;

    /// An object's shape, angle, velocity, lengths and sprite's pivot, or a path's points. What is not in its
    /// usual form is left for a reader to refuse.
    void convertObject(Json::Object& fields) const;

    /// The points among all of a level's properties, but for those of tiles.
    void convertProperties(Level& level) const;
};

/// To what the level's export settings ask for.
[[nodiscard]] ExportTransform exportTransformOf(const Level& level);

} // namespace scarp
