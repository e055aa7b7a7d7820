#include "core/colliders/groups.h"

#include "core/base/sort_unique.h"
#include "core/colliders/boxes/boxes.h"
#include "core/colliders/boxes/quadtree.h"
#include "core/colliders/convex/convex.h"

namespace scarp {
namespace {

ChunkColliders buildOne(const Ground& ground, ChunkCoord at, ColliderKind kind, double tolerance) {
    ChunkColliders colliders;
    const Chunk* chunk = ground.chunks().at(at);
    ChunkPtr pixels;
    if (chunk != nullptr && !followsBoundary(kind) && ground.hasTiles()) {
        pixels = withoutTiles(ground, *chunk);
        chunk = pixels.get();
    }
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

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace

bool CollisionGroups::sync(const Level& level) {
    std::vector<LayerSetup> layers;
    for (const GroundPart& part : groundPartsOf(level)) {
        layers.push_back({part.filter, part.cell});
    }
    bool regrouped = level.layout != whole_.layout();
    if (layers != layers_) {
        std::vector<Filter> filters;
        for (const LayerSetup& layer : layers) {
            if (std::find(filters.begin(), filters.end(), layer.filter) == filters.end()) {
                filters.push_back(layer.filter);
            }
        }
        // A layer that comes or goes at the front changes no other's surfaces.
        const auto [ours, theirs] =
            std::mismatch(layers.begin(), layers.end(), layers_.begin(), layers_.end());
        const bool renumbered = ours != layers.end() && theirs != layers_.end();
        if (renumbered || filters != filters_) {
            regrouped = true;
        }
        layers_ = std::move(layers);
        filters_ = std::move(filters);
    }
    if (regrouped) {
        apart_.assign(filters_.size() > 1 ? filters_.size() : 0, {});
        tiles_.assign(grounds().size(), {});
    }
    whole_.sync(level);
    for (std::size_t i = 0; i < apart_.size(); ++i) {
        apart_[i].sync(level, filters_[i]);
    }
    return regrouped;
}

std::vector<ChunkCoord> CollisionGroups::takeStale(Snapshot& seen, Reach reach) const {
    seen.resize(grounds().size());
    std::vector<ChunkCoord> stale = staleChunks(seen[0], grounds()[0], reach);
    seen[0] = grounds()[0].chunks();
    for (std::size_t i = 1; i < seen.size(); ++i) {
        append(stale, staleChunks(seen[i], apart_[i], reach));
        sortUnique(stale);
        seen[i] = apart_[i].chunks();
    }
    return stale;
}

ChunkColliders CollisionGroups::build(ChunkCoord at, ColliderKind kind, double tolerance) const {
    ChunkColliders all = buildOne(grounds()[0], at, kind, tolerance);
    for (std::size_t group = 1; group < apart_.size(); ++group) {
        const ChunkColliders more = buildOne(apart_[group], at, kind, tolerance);
        for (Seam seam : more.outline.seams) {
            seam.edge += static_cast<std::uint32_t>(all.outline.edges.size());
            seam.group = static_cast<std::uint8_t>(group);
            all.outline.seams.push_back(seam);
        }
        append(all.boxes, more.boxes);
        append(all.polygons, more.polygons);
        append(all.outline.edges, more.outline.edges);
    }
    return all;
}

bool CollisionGroups::readTiles() {
    bool changed = false;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        if (tiles_[i].sync(grounds()[i])) {
            changed = true;
        }
    }
    return changed;
}

TileShapes CollisionGroups::tileShapes(ColliderKind kind) const {
    TileShapes shapes;
    if (!followsBoundary(kind)) {
        for (const TileRows& rows : tiles_) {
            rows.addShapes(kind, shapes);
        }
    }
    return shapes;
}

std::int64_t CollisionGroups::countTileShapes(ColliderKind kind) const {
    if (kind != ColliderKind::Cells) {
        const TileShapes shapes = tileShapes(kind);
        return std::ssize(shapes.boxes) + std::ssize(shapes.slopes);
    }
    std::int64_t count = 0; // there may be too many to make
    for (const TileRows& rows : tiles_) {
        count += rows.countUnmerged();
    }
    return count;
}

} // namespace scarp
