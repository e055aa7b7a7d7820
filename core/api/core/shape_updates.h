#pragma once

#include "core/api/core/snapshot.h"
#include "core/colliders/collider_cache.h"

namespace scarp {

/// One of a chunk's colliders, with no id. They count from its boxes, through its polygons, to its edges.
[[nodiscard]] ShapeUpdate::Shape describeCollider(const ColliderCache& cache, const ChunkColliders& colliders,
                                                  std::size_t index);

/// The shapes that a game has been given one by one, for Terrain::takeShapeUpdate().
/// If a call throws, all later answers are as if it had not been made.
class ShapeUpdates {
public:
    [[nodiscard]] ShapeUpdate take(const SnapshotPtr& next);

private:
    using Ids = std::map<ChunkCoord, std::vector<std::int64_t>>; // in the order of each chunk's colliders

    SnapshotPtr taken_;                        // null before the first take()
    std::unique_ptr<ColliderCache> colliders_; // of taken_, or null if a failed take() has spoilt them
    Ids ids_;
    std::int64_t lastId_ = 0;
};

} // namespace scarp
