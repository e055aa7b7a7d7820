#pragma once

#include "core/level/ground.h"

namespace scarp {

/// A bit of ground on its own, or of air inside ground, of a few pixels that are joined by their sides.
struct Speck {
    static constexpr int maxPixels = 8;

    bool solid = false;
    std::vector<Pixel> pixels; ///< from the top left
};

/// Those whose first pixel is in `area`. It costs the ranges there.
[[nodiscard]] std::vector<Speck> findSpecks(const Ground& ground, PixelRect area);

/// Erases them or fills them in, on the solid pixel layers that are not locked.
void removeSpecks(Level& level, PixelRect area);

} // namespace scarp
