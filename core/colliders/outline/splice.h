#pragma once

#include "core/colliders/outline/outline.h"

namespace scarp {

/// What a chunk's outline was, and a rectangle round all that has changed since, in it and next to it.
struct EarlierOutline {
    const Outline& outline;
    PixelRect changed;
};

/// Adds the edges that traceOutline() would, in an order of its own that also depends on the ground alone.
/// It walks and simplifies only between the anchors round the change, and copies the rest. A chunk with
/// tiles in it, or with a tolerance above maxLocalTolerance, is traced whole.
///
/// Returns how many exact corners it had to find by walking.
std::size_t spliceOutline(const Ground& ground, ChunkCoord at, double tolerance, std::uint8_t group,
                          const EarlierOutline& earlier, Outline& outline);

} // namespace scarp
