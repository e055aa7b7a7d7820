#pragma once

#include "core/colliders/boxes/tile_shapes.h"
#include "core/colliders/outline/splice.h"
#include "core/colliders/stale.h"

namespace scarp {

/// One chunk's colliders: boxes and polygons, or else an outline.
struct ChunkColliders {
    std::vector<Box> boxes;
    std::vector<ConvexPolygon> polygons;
    Outline outline;

    [[nodiscard]] std::int64_t count() const {
        return std::ssize(boxes) + std::ssize(polygons) + std::ssize(outline.edges);
    }
};

/// Whether a kind's shapes come from the boundary, so that they have a tolerance and depend on a chunk's
/// neighbours. The others are exact, and take tiles apart from pixels.
[[nodiscard]] constexpr bool followsBoundary(ColliderKind kind) {
    return kind == ColliderKind::Outline || kind == ColliderKind::Convex;
}

/// A level's solid layers, grouped by filter. Each group is a ground of its own, whose colliders take no
/// notice of the others: a wall has to stay whole where a one-way platform leans on it.
class CollisionGroups {
public:
    /// What each group's ground was at some time.
    using Snapshot = std::vector<ChunkGrid>;

    /// Returns true if the layout, or a layer's filter or grid, has changed, so that nothing which was
    /// derived from the groups still holds.
    bool sync(const Level& level);

    /// All groups in one.
    [[nodiscard]] const Ground& whole() const { return whole_; }
    [[nodiscard]] std::span<const Ground> grounds() const {
        return apart_.empty() ? std::span(&whole_, 1) : std::span(apart_);
    }
    [[nodiscard]] Filter filterOf(Surface surface) const { return layers_[partOf(surface)].filter; }

    [[nodiscard]] Snapshot snapshot() const;

    /// The chunks, sorted, whose colliders differ from those of `seen`, which is then brought up to date.
    [[nodiscard]] std::vector<StaleChunk> takeStale(Snapshot& seen, Reach reach) const;

    /// A pure function of the chunk, and if the kind follows the boundary, of its neighbours' rims too.
    /// Other kinds leave out tiles.
    [[nodiscard]] ChunkColliders build(ChunkCoord at, ColliderKind kind, double tolerance) const;

    /// The same, but quicker for an outline that has only changed in part.
    [[nodiscard]] ChunkColliders rebuild(ChunkCoord at, ColliderKind kind, double tolerance,
                                         const EarlierOutline& earlier) const;

    /// Catches up with the tiles, and returns whether they have changed since the last time.
    bool readTiles();

    /// What build() leaves out, as of readTiles().
    [[nodiscard]] TileShapes tileShapes(ColliderKind kind) const;
    [[nodiscard]] std::int64_t countTileShapes(ColliderKind kind) const;

private:
    struct LayerSetup {
        Filter filter;
        int cell = 0;

        friend bool operator==(const LayerSetup&, const LayerSetup&) = default;
    };

    std::vector<LayerSetup> layers_; // by part of the ground
    std::vector<Filter> filters_;    // by group
    Ground whole_;
    std::vector<Ground> apart_; // empty while there is only one group
    std::vector<TileRows> tiles_;
};

} // namespace scarp
