#pragma once

#include "core/level/level.h"

// A material's trim is the band under the open air, such as grass on a hill.

namespace scarp {

/// The row at which a trim of `depth` stops, in the ground that `top` is part of. Its lower edge is ragged.
[[nodiscard]] int trimEndOf(const ChunkGrid& chunks, const Layout& layout, Pixel top, int depth);

/// Paints the ground that digging `hole` has brought near the air as it looked before, so that no trim grows
/// on it. `before` is the layer's ground without the hole. Only materials with a trim get any paint.
void keepTrimOffHole(Level& level, std::size_t layer, const ChunkGrid& before, const Mask& hole);

} // namespace scarp
