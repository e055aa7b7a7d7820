#pragma once

#include "core/terrain/mask.h"

#include <variant>

namespace scarp {

struct Circle {
    Point center;
    double radius = 0;
};

struct Ellipse {
    Point center;
    Point radii;
};

struct Rectangle {
    Point corner; ///< top left
    double width = 0;
    double height = 0;
};

/// Any winding. Where it crosses itself, what it encloses an odd number of times is inside.
struct Polygon {
    std::vector<Point> points;
};

/// What a brush covers on its way through `points`.
struct Stroke {
    std::vector<Point> points;
    double radius = 0;
    bool square = false;
};

/// In pixels. Every number must be finite.
using Shape = std::variant<Circle, Ellipse, Rectangle, Polygon, Stroke>;

/// The pixels of `clip` whose centres are inside the shape. The cost follows columns, not area.
[[nodiscard]] Mask rasterize(const Shape& shape, PixelRect clip);

} // namespace scarp
