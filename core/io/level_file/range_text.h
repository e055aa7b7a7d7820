#pragma once

#include "core/base/result.h"
#include "core/terrain/chunk.h"

// A chunk's ranges as text, as docs/level-format.md defines it: "12*0-64:0;3-20:1 30-64:0".

namespace scarp {

[[nodiscard]] std::string formatRanges(const Chunk& chunk);

/// `inLevel` is how many of the chunk's columns and rows are inside the level.
[[nodiscard]] Result<ChunkPtr> parseRanges(std::string_view text, int size, Pixel inLevel, int materialCount);

} // namespace scarp
