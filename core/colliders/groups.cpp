#include "core/colliders/groups.h"

#include "core/colliders/boxes/boxes.h"
#include "core/colliders/boxes/quadtree.h"
#include "core/colliders/convex/convex.h"

namespace scarp {
namespace {

template <class T>
void append(std::vector<T>& list, std::vector<T> more) {
    if (list.empty()) {
        list = std::move(more);
    } else {
        list.insert(list.end(), more.begin(), more.end());
    }
}

std::vector<Box> boxesOf(const Ground& ground, ChunkCoord at, ColliderKind kind) {
    ChunkPtr chunk = ground.chunks().share(at);
    if (chunk && ground.hasTiles()) {
        chunk = withoutTiles(ground, *chunk);
    }
    if (!chunk) {
        return {};
    }
    const Pixel origin = ground.layout().originOf(at);
    if (kind == ColliderKind::Quadtree) {
        return solidBoxes(buildQuadtree(*chunk, origin));
    }
    return kind == ColliderKind::Merged ? mergeBoxes(*chunk, origin) : cellBoxes(*chunk, origin);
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

CollisionGroups::Snapshot CollisionGroups::snapshot() const {
    Snapshot snapshot(grounds().size());
    std::ranges::transform(grounds(), snapshot.begin(), &Ground::chunks);
    return snapshot;
}

std::vector<StaleChunk> CollisionGroups::takeStale(Snapshot& seen, Reach reach) const {
    seen.resize(grounds().size());
    std::vector<StaleChunk> stale;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        findStaleChunks(seen[i], grounds()[i], reach, stale);
        seen[i] = grounds()[i].chunks();
    }
    mergeStaleChunks(stale);
    return stale;
}

ChunkColliders CollisionGroups::build(ChunkCoord at, ColliderKind kind, double tolerance) const {
    return rebuild(at, kind, tolerance, {Outline(), whole_.layout().squareOf(at)});
}

ChunkColliders CollisionGroups::rebuild(ChunkCoord at, ColliderKind kind, double tolerance,
                                        const EarlierOutline& earlier) const {
    ChunkColliders colliders;
    for (std::size_t group = 0; group < grounds().size(); ++group) {
        const Ground& ground = grounds()[group];
        if (ground.chunks().at(at) == nullptr) {
            continue;
        }
        if (kind == ColliderKind::Outline) {
            spliceOutline(ground, at, tolerance, static_cast<std::uint8_t>(group), earlier,
                          colliders.outline);
        } else if (kind == ColliderKind::Convex) {
            append(colliders.polygons, buildConvex(ground, at, tolerance));
        } else {
            append(colliders.boxes, boxesOf(ground, at, kind));
        }
    }
    return colliders;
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
