#include "core/colliders/tile_colliders.h"

namespace scarp {
namespace {

PixelRect boundsOfSlope(const ConvexPolygon& slope) {
    const Pixel a = slope.vertices[0];
    const Pixel b = slope.vertices[1];
    const Pixel c = slope.vertices[2];
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
    return {left, top, right, bottom};
}

} // namespace

std::vector<ChunkCoord> TileColliders::assign(const TileShapes& shapes, const Layout& layout) {
    std::map<ChunkCoord, Owner> owners;
    const auto shapesOfOwner = [&](PixelRect bounds) -> TileShapes& {
        Owner& owner = owners[layout.chunkAt(bounds.origin())];
        owner.bounds = enclosing(owner.bounds, bounds);
        return owner.shapes;
    };
    for (const Box& box : shapes.boxes) {
        shapesOfOwner(box.rect).boxes.push_back(box);
    }
    for (const ConvexPolygon& slope : shapes.slopes) {
        shapesOfOwner(boundsOfSlope(slope)).slopes.push_back(slope);
    }

    std::vector<ChunkCoord> stale;
    for (const auto& [chunk, old] : owners_) {
        const auto found = owners.find(chunk);
        if (found != owners.end() && found->second.shapes == old.shapes) {
            found->second.active = old.active;
        } else if (old.active) {
            stale.push_back(chunk);
        }
    }
    owners_ = std::move(owners);
    return stale;
}

void TileColliders::activate(const ActiveRegion& region, const Layout& layout,
                             std::vector<StaleChunk>& stale) {
    for (auto& [chunk, owner] : owners_) {
        const bool active = region.holdsAny(layout.chunksTouching(owner.bounds));
        if (owner.active != active) {
            owner.active = active;
            stale.push_back({chunk});
        }
    }
}

void TileColliders::addTo(ChunkColliders& colliders, ChunkCoord chunk) const {
    const auto found = owners_.find(chunk);
    if (found == owners_.end() || !found->second.active) {
        return;
    }
    const TileShapes& shapes = found->second.shapes;
    colliders.boxes.insert(colliders.boxes.end(), shapes.boxes.begin(), shapes.boxes.end());
    colliders.polygons.insert(colliders.polygons.end(), shapes.slopes.begin(), shapes.slopes.end());
}

std::int64_t TileColliders::shapesIn(ChunkCoord chunk) const {
    const auto found = owners_.find(chunk);
    if (found == owners_.end()) {
        return 0;
    }
    return std::ssize(found->second.shapes.boxes) + std::ssize(found->second.shapes.slopes);
}

std::vector<ChunkCoord> TileColliders::chunksReaching(PixelRect area) const {
    std::vector<ChunkCoord> chunks;
    for (const auto& [chunk, owner] : owners_) {
        if (owner.active && !intersection(owner.bounds, area).empty()) {
            chunks.push_back(chunk);
        }
    }
    return chunks;
}

} // namespace scarp
