#pragma once

#include "core/level/ground.h"

namespace scarp {

/// What something that is derived from a chunk depends on.
enum class Reach : std::uint8_t {
    Chunk,
    Neighbors, ///< their rims, as well as the chunk
};

/// A chunk whose derived data is out of date.
struct StaleChunk {
    ChunkCoord at;
    PixelRect changed = {}; ///< round the pixels that made it so, in it or next to it
};

/// Appends those that are stale now that `before` has become `ground`. A chunk may come more than once.
void findStaleChunks(const ChunkGrid& before, const Ground& ground, Reach reach,
                     std::vector<StaleChunk>& stale);

/// Leaves each chunk once, in order, with all that changed for it.
void mergeStaleChunks(std::vector<StaleChunk>& stale);

} // namespace scarp
