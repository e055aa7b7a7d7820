#pragma once

#include "core/base/drawing/color.h"
#include "core/terrain/layout.h"
#include "core/terrain/mask.h"
#include "core/terrain/shared_grid.h"

#include <vector>

namespace scarp {

/// Colour over one chunk's materials, such as imported art. Alpha is how much of the material it hides.
/// It only shows where there is ground, so digging has no need to touch it.
struct Paint {
    int size = 0;
    std::vector<Color> pixels; ///< row by row

    explicit Paint(int side) : size(side), pixels(static_cast<std::size_t>(side) * side) {}

    [[nodiscard]] Color& at(Pixel local) { return pixels[local.y * size + local.x]; }
    [[nodiscard]] Color at(Pixel local) const { return pixels[local.y * size + local.x]; }
    [[nodiscard]] bool isBlank() const;
    [[nodiscard]] std::size_t bytes() const { return sizeof(Paint) + pixels.size() * sizeof(Color); }
};

using PaintGrid = SharedGrid<Paint>;

/// Sets the paint under `mask` to `color`; a transparent colour removes it. Unchanged chunks keep their
/// pointers.
[[nodiscard]] PaintGrid applyPaint(const PaintGrid& grid, const Layout& layout, const Mask& mask,
                                   Color color);

/// The smallest rectangle round the pixels that differ, in chunk coordinates. Either paint may be null.
[[nodiscard]] PixelRect changedPixels(const Paint* before, const Paint* after);

} // namespace scarp
