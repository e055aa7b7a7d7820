#include "core/colliders/collider_cache.h"

#include "core/base/tasks/parallel.h"

#include <atomic>
#include <utility>

namespace scarp {

ColliderChanges ColliderCache::sync(const Level& level, streaming::Areas areas) {
    ColliderChanges changes;
    const bool isStreamed = areas && (rule_ == streaming::Rule::Game || streaming::isStreamed(level.layout));
    const bool settingsChanged = readLevel(level) || isStreamed == activeRegion_.isOnEverything();
    const Result<> cellsFit = checkColliderBudget(ground(), kind_);
    const bool hasTooManyCells = !cellsFit;
    const bool hadTooManyCells = budget_.state() == ColliderBudget::State::TooManyCells;
    if (settingsChanged || hasTooManyCells != hadTooManyCells) {
        clear(isStreamed);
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
        clear(isStreamed);
        changes.cleared = true;
        stale = takeStale(changes.cleared);
    }

    for (const StaleChunk& chunk : stale.chunks) {
        changes.edited = enclosing(changes.edited, chunk.changed);
    }
    changes.streamed = isStreamed && moveActiveRegion(*areas, stale.chunks);
    if (stale.tilesChanged || changes.streamed) {
        for (const ChunkCoord owner : stale.tileOwners) {
            stale.chunks.push_back({owner});
        }
        tiles_.activate(activeRegion_, level.layout, stale.chunks);
        mergeStaleChunks(stale.chunks);
    }

    changes.rebuilt = takeColliders(stale.chunks);
    if (!build(stale.chunks, changes.rebuilt)) {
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

void ColliderCache::clear(bool isStreamed) {
    activeRegion_ = isStreamed ? ActiveRegion(ground().layout().chunks()) : ActiveRegion();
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
    if (cleared && !activeRegion_.isOnEverything()) {
        seen_ = groups_.snapshot(); // its chunks are built as they enter the region
    }
    stale.chunks = groups_.takeStale(seen_, followsBoundary(kind_) ? Reach::Neighbors : Reach::Chunk);
    for (const StaleChunk& chunk : stale.chunks) {
        budget_.forget(chunk.at);
    }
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
bool ColliderCache::moveActiveRegion(std::span<const PixelRect> areas, std::vector<StaleChunk>& stale) {
    const Layout& layout = ground().layout();
    const auto shapesOf = [this](ChunkCoord at) { return shapesIn(at); };
    const std::vector<ChunkCoord> moved = activeRegion_.moveTo(
        rule_ == streaming::Rule::Game
            ? streaming::chunksUnder(layout, areas, activeRegion_.rects())
            : streaming::blocksWithinBudget(layout, areas, activeRegion_.rects(), shapesOf));
    std::erase_if(stale, [&](const StaleChunk& chunk) { return !activeRegion_.holds(chunk.at); });
    for (const ChunkCoord at : moved) {
        if (activeRegion_.holds(at) ? ground().chunks().at(at) != nullptr : chunks_.at(at).count() > 0) {
            stale.push_back({at, layout.squareOf(at)});
        }
    }
    return !moved.empty();
}

/// Empties these chunks, and returns what they held.
std::vector<ColliderChanges::Rebuilt> ColliderCache::takeColliders(std::span<const StaleChunk> chunks) {
    std::vector<ColliderChanges::Rebuilt> taken;
    taken.reserve(chunks.size());
    for (const auto& [at, changed] : chunks) {
        count_ -= chunks_.at(at).count();
        taken.push_back({at, std::exchange(chunks_[at], {})});
    }
    return taken;
}

/// Fills the chunks that takeColliders() emptied. That gave each its place in the table, so the threads do
/// not allocate there. Gives up, and returns false, as soon as there are too many shapes.
bool ColliderCache::build(std::span<const StaleChunk> chunks,
                          std::span<const ColliderChanges::Rebuilt> taken) {
    std::atomic<std::int64_t> count = count_;
    parallelFor(chunks.size(), 32, [&](std::size_t i) {
        if (count > maxShapes()) {
            return;
        }
        const ChunkCoord at = chunks[i].at;
        ChunkColliders& colliders = chunks_[at];
        if (activeRegion_.holds(at)) {
            colliders = groups_.rebuild(at, kind_, tolerance_, {taken[i].before.outline, chunks[i].changed});
        }
        tiles_.addTo(colliders, at);
        count += colliders.count();
    });
    count_ = count;
    return count_ <= maxShapes();
}

/// `rebuilt` is sorted.
std::vector<ColliderChanges::Restitched> ColliderCache::stitchSeams(std::span<const StaleChunk> rebuilt) {
    std::vector<ColliderChanges::Restitched> restitched;
    for (const auto& [at, changed] : rebuilt) {
        Outline& outline = chunks_[at].outline;
        for (const Seam& seam : outline.seams) {
            const ChunkCoord neighbor = seam.crossing.neighbor;
            if (!activeRegion_.holds(neighbor)) {
                continue;
            }
            const std::optional<std::uint32_t> edge = stitch(outline, seam, chunks_[neighbor].outline);
            if (edge && !std::ranges::binary_search(rebuilt, neighbor, {}, &StaleChunk::at)) {
                restitched.push_back({neighbor, *edge});
            }
        }
    }
    return restitched;
}

} // namespace scarp
