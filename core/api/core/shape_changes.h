#pragma once

#include "core/api/core/snapshot.h"
#include "core/colliders/collider_cache.h"

namespace scarp {

/// The shapes that a game has been told of, for Terrain::takeChangedChunks() and shapesOf().
/// If a call throws, all later answers are as if it had not been made.
class ShapeChanges {
public:
    /// The chunks, sorted, whose shapes in `next` differ from those at the last call.
    [[nodiscard]] std::vector<int> take(const SnapshotPtr& next);

    [[nodiscard]] std::vector<TerrainShape> shapesOf(int chunk);
    [[nodiscard]] std::vector<bool> oneWayOf(int chunk);
    [[nodiscard]] std::vector<TerrainChain> chainsOf(int chunk);

private:
    void restoreColliders();
    [[nodiscard]] const ChunkColliders& collidersOf(int chunk);

    SnapshotPtr taken_;                        // null before the first take()
    std::unique_ptr<ColliderCache> colliders_; // of taken_, or null if a failed take() has spoilt them
    std::vector<bool> hasShapes_;              // by chunk
};

} // namespace scarp
