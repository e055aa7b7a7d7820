#pragma once

#include "core/level/ground.h"

// Finding the ground that an edit has cut loose. Pixels hang together by their sides, across all solid
// layers.

namespace scarp {

/// The search gives up on anything larger, which therefore stays where it is.
inline constexpr std::int64_t maxLoosePixels = std::int64_t{512} * 512;
inline constexpr int maxLooseSide = 1024;

/// The pieces of `after` that have lost their hold since `before`, which has the same layout. Ground is held
/// by the level's edges, and by layers of `level` that are not destructible or make no debris. Of an island
/// that had no hold to begin with, the largest part stays.
[[nodiscard]] std::vector<Mask> findLoose(const Level& level, const ChunkGrid& before,
                                          const ChunkGrid& after);

/// All the separate pieces of a small grid.
[[nodiscard]] std::vector<Mask> findPieces(const ChunkGrid& chunks, const Layout& layout);

} // namespace scarp
