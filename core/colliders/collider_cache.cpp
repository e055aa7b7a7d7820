#include "core/colliders/collider_cache.h"

#include "core/base/sort_unique.h"
#include "core/base/tasks/parallel.h"

#include <atomic>
#include <utility>

namespace scarp {

ColliderChanges ColliderCache::sync(const Level& level, ActiveRegion::Areas areas) {
    ColliderChanges changes;
    const bool settingsChanged = readLevel(level);
    const Result<> cellsFit = checkColliderBudget(ground(), kind_);
    const bool hasTooManyCells = !cellsFit;
    const bool hadTooManyCells = budget_.state() == ColliderBudget::State::TooManyCells;
    if (settingsChanged || hasTooManyCells != hadTooManyCells) {
        clear();
        changes.cleared = true;
    }
    if (hasTooManyCells) {
        budget_.refuseCells(cellsFit.error());
        return changes;
    }

    Stale stale = takeStale(changes.cleared);
    if (budget_.state() == ColliderBudget::State::TooManyShapes) {
        const bool edited = !stale.chunks.empty() || stale.tilesChanged;
        if (!edited || hasTooManyShapes()) {
            return changes;
        }
        clear();
        changes.cleared = true;
        stale = takeStale(changes.cleared);
    }

    changes.streamed = moveActiveRegion(areas, changes.cleared, stale.chunks);
    if (stale.tilesChanged || changes.streamed) {
        stale.chunks.insert(stale.chunks.end(), stale.tileOwners.begin(), stale.tileOwners.end());
        tiles_.activate(activeRegion_, level.layout, stale.chunks);
        sortUnique(stale.chunks);
    }

    changes.rebuilt = takeColliders(stale.chunks);
    if (!build(stale.chunks)) {
        budget_.refuseShapes(kind_);
        dropColliders();
        return {.cleared = true, .rebuilt = {}, .restitched = {}};
    }
    changes.restitched = stitchSeams(stale.chunks);
    return changes;
}

std::vector<ChunkCoord> ColliderCache::chunksReaching(PixelRect area) const {
    const ChunkRect touching = ground().layout().chunksTouching(area);
    std::vector<ChunkCoord> chunks = activeRegion_.chunksIn(touching);
    for (const ChunkCoord chunk : tiles_.chunksReaching(area)) {
        const bool listed = touching.contains(chunk) && activeRegion_.holds(chunk);
        if (!listed) {
            chunks.push_back(chunk);
        }
    }
    return chunks;
}

/// Returns true if something has changed that all colliders depend on.
bool ColliderCache::readLevel(const Level& level) {
    const ColliderKind kind = level.settings.colliders;
    const double tolerance = followsBoundary(kind) ? level.settings.tolerance : 0;
    const bool regrouped = groups_.sync(level);
    const bool changed = regrouped || kind != kind_ || tolerance != tolerance_;
    kind_ = kind;
    tolerance_ = tolerance;
    return changed;
}

void ColliderCache::clear() {
    dropColliders();
    seen_.clear();
    tiles_.clear();
    budget_.reset(ground().layout());
}

void ColliderCache::dropColliders() {
    chunks_ = ChunkTable<ChunkColliders>(ground().layout().chunks());
    count_ = 0;
}

/// What has changed since the last call, which after clear() is everything.
ColliderCache::Stale ColliderCache::takeStale(bool cleared) {
    Stale stale;
    stale.chunks = groups_.takeStale(seen_, followsBoundary(kind_) ? Reach::Neighbors : Reach::Chunk);
    budget_.forget(stale.chunks);
    if (!followsBoundary(kind_)) {
        const bool edited = groups_.readTiles();
        stale.tilesChanged = edited || cleared;
    }
    if (stale.tilesChanged) {
        stale.tileOwners = tiles_.assign(groups_.tileShapes(kind_), ground().layout());
    }
    return stale;
}

/// Whether the chunk is active or not.
std::int64_t ColliderCache::shapesIn(ChunkCoord chunk) {
    return budget_.shapesIn(groups_, chunk, kind_, tolerance_) + tiles_.shapesIn(chunk);
}

bool ColliderCache::hasTooManyShapes() {
    std::int64_t count = 0;
    forEachIn(ground().layout().chunks(), [&](ChunkCoord at) {
        if (count <= maxShapes()) {
            count += shapesIn(at);
        }
    });
    return count > maxShapes();
}

/// Takes inactive chunks off `stale`, and adds those that have entered the region or left it. Returns whether
/// the region has moved.
bool ColliderCache::moveActiveRegion(ActiveRegion::Areas areas, bool cleared,
                                     std::vector<ChunkCoord>& stale) {
    const ActiveRegion before = std::exchange(activeRegion_, ActiveRegion());
    if (areas) {
        activeRegion_ =
            ActiveRegion(ground().layout(), *areas, before, [this](ChunkCoord at) { return shapesIn(at); });
    }
    std::erase_if(stale, [&](ChunkCoord at) { return !activeRegion_.holds(at); });

    const bool moved = activeRegion_ != before;
    if (moved && !cleared) {
        const ChunkRect all = ground().layout().chunks();
        for (const ChunkCoord at : activeRegion_.chunksIn(all)) {
            if (!before.holds(at) && ground().chunks().at(at) != nullptr) {
                stale.push_back(at);
            }
        }
        for (const ChunkCoord at : before.chunksIn(all)) {
            if (!activeRegion_.holds(at) && chunks_.at(at).count() > 0) {
                stale.push_back(at);
            }
        }
        sortUnique(stale);
    }
    return moved;
}

/// Empties these chunks, and returns what they held.
std::vector<ColliderChanges::Rebuilt> ColliderCache::takeColliders(std::span<const ChunkCoord> chunks) {
    std::vector<ColliderChanges::Rebuilt> taken;
    taken.reserve(chunks.size());
    for (const ChunkCoord at : chunks) {
        count_ -= chunks_.at(at).count();
        taken.push_back({at, std::exchange(chunks_[at], {})});
    }
    return taken;
}

/// Fills the chunks that takeColliders() emptied. That gave each its place in the table, so the threads do
/// not allocate there. Gives up, and returns false, as soon as there are too many shapes.
bool ColliderCache::build(std::span<const ChunkCoord> chunks) {
    std::atomic<std::int64_t> count = count_;
    parallelFor(chunks.size(), 32, [&](std::size_t i) {
        if (count > maxShapes()) {
            return;
        }
        const ChunkCoord at = chunks[i];
        ChunkColliders& colliders = chunks_[at];
        if (activeRegion_.holds(at)) {
            colliders = groups_.build(at, kind_, tolerance_);
        }
        tiles_.addTo(colliders, at);
        count += colliders.count();
    });
    count_ = count;
    return count_ <= maxShapes();
}

/// `rebuilt` is sorted.
std::vector<ColliderChanges::Restitched> ColliderCache::stitchSeams(std::span<const ChunkCoord> rebuilt) {
    std::vector<ColliderChanges::Restitched> restitched;
    for (const ChunkCoord at : rebuilt) {
        Outline& outline = chunks_[at].outline;
        for (const Seam& seam : outline.seams) {
            const ChunkCoord neighbor = seam.crossing.neighbor;
            if (!activeRegion_.holds(neighbor)) {
                continue;
            }
            const std::optional<std::uint32_t> edge = stitch(outline, seam, chunks_[neighbor].outline);
            if (edge && !std::binary_search(rebuilt.begin(), rebuilt.end(), neighbor)) {
                restitched.push_back({neighbor, *edge});
            }
        }
    }
    return restitched;
}

} // namespace scarp
