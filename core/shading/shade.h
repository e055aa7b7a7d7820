#pragma once

#include "core/base/drawing/image.h"
#include "core/level/level.h"

#include <bit>

// What a level looks like. Colour is computed from ranges, materials and paint whenever it is needed.

namespace scarp {

/// A grid of sample points over a level. Texel (0, 0) stands for the first `step` x `step` pixels.
struct Sampling {
    int step = 1;
    std::int64_t millis = 0; ///< the time, for animated tiles

    /// The coarsest power of two that leaves no fewer texels than screen pixels.
    [[nodiscard]] static constexpr Sampling forZoom(double zoom) {
        return {static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1 / zoom, 1.0))))};
    }

    /// The finest that leaves no more than `side` texels along either side of a level.
    [[nodiscard]] static constexpr Sampling toFit(const Layout& layout, int side) {
        return {(std::max(layout.width, layout.height) + side - 1) / side};
    }

    /// The texels that stand for any pixel of `area`, which must not be left of or above the level.
    [[nodiscard]] constexpr PixelRect texelsOver(PixelRect area) const {
        return {area.left / step, area.top / step, (area.right + step - 1) / step,
                (area.bottom + step - 1) / step};
    }
};

/// The visible layers, one over another, on transparency. `texels` must lie over the level.
/// The cost follows the texels, however many pixels they stand for.
[[nodiscard]] Image shade(const Level& level, Sampling sampling, PixelRect texels);

/// The same for one of its layers, visible or not.
[[nodiscard]] Image shade(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels);

/// The same for all visible layers, with rough pictures of `objects` among them.
[[nodiscard]] Image shadeWithObjects(const Level& level, std::span<const Object> objects, Sampling sampling,
                                     PixelRect texels);

/// The whole level, as Sampling::toFit() samples it.
[[nodiscard]] Image thumbnailOf(const Level& level, int side);

/// Rectangles, at most one for each chunk that differs, outside which the two levels look the same.
/// Gives nothing if a layer or definition differs in a way that could show anywhere.
[[nodiscard]] std::optional<std::vector<PixelRect>> changedAreas(const Level& before, const Level& after);

} // namespace scarp
