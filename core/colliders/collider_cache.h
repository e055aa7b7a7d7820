#pragma once

#include "core/colliders/active_region.h"
#include "core/colliders/groups.h"
#include "core/terrain/chunk_table.h"

#include <map>

namespace scarp {

/// Refuses `cells` for ground that would take over a million boxes.
[[nodiscard]] Result<> checkColliderBudget(const Ground& ground, ColliderKind kind);

/// What one update of a ColliderCache did.
struct ColliderChanges {
    struct Rebuilt {
        ChunkCoord at;
        ChunkColliders before;
    };
    /// An edge of a chunk that was not rebuilt, which got a new ghost vertex from one that was.
    struct Restitched {
        ChunkCoord at;
        std::uint32_t edge;
    };

    bool cleared = false;  ///< all earlier colliders are gone
    bool streamed = false; ///< some chunks were rebuilt only because they came into focus, or left it
    std::vector<Rebuilt> rebuilt;
    std::vector<Restitched> restitched;
};

/// The colliders of a level, kept in step with it. However the level came about, they are exactly what a
/// new cache would hold.
class ColliderCache {
public:
    explicit ColliderCache(std::int64_t maxShapes = INT64_MAX) : maxShapes_(maxShapes) {}

    /// Rebuilds the chunks that differ from the last level's, on all cores if they are many.
    /// While the level is over its kind's budget or has too many shapes, the cache is empty and refusal()
    /// says why. Chunks outside the focus on `areas` have none, unless they have a box or triangle of tiles
    /// that reaches into it.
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
    [[nodiscard]] std::int64_t maxShapes() const { return maxShapes_; }
    [[nodiscard]] const std::optional<Error>& refusal() const { return refusal_; }

private:
    struct OwnedTiles {
        TileShapes shapes;
        PixelRect bounds;
        bool active = false;
    };

    void clear();
    [[nodiscard]] bool rebuild(const std::vector<ChunkCoord>& stale,
                               std::vector<ColliderChanges::Rebuilt>& rebuilt);
    [[nodiscard]] bool hasTooManyShapes();
    std::int64_t shapesIn(ChunkCoord chunk);
    void shareOutTiles(std::vector<ChunkCoord>& stale);
    void activateTiles(std::vector<ChunkCoord>& stale);
    void moveActiveRegion(ActiveRegion activeRegion, bool cleared, std::vector<ChunkCoord>& stale);
    void stitchSeams(const std::vector<ChunkCoord>& rebuilt, ColliderChanges& changes);

    std::int64_t maxShapes_;
    CollisionGroups groups_;
    ActiveRegion activeRegion_;
    CollisionGroups::Snapshot built_; // what chunks_ was built from
    std::map<ChunkCoord, OwnedTiles> tiles_;
    ColliderKind kind_ = ColliderKind::Outline;
    double tolerance_ = 0;
    ChunkTable<ChunkColliders> chunks_;
    ChunkTable<std::optional<std::int32_t>> counted_; // without tiles, whether in focus or not
    std::int64_t count_ = 0;
    std::optional<Error> refusal_;
    bool crowded_ = false; // the refusal is for maxShapes_, and the shapes are only being counted
};

} // namespace scarp
