#include "core/colliders/collider_cache.h"

#include "core/base/sort_unique.h"
#include "core/base/tasks/parallel.h"
#include "core/base/text.h"

#include <utility>

namespace scarp {

Result<> checkColliderBudget(const Ground& ground, ColliderKind kind) {
    if (kind == ColliderKind::Cells && ground.cells() > limits::cellBoxes) {
        return fail("cells colliders would take {} boxes, and the limit is {}; choose another kind",
                    withCommas(ground.cells()), withCommas(limits::cellBoxes));
    }
    return {};
}

ColliderChanges ColliderCache::sync(const Level& level, ActiveRegion::Areas areas) {
    const Settings& settings = level.settings;
    const double tolerance = followsBoundary(settings.colliders) ? settings.tolerance : 0;
    ColliderChanges changes;
    changes.cleared = groups_.sync(level) || settings.colliders != kind_ || tolerance != tolerance_;
    kind_ = settings.colliders;
    tolerance_ = tolerance;

    const Result<> affordable = checkColliderBudget(ground(), kind_);
    changes.cleared = changes.cleared || affordable.has_value() == (refusal_ && !crowded_);
    if (changes.cleared) {
        clear();
    }
    if (!affordable) {
        refusal_ = affordable.error();
        return changes;
    }

    std::vector<ChunkCoord> stale =
        groups_.takeStale(built_, followsBoundary(kind_) ? Reach::Neighbors : Reach::Chunk);
    for (const ChunkCoord at : stale) {
        if (counted_.at(at)) {
            counted_[at].reset();
        }
    }
    std::vector<ChunkCoord> staleTiles;
    const bool newTiles = !followsBoundary(kind_) && (groups_.readTiles() || changes.cleared);
    if (newTiles) {
        shareOutTiles(staleTiles);
    }
    if (crowded_) {
        if ((stale.empty() && !newTiles) || hasTooManyShapes()) {
            return changes;
        }
        clear();
        changes = sync(level, areas);
        changes.cleared = true;
        return changes;
    }
    ActiveRegion activeRegion = areas ? ActiveRegion(level.layout, *areas, activeRegion_,
                                                     [this](ChunkCoord at) { return shapesIn(at); })
                                      : ActiveRegion();
    changes.streamed = activeRegion != activeRegion_;
    moveActiveRegion(std::move(activeRegion), changes.cleared, stale);
    if (newTiles || changes.streamed) {
        stale.insert(stale.end(), staleTiles.begin(), staleTiles.end());
        activateTiles(stale);
    }
    if (!rebuild(stale, changes.rebuilt)) {
        crowded_ = true;
        refusal_ = Error{
            fmt::format("the ground would take over {} {} colliders; choose another kind, or remove specks",
                        withCommas(maxShapes_), nameOf(kind_))};
        chunks_ = ChunkTable<ChunkColliders>(level.layout.chunks());
        count_ = 0;
        return {true, false, {}, {}};
    }
    stitchSeams(stale, changes);
    return changes;
}

void ColliderCache::clear() {
    built_.clear();
    tiles_.clear();
    chunks_ = ChunkTable<ChunkColliders>(ground().layout().chunks());
    counted_ = ChunkTable<std::optional<std::int32_t>>(ground().layout().chunks());
    count_ = 0;
    refusal_.reset();
    crowded_ = false;
}

/// Gives up, with nothing changed, as soon as there would be too many shapes.
bool ColliderCache::rebuild(const std::vector<ChunkCoord>& stale,
                            std::vector<ColliderChanges::Rebuilt>& rebuilt) {
    std::int64_t kept = count_;
    for (const ChunkCoord at : stale) {
        kept -= chunks_.at(at).count();
    }
    std::atomic<std::int64_t> count = kept;
    rebuilt.resize(stale.size());
    parallelFor(stale.size(), 32, [&](std::size_t i) {
        if (count > maxShapes_) {
            return;
        }
        rebuilt[i] = {stale[i], activeRegion_.holds(stale[i]) ? groups_.build(stale[i], kind_, tolerance_)
                                                              : ChunkColliders()};
        ChunkColliders& colliders = rebuilt[i].before;
        if (const auto owned = tiles_.find(stale[i]); owned != tiles_.end() && owned->second.active) {
            const TileShapes& shapes = owned->second.shapes;
            colliders.boxes.insert(colliders.boxes.end(), shapes.boxes.begin(), shapes.boxes.end());
            colliders.polygons = shapes.slopes;
        }
        count += colliders.count();
    });
    if (count > maxShapes_) {
        return false;
    }
    count_ = count;
    for (auto& [at, colliders] : rebuilt) {
        std::swap(chunks_[at], colliders); // the new ones go in, and the old ones to the caller
    }
    return true;
}

bool ColliderCache::hasTooManyShapes() {
    std::int64_t count = 0;
    forEachIn(ground().layout().chunks(),
              [&](ChunkCoord at) { count += count > maxShapes_ ? 0 : shapesIn(at); });
    return count > maxShapes_;
}

std::vector<ChunkCoord> ColliderCache::chunksReaching(PixelRect area) const {
    const ChunkRect touching = ground().layout().chunksTouching(area);
    std::vector<ChunkCoord> chunks = activeRegion_.chunksIn(touching);
    for (const auto& [at, owned] : tiles_) {
        if (owned.active && (!touching.contains(at) || !activeRegion_.holds(at)) &&
            !intersection(owned.bounds, area).empty()) {
            chunks.push_back(at);
        }
    }
    return chunks;
}

std::int64_t ColliderCache::shapesIn(ChunkCoord chunk) {
    if (!counted_.at(chunk) && ground().chunks().at(chunk) != nullptr) {
        counted_[chunk] = static_cast<std::int32_t>(groups_.build(chunk, kind_, tolerance_).count());
    }
    const auto owned = tiles_.find(chunk);
    return counted_.at(chunk).value_or(0) +
           (owned != tiles_.end()
                ? std::ssize(owned->second.shapes.boxes) + std::ssize(owned->second.shapes.slopes)
                : 0);
}

/// Takes what is out of focus off `stale`, and adds what has come into focus or left it.
void ColliderCache::moveActiveRegion(ActiveRegion activeRegion, bool cleared,
                                     std::vector<ChunkCoord>& stale) {
    const ActiveRegion before = std::exchange(activeRegion_, std::move(activeRegion));
    std::erase_if(stale, [&](ChunkCoord at) { return !activeRegion_.holds(at); });
    if (cleared || before == activeRegion_) {
        return;
    }
    const ChunkRect all = ground().layout().chunks();
    std::ranges::copy_if(activeRegion_.chunksIn(all), std::back_inserter(stale), [&](ChunkCoord at) {
        return !before.holds(at) && ground().chunks().at(at) != nullptr;
    });
    std::ranges::copy_if(before.chunksIn(all), std::back_inserter(stale), [&](ChunkCoord at) {
        return !activeRegion_.holds(at) && chunks_.at(at).count() > 0;
    });
    sortUnique(stale);
}

/// Gives each of the tiles' shapes to a chunk, and adds the chunks whose share has changed to `stale`.
void ColliderCache::shareOutTiles(std::vector<ChunkCoord>& stale) {
    std::map<ChunkCoord, OwnedTiles> tiles;
    const auto ownerOf = [&](PixelRect bounds) -> TileShapes& {
        OwnedTiles& owned = tiles[ground().layout().chunkAt(bounds.origin())];
        owned.bounds = enclosing(owned.bounds, bounds);
        return owned.shapes;
    };
    const TileShapes shapes = groups_.tileShapes(kind_);
    for (const Box& box : shapes.boxes) {
        ownerOf(box.rect).boxes.push_back(box);
    }
    for (const ConvexPolygon& slope : shapes.slopes) {
        const auto [a, b, c] = std::tie(slope.vertices[0], slope.vertices[1], slope.vertices[2]);
        const auto [left, right] = std::minmax({a.x, b.x, c.x});
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        ownerOf({left, top, right, bottom}).slopes.push_back(slope);
    }
    for (auto& [at, owned] : tiles) {
        if (const auto old = tiles_.find(at); old != tiles_.end() && old->second.shapes == owned.shapes) {
            owned.active = old->second.active;
            tiles_.erase(old);
        }
    }
    for (const auto& [at, outdated] : tiles_) {
        if (outdated.active) {
            stale.push_back(at);
        }
    }
    tiles_ = std::move(tiles);
}

/// Adds the chunks whose share of the tiles has come into focus, or left it, to `stale`.
void ColliderCache::activateTiles(std::vector<ChunkCoord>& stale) {
    for (auto& [at, owned] : tiles_) {
        const bool active = activeRegion_.holdsAny(ground().layout().chunksTouching(owned.bounds));
        if (std::exchange(owned.active, active) != active) {
            stale.push_back(at);
        }
    }
    sortUnique(stale);
}

void ColliderCache::stitchSeams(const std::vector<ChunkCoord>& rebuilt, ColliderChanges& changes) {
    for (const ChunkCoord at : rebuilt) {
        Outline& outline = chunks_[at].outline;
        for (const Seam& seam : outline.seams) {
            const ChunkCoord neighbor = seam.handover.neighbor;
            const std::optional<std::uint32_t> edge = activeRegion_.holds(neighbor)
                                                          ? stitch(outline, seam, chunks_[neighbor].outline)
                                                          : std::nullopt;
            if (edge && !std::binary_search(rebuilt.begin(), rebuilt.end(), neighbor)) {
                changes.restitched.push_back({neighbor, *edge});
            }
        }
    }
}

} // namespace scarp
