#include "core/colliders/census.h"

#include "core/base/parallel.h"
#include "core/colliders/stale.h"

namespace scarp {

void ColliderCensus::follow(const Level& level) {
    if (level.layout != ground_.layout() || level.settings.tolerance != tolerance_) {
        *this = {};
        tolerance_ = level.settings.tolerance;
        chunks_ = ChunkTable<Counts>(level.layout.chunks());
    }
    const ChunkGrid before = ground_.chunks();
    ground_.follow(level);
    const std::vector<ChunkCoord> stale = staleChunks(before, ground_, Reach::Neighbors);

    std::vector<Counts> counts(stale.size());
    parallelFor(stale.size(), 16, [&](std::size_t i) {
        const Chunk* chunk = ground_.chunks().at(stale[i]);
        for (std::size_t kind = 0; kind < colliderKinds.size() && chunk != nullptr; ++kind) {
            counts[i][kind] =
                colliderKinds[kind] == ColliderKind::Cells
                    ? chunk->solidPixels()
                    : static_cast<std::int32_t>(
                          buildColliders(ground_, stale[i], colliderKinds[kind], tolerance_).count());
        }
    });
    for (std::size_t i = 0; i < stale.size(); ++i) {
        Counts& held = chunks_[stale[i]];
        for (std::size_t kind = 0; kind < colliderKinds.size(); ++kind) {
            totals_[kind] += counts[i][kind] - held[kind];
        }
        held = counts[i];
    }
}

} // namespace scarp
