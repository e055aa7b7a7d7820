#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// A box for each range, joined with the next column's where start, end and surface all match.
/// Covers the chunk's solid pixels exactly, without overlap. Linear in the number of ranges.
[[nodiscard]] std::vector<Box> mergeBoxes(const Chunk& chunk, Pixel origin);

/// A box for each solid pixel.
[[nodiscard]] std::vector<Box> cellBoxes(const Chunk& chunk, Pixel origin);

} // namespace scarp
