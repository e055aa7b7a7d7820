#include "core/api/core/shape_updates.h"
#include "core/api/core/default_floats.h"
#include "core/colliders/match.h"

namespace scarp {

namespace {

/// The ids of a rebuilt chunk. Colliders that have stayed keep theirs, and new ones count on from `lastId`.
std::vector<std::int64_t> renumber(const ColliderCache& cache, const ColliderChanges::Rebuilt& chunk,
                                   std::vector<std::int64_t> old, std::int64_t& lastId, ShapeUpdate& update) {
    const ChunkColliders& before = chunk.before;
    const ChunkColliders& after = cache.at(chunk.at);
    std::vector<std::int64_t> ids(after.count());
    const auto add = [&](std::vector<ShapeUpdate::Shape>& list, std::size_t index) {
        list.push_back(describeCollider(cache, after, index));
        list.back().id = ids[index];
    };
    const auto keep = [&](std::size_t from, std::size_t to) { ids[to] = std::exchange(old[from], 0); };
    forEachMatch(before, after, keep, [&](std::size_t index) { add(update.reghosted, index); });
    std::ranges::remove_copy(old, std::back_inserter(update.removed), 0);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (ids[i] == 0) {
            ids[i] = ++lastId;
            add(update.added, i);
        }
    }
    return ids;
}

} // namespace

ShapeUpdate::Shape describeCollider(const ColliderCache& cache, const ChunkColliders& colliders,
                                    std::size_t index) {
    const auto describe = [&](std::span<const Pixel> points, Surface surface, Pixel before, Pixel after) {
        return ShapeUpdate::Shape{
            0,
            {allToPublic(points), toPublic(before), toPublic(after), substanceIn(cache.ground(), surface)},
            cache.groups().filterOf(surface).oneWay};
    };
    if (index < colliders.boxes.size()) {
        return describe(cornersOf(colliders.boxes[index].rect), colliders.boxes[index].surface, {}, {});
    }
    index -= colliders.boxes.size();
    if (index < colliders.polygons.size()) {
        return describe(colliders.polygons[index].points(), colliders.polygons[index].surface, {}, {});
    }
    const Edge& edge = colliders.outline.edges[index - colliders.polygons.size()];
    return describe(std::array{edge.from, edge.to}, edge.surface, edge.before, edge.after);
}

ShapeUpdate ShapeUpdates::take(const SnapshotPtr& next) {
    if (next == taken_) {
        return {};
    }
    const DefaultFloats floats;
    // In another level even equal colliders may be of other layers and materials.
    const bool isSameLevel = taken_ && taken_->facts == next->facts;
    std::unique_ptr<ColliderCache> colliders = std::move(colliders_);
    if (!isSameLevel || !colliders) {
        colliders = std::make_unique<ColliderCache>();
        if (isSameLevel) {
            colliders->sync(taken_->level);
        }
    }
    const ColliderChanges changes = colliders->sync(next->level);

    ShapeUpdate update;
    if (changes.cleared) {
        for (const auto& [at, ids] : ids_) {
            update.removed.insert(update.removed.end(), ids.begin(), ids.end());
        }
    }
    Ids rebuilt;
    std::int64_t lastId = lastId_;
    for (const ColliderChanges::Rebuilt& chunk : changes.rebuilt) {
        if (chunk.before.count() > 0 || colliders->at(chunk.at).count() > 0) {
            rebuilt[chunk.at] = renumber(
                *colliders, chunk, chunk.before.count() > 0 ? ids_.at(chunk.at) : std::vector<std::int64_t>(),
                lastId, update);
        }
    }
    for (const auto& [at, edge] : changes.restitched) {
        update.reghosted.push_back(describeCollider(*colliders, colliders->at(at), edge));
        update.reghosted.back().id = ids_.at(at)[edge];
    }

    // Nothing fails from here on.
    if (changes.cleared) {
        ids_.clear();
    }
    for (const auto& [at, ids] : rebuilt) {
        ids_.erase(at);
    }
    ids_.merge(rebuilt);
    lastId_ = lastId;
    colliders_ = std::move(colliders);
    taken_ = next;
    return update;
}

} // namespace scarp
