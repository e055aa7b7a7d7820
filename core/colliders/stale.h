#pragma once

#include "core/level/ground.h"

namespace scarp {

/// What something that is derived from a chunk depends on.
enum class Reach : std::uint8_t {
    Chunk,
    Neighbors, ///< their rims, as well as the chunk
};

/// The chunks, sorted, whose derived data is out of date now that `before` has become `ground`.
[[nodiscard]] std::vector<ChunkCoord> staleChunks(const ChunkGrid& before, const Ground& ground, Reach reach);

} // namespace scarp
