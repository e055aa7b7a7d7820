#include "core/colliders/collider_cache.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/colliders/boxes.h"
#include "core/colliders/convex.h"
#include "core/colliders/quadtree.h"
#include "core/colliders/stale.h"

namespace scarp {
namespace {

bool followsBoundary(ColliderKind kind) {
    return kind == ColliderKind::Outline || kind == ColliderKind::Convex;
}

} // namespace

ChunkColliders buildColliders(const Ground& ground, ChunkCoord at, ColliderKind kind, double tolerance) {
    ChunkColliders colliders;
    const Chunk* chunk = ground.chunks().at(at);
    if (chunk == nullptr) {
        return colliders;
    }
    const Pixel origin = ground.layout().originOf(at);
    switch (kind) {
    case ColliderKind::Outline: colliders.outline = buildOutline(ground, at, tolerance); break;
    case ColliderKind::Convex: colliders.polygons = buildConvex(ground, at, tolerance); break;
    case ColliderKind::Merged: colliders.boxes = mergeBoxes(*chunk, origin); break;
    case ColliderKind::Quadtree: colliders.boxes = solidBoxes(buildQuadtree(*chunk, origin)); break;
    case ColliderKind::Cells: colliders.boxes = cellBoxes(*chunk, origin); break;
    }
    return colliders;
}

Result<> checkColliderBudget(const Ground& ground, ColliderKind kind) {
    if (kind == ColliderKind::Cells && ground.solidPixels() > limits::cellBoxes) {
        return fail("cells colliders would take {} boxes, and the limit is {}; choose another kind",
                    withCommas(ground.solidPixels()), withCommas(limits::cellBoxes));
    }
    return {};
}

ColliderChanges ColliderCache::follow(const Level& level) {
    const Settings& settings = level.settings;
    const double tolerance = followsBoundary(settings.colliders) ? settings.tolerance : 0;
    ColliderChanges changes;
    changes.cleared =
        level.layout != ground_.layout() || settings.colliders != kind_ || tolerance != tolerance_;
    kind_ = settings.colliders;
    tolerance_ = tolerance;
    ground_.follow(level);

    const Result<> affordable = checkColliderBudget(ground_, kind_);
    changes.cleared = changes.cleared || (!affordable && !refusal_);
    refusal_ = affordable ? std::nullopt : std::optional(affordable.error());
    if (changes.cleared) {
        built_ = {};
        chunks_ = ChunkTable<ChunkColliders>(level.layout.chunks());
        count_ = 0;
    }
    if (refusal_) {
        return changes;
    }

    const std::vector<ChunkCoord> stale =
        staleChunks(built_, ground_, followsBoundary(kind_) ? Reach::Neighbors : Reach::Chunk);
    std::vector<ColliderChanges::Rebuilt>& rebuilt = changes.rebuilt;
    rebuilt.resize(stale.size());
    parallelFor(stale.size(), 32, [&](std::size_t i) {
        rebuilt[i] = {stale[i], buildColliders(ground_, stale[i], kind_, tolerance_)};
    });
    for (auto& [at, colliders] : rebuilt) {
        count_ += colliders.count() - chunks_.at(at).count();
        std::swap(chunks_[at], colliders); // the new ones go in, and the old ones to the caller
    }
    stitchSeams(stale, changes);
    built_ = ground_.chunks();
    return changes;
}

void ColliderCache::stitchSeams(const std::vector<ChunkCoord>& rebuilt, ColliderChanges& changes) {
    for (const ChunkCoord at : rebuilt) {
        Outline& outline = chunks_[at].outline;
        for (const Seam& seam : outline.seams) {
            const ChunkCoord neighbor = seam.handover.neighbor;
            const std::optional<std::uint32_t> edge = stitch(outline, seam, chunks_[neighbor].outline);
            if (edge && !std::binary_search(rebuilt.begin(), rebuilt.end(), neighbor)) {
                changes.restitched.push_back({neighbor, *edge});
            }
        }
    }
}

} // namespace scarp
