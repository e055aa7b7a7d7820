#pragma once

#include "core/terrain/mask.h"

#include <memory>
#include <variant>

namespace scarp {

struct Circle {
    Point center;
    double radius = 0;

    friend bool operator==(const Circle&, const Circle&) = default;
};

struct Ellipse {
    Point center;
    Point radii;
};

struct Rectangle {
    Point corner; ///< top left
    double width = 0;
    double height = 0;

    [[nodiscard]] Point size() const { return {width, height}; }
    [[nodiscard]] Point center() const { return corner + size() / 2; }
    friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

/// Any winding. Where it crosses itself, what it encloses an odd number of times is inside.
struct Polygon {
    std::vector<Point> points;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// What a brush covers on its way through `points`.
struct Stroke {
    std::vector<Point> points;
    double radius = 0;
    bool square = false;
    std::shared_ptr<const Mask> tip =
        {}; ///< the brush's shape, if it is neither round nor square; see scaledTip()
};

/// In pixels. Every number must be finite.
using Shape = std::variant<Circle, Ellipse, Rectangle, Polygon, Stroke>;

/// A brush's shape, as large as fits in the middle of the square from (0, 0) to (side, side).
[[nodiscard]] Mask scaledTip(const Mask& tip, int side);

/// The pixels of `clip` whose centres are inside the shape. The cost follows columns, not area.
[[nodiscard]] Mask rasterize(const Shape& shape, PixelRect clip);

} // namespace scarp
