#include "core/colliders/census.h"

#include "core/base/tasks/parallel.h"

namespace scarp {
namespace {

/// The boxes that `cells` would make of a chunk, without making them.
std::int64_t pixelsOutsideTiles(const CollisionGroups& groups, ChunkCoord at) {
    std::int64_t pixels = 0;
    for (const Ground& ground : groups.grounds()) {
        ChunkPtr chunk = ground.chunks().share(at);
        if (chunk && ground.hasTiles()) {
            chunk = withoutTiles(ground, *chunk);
        }
        if (chunk) {
            pixels += chunk->solidPixels();
        }
    }
    return pixels;
}

} // namespace

void ColliderCensus::sync(const Level& level, Progress* progress) {
    if (groups_.sync(level) || level.settings.tolerance != tolerance_) {
        tolerance_ = level.settings.tolerance;
        counted_.clear();
        chunks_ = ChunkTable<Counts>(level.layout.chunks());
        totals_ = {};
    }
    if (groups_.readTiles()) {
        for (std::size_t kind = 0; kind < colliderKinds.size(); ++kind) {
            ofTiles_[kind] = groups_.countTileShapes(colliderKinds[kind]);
        }
    }
    const std::vector<StaleChunk> stale = groups_.takeStale(counted_, Reach::Neighbors);
    std::vector<Counts> counts(stale.size());
    parallelFor(
        stale.size(), 16,
        [&](std::size_t i) {
            for (std::size_t kind = 0; kind < colliderKinds.size(); ++kind) {
                counts[i][kind] = static_cast<std::int32_t>(
                    colliderKinds[kind] == ColliderKind::Cells
                        ? pixelsOutsideTiles(groups_, stale[i].at)
                        : groups_.build(stale[i].at, colliderKinds[kind], tolerance_).count());
            }
        },
        progress);
    for (std::size_t i = 0; i < stale.size(); ++i) {
        Counts& held = chunks_[stale[i].at];
        for (std::size_t kind = 0; kind < colliderKinds.size(); ++kind) {
            totals_[kind] += counts[i][kind] - held[kind];
        }
        held = counts[i];
    }
}

} // namespace scarp
