#pragma once

#include "core/base/result.h"
#include "core/terrain/shape.h"

#include <array>

namespace scarp {

/// An object's shape in level pixels, before it is turned about its centre, which is that of boxOf().
/// A polygon is as tidyPolygon() leaves it.
using Figure = std::variant<Circle, Rectangle, Polygon>;

[[nodiscard]] Rectangle boxOf(const Figure& figure);

/// Moved and stretched to fill `box`. A circle stays round, and takes the longer side.
[[nodiscard]] Figure fittedTo(const Figure& figure, const Rectangle& box);
[[nodiscard]] Figure movedBy(Figure figure, Point offset);

/// Its corners once it is turned, clockwise on the screen. A circle gives enough of them to look smooth.
[[nodiscard]] std::vector<Point> outlineOf(const Figure& figure, double degrees);

/// Negative inside.
[[nodiscard]] double distanceTo(const Figure& figure, double degrees, Point point);

/// Drops repeated corners and those on a straight side, and winds the rest clockwise on the screen.
/// Refuses a polygon that has no area, touches or crosses itself, or has too many corners.
[[nodiscard]] Result<Polygon> tidyPolygon(const Polygon& polygon);

/// Refuses a figure that is under a pixel across, larger than any level, or too far from the level.
[[nodiscard]] Result<> checkExtent(const Figure& figure);

/// Covers a tidy polygon without overlap. Cubic in its corners at worst.
[[nodiscard]] std::vector<std::array<Point, 3>> trianglesOf(std::vector<Point> corners);

} // namespace scarp
