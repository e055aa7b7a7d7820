#pragma once

#include "core/colliders/active_region.h"
#include "core/colliders/collider_budget.h"
#include "core/colliders/groups.h"
#include "core/colliders/tile_colliders.h"
#include "core/terrain/chunk_table.h"

namespace scarp {

/// What one update of a ColliderCache did.
struct ColliderChanges {
    struct Rebuilt {
        ChunkCoord at;
        ChunkColliders before; ///< what it had; the cache has the new ones
    };
    /// An edge of a chunk that was not rebuilt, which got a new ghost vertex from one that was.
    struct Restitched {
        ChunkCoord at;
        std::uint32_t edge;
    };

    bool cleared = false;  ///< all earlier colliders are gone
    bool streamed = false; ///< some chunks were rebuilt only because the active region moved
    std::vector<Rebuilt> rebuilt;
    std::vector<Restitched> restitched;
};

/// The colliders of a level, kept in step with it. However the level came about, they are exactly what a
/// new cache would hold.
class ColliderCache {
public:
    explicit ColliderCache(std::int64_t maxShapes = INT64_MAX) : budget_(maxShapes) {}

    /// Rebuilds the chunks that differ from the last level's, on all cores if they are many.
    /// While the level is over its kind's budget or has too many shapes, the cache is empty and refusal()
    /// says why. Chunks outside the active region round `areas` have none, unless they own a box or triangle
    /// of tiles that reaches into it.
    ColliderChanges sync(const Level& level, ActiveRegion::Areas areas = {});

    /// A box or triangle of tiles belongs to the chunk that its top-left corner is in, and may reach far past
    /// it.
    [[nodiscard]] const ChunkColliders& at(ChunkCoord chunk) const { return chunks_.at(chunk); }

    /// The chunks that may have a collider in `area`.
    [[nodiscard]] std::vector<ChunkCoord> chunksReaching(PixelRect area) const;

    [[nodiscard]] const CollisionGroups& groups() const { return groups_; }
    [[nodiscard]] const Ground& ground() const { return groups_.whole(); }
    [[nodiscard]] ColliderKind kind() const { return kind_; }
    [[nodiscard]] const ActiveRegion& activeRegion() const { return activeRegion_; }
    [[nodiscard]] std::int64_t count() const { return count_; } ///< boxes, polygons and edges
    [[nodiscard]] std::int64_t maxShapes() const { return budget_.maxShapes(); }
    [[nodiscard]] const std::optional<Error>& refusal() const { return budget_.refusal(); }

private:
    /// What an edit has put out of date.
    struct Stale {
        std::vector<ChunkCoord> chunks;     ///< sorted
        std::vector<ChunkCoord> tileOwners; ///< see TileColliders::assign()
        bool tilesChanged = false;
    };

    [[nodiscard]] bool readLevel(const Level& level);
    void clear();
    void dropColliders();
    [[nodiscard]] Stale takeStale(bool cleared);
    [[nodiscard]] std::int64_t shapesIn(ChunkCoord chunk);
    [[nodiscard]] bool hasTooManyShapes();
    [[nodiscard]] bool moveActiveRegion(ActiveRegion::Areas areas, bool cleared,
                                        std::vector<ChunkCoord>& stale);
    [[nodiscard]] std::vector<ColliderChanges::Rebuilt> takeColliders(std::span<const ChunkCoord> chunks);
    [[nodiscard]] bool build(std::span<const ChunkCoord> chunks);
    [[nodiscard]] std::vector<ColliderChanges::Restitched> stitchSeams(std::span<const ChunkCoord> rebuilt);

    ColliderBudget budget_;
    CollisionGroups groups_;
    CollisionGroups::Snapshot seen_; // the ground as of the last takeStale()
    ColliderKind kind_ = ColliderKind::Outline;
    double tolerance_ = 0;
    ActiveRegion activeRegion_;
    TileColliders tiles_;
    ChunkTable<ChunkColliders> chunks_;
    std::int64_t count_ = 0;
};

} // namespace scarp
