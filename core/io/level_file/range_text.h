#pragma once

#include "core/base/result.h"
#include "core/terrain/chunk.h"

// A chunk's ranges as text, as docs/level-format.md defines it: "12*0-64:0;3-20:1 30-64:0". The number after
// each colon is a place in a palette of materials.

namespace scarp {

using Palette = std::vector<MaterialId>;

/// The chunk's materials, in the order that it first uses them.
[[nodiscard]] Palette paletteOf(const Chunk& chunk);

/// 0, 1, 2 and so on.
[[nodiscard]] Palette countingPalette(std::size_t count);

[[nodiscard]] std::string formatRanges(const Chunk& chunk, const Palette& palette);

/// `inLevel` is how many of the chunk's columns and rows are inside the level.
[[nodiscard]] Result<ChunkPtr> parseRanges(std::string_view text, int size, Pixel inLevel,
                                           const Palette& palette);

} // namespace scarp
