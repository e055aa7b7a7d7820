#pragma once

#include "core/api/core/snapshot.h"
#include "core/base/drawing/image.h"
#include "core/base/limits.h"
#include "core/sim/queries/rounded_polygon.h"

namespace scarp {

// Checks of what a game hands over, and its forms inside Scarp.

/// False for NaN too, on which <= could trap.
[[nodiscard]] inline bool isWithin(double number, double low, double high) {
    return std::isgreaterequal(number, low) && std::islessequal(number, high);
}

[[nodiscard]] inline bool isSane(double number) {
    return isWithin(number, -limits::coordinate, limits::coordinate);
}

[[nodiscard]] inline bool isSane(Vec2 point) {
    return isSane(point.x) && isSane(point.y);
}

[[nodiscard]] bool isSane(Area area);
[[nodiscard]] bool isSane(const RgbaView& image);
[[nodiscard]] bool isSane(const Stencil& stencil);

template <class List>
[[nodiscard]] bool holds(const List& list, int index) {
    return index >= 0 && index < std::ssize(list);
}

[[nodiscard]] inline Point fromPublic(Vec2 point) {
    return {point.x, point.y};
}

[[nodiscard]] inline PixelRect fromPublic(Area area) {
    return {area.x, area.y, area.x + area.width, area.y + area.height};
}

[[nodiscard]] Image fromPublic(const RgbaView& image);

/// The pixel at which a stencil's image begins.
[[nodiscard]] Pixel cornerOf(const Stencil& stencil);

/// For one with no image.
[[nodiscard]] Shape shapeOf(const Stencil& stencil);

/// An image gives its box.
[[nodiscard]] RoundedPolygon roundedPolygonOf(const Stencil& stencil);

/// The pixels of `clip` that an edit takes, in ground of a hardness.
[[nodiscard]] Mask editMaskOf(const Stencil& stencil, PixelRect clip, double hardness = 1);

/// The pixels of `clip` that a query looks at.
[[nodiscard]] Mask coverOf(const Stencil& stencil, PixelRect clip);

} // namespace scarp
