#include "core/api/core/shape_changes.h"

#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/shape_updates.h"
#include "core/base/sort_unique.h"

namespace scarp {

std::vector<int> ShapeChanges::take(const SnapshotPtr& next) {
    if (next == taken_) {
        return {};
    }
    const DefaultFloats floats;
    // In another level even equal colliders may be of other layers and materials.
    const bool isSameLevel = taken_ && taken_->facts == next->facts;
    if (isSameLevel) {
        restoreColliders();
    }
    std::unique_ptr<ColliderCache> colliders =
        isSameLevel ? std::move(colliders_) : std::make_unique<ColliderCache>();
    const ColliderChanges changes = colliders->sync(next->level);

    const ChunkRect all = next->level.layout.chunks();
    std::vector<int> chunks;
    if (changes.cleared) {
        for (int chunk = 0; chunk < std::ssize(hasShapes_); ++chunk) {
            if (hasShapes_[chunk]) {
                chunks.push_back(chunk);
            }
        }
    }
    for (const auto& [at, before] : changes.rebuilt) {
        if (before.count() > 0 || colliders->at(at).count() > 0) {
            chunks.push_back(at.y * all.width() + at.x);
        }
    }
    for (const auto& [at, edge] : changes.restitched) {
        chunks.push_back(at.y * all.width() + at.x);
    }
    sortUnique(chunks);
    if (changes.cleared) {
        hasShapes_ = std::vector<bool>(all.area());
    }

    // Nothing fails from here on.
    for (const auto& [at, before] : changes.rebuilt) {
        hasShapes_[at.y * all.width() + at.x] = colliders->at(at).count() > 0;
    }
    colliders_ = std::move(colliders);
    taken_ = next;
    return chunks;
}

std::vector<TerrainShape> ShapeChanges::shapesOf(int chunk) {
    if (!taken_) {
        return {};
    }
    const ChunkColliders& colliders = collidersOf(chunk);
    std::vector<TerrainShape> shapes;
    shapes.reserve(colliders.count());
    for (std::int64_t i = 0; i < colliders.count(); ++i) {
        shapes.push_back(describeCollider(*colliders_, colliders, i).shape);
    }
    return shapes;
}

std::vector<TerrainChain> ShapeChanges::chainsOf(int chunk) {
    std::vector<TerrainChain> chains;
    const Edge* last = nullptr;
    for (const Edge& edge : taken_ ? std::span(collidersOf(chunk).outline.edges) : std::span<const Edge>()) {
        if (last == nullptr || last->to != edge.from || last->after != edge.to ||
            last->surface != edge.surface || chains.back().loop) {
            chains.push_back({{toPublic(edge.from)},
                              false,
                              toPublic(edge.before),
                              {},
                              substanceIn(colliders_->ground(), edge.surface),
                              colliders_->groups().filterOf(edge.surface).oneWay});
        }
        TerrainChain& chain = chains.back();
        chain.loop = chain.points.size() > 1 && toPoint(edge.to) == fromPublic(chain.points[0]) &&
                     toPoint(edge.after) == fromPublic(chain.points[1]);
        chain.after = toPublic(edge.after);
        if (!chain.loop) {
            chain.points.push_back(toPublic(edge.to));
        }
        last = &edge;
    }
    return chains;
}

std::vector<bool> ShapeChanges::oneWayOf(int chunk) {
    std::vector<bool> flags;
    const auto add = [&](const auto& shapes) {
        for (const auto& shape : shapes) {
            flags.push_back(colliders_->groups().filterOf(shape.surface).oneWay);
        }
    };
    if (taken_) {
        const ChunkColliders& colliders = collidersOf(chunk);
        add(colliders.boxes);
        add(colliders.polygons);
        add(colliders.outline.edges);
    }
    return flags;
}

const ChunkColliders& ShapeChanges::collidersOf(int chunk) {
    restoreColliders();
    const int across = std::max(taken_->level.layout.chunks().width(), 1);
    return colliders_->at({chunk % across, chunk / across});
}

/// Colliders are a pure function of the level, so those that were lost can be made again.
void ShapeChanges::restoreColliders() {
    if (!colliders_) {
        const DefaultFloats floats;
        auto colliders = std::make_unique<ColliderCache>();
        colliders->sync(taken_->level);
        colliders_ = std::move(colliders);
    }
}

} // namespace scarp
