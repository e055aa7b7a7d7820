#pragma once

#include "core/base/result.h"
#include "core/terrain/shape.h"

#include <array>

namespace scarp {

/// A shape that a few numbers describe. Those with a point have it at the top.
struct ParametricShape {
    enum class Form : std::uint8_t { RoundedBox, Capsule, Triangle, Regular, Star, Ring };

    Form form = Form::RoundedBox;
    Point at;         ///< the centre of a radial one; otherwise the top-left corner
    Point size;       ///< of its box
    double inner = 0; ///< the radius of a box's corners, a star's notches or a ring's hole
    int count = 0;    ///< of a regular polygon's sides, or a star's points

    /// Whether it is laid out round a centre, so that its box is a square.
    [[nodiscard]] bool isRadial() const {
        return form == Form::Regular || form == Form::Star || form == Form::Ring;
    }
    [[nodiscard]] bool hasInnerRadius() const {
        return form == Form::RoundedBox || form == Form::Star || form == Form::Ring;
    }
    [[nodiscard]] double cornerRadius() const {
        return std::min({form == Form::Capsule ? size.x : inner, size.x / 2, size.y / 2});
    }

    friend bool operator==(const ParametricShape&, const ParametricShape&) = default;
};

[[nodiscard]] constexpr std::array<std::string_view, 6> namesOf(ParametricShape::Form /*tag*/) {
    return {"roundedBox", "capsule", "triangle", "regular", "star", "ring"};
}

/// An object's shape in level pixels, before it is turned about its centre, which is that of boxOf().
/// A polygon is as cleanPolygon() leaves it.
using ObjectShape = std::variant<Circle, Rectangle, Polygon, ParametricShape>;

/// Whether it has to stay as tall as it is wide.
[[nodiscard]] bool isRadial(const ObjectShape& shape);

[[nodiscard]] Rectangle boxOf(const ObjectShape& shape);

/// Moved and stretched to fill `box`. A radial one takes the longer side.
[[nodiscard]] ObjectShape fittedTo(const ObjectShape& shape, const Rectangle& box);
/// About its centre, and within the sizes that checkExtent() allows. A negative factor mirrors a polygon.
[[nodiscard]] ObjectShape scaledBy(const ObjectShape& shape, Point factor);

/// Moved to the origin, unless it is there but for rounding.
[[nodiscard]] ObjectShape centered(const ObjectShape& shape);

/// Whether they are one shape in one place, but for rounding.
[[nodiscard]] bool areNearlyEqual(const ObjectShape& a, const ObjectShape& b);

[[nodiscard]] ObjectShape movedBy(ObjectShape shape, Point offset);

/// Its corners once it is turned, clockwise on the screen. Curves get enough of them to look smooth.
/// A ring gives its outside.
[[nodiscard]] std::vector<Point> outlineOf(const ObjectShape& shape, double degrees);

/// Negative inside.
[[nodiscard]] double distanceTo(const ObjectShape& shape, double degrees, Point point);

/// Drops repeated corners and those on a straight side, and winds the rest clockwise on the screen.
/// Refuses a polygon that has no area, touches or crosses itself, or has too many corners.
[[nodiscard]] Result<Polygon> cleanPolygon(const Polygon& polygon);

/// Refuses a shape that is under a pixel across, larger than any level, or too far from the level.
[[nodiscard]] Result<> checkExtent(const ObjectShape& shape);

/// Convex polygons of at most 8 corners that cover it once it is turned, without overlap.
[[nodiscard]] std::vector<std::vector<Point>> convexPolygonsOf(const ObjectShape& shape, double degrees);

/// Covers a clean polygon without overlap. Cubic in its corners at worst.
[[nodiscard]] std::vector<std::array<Point, 3>> trianglesOf(std::vector<Point> corners);

} // namespace scarp
