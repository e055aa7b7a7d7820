#pragma once

#include "core/level/level.h"
#include "core/terrain/ink.h"
#include "core/terrain/shape.h"

namespace scarp {

/// Fills or erases a shape on one layer. New ground shows its material, whatever was painted there before.
/// If nothing changes, the level compares equal to what it was.
void editTerrain(Level& level, std::size_t layer, const Shape& shape, Ink ink);

/// `mask` must lie inside the level.
void editTerrain(Level& level, std::size_t layer, const Mask& mask, Ink ink);

/// The same pixels, divided into chunks of another size.
[[nodiscard]] Result<Level> withChunkSize(const Level& level, int chunkSize);

} // namespace scarp
