#pragma once

#include "core/colliders/active_region.h"
#include "core/colliders/collider_budget.h"
#include "core/colliders/groups.h"
#include "core/colliders/streaming.h"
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
    PixelRect edited = {}; ///< round the pixels that have changed, active or not
    std::vector<Rebuilt> rebuilt;
    std::vector<Restitched> restitched;
};

/// The colliders of a level, kept in step with it. However the level came about, they are exactly what a
/// new cache would hold.
class ColliderCache {
public:
    explicit ColliderCache(std::int64_t maxShapes = INT64_MAX, streaming::Rule rule = streaming::Rule::Editor)
        : budget_(maxShapes), rule_(rule) {}

    /// Rebuilds the chunks that differ from the last level's, on all cores if they are many.
    /// While the level is over its kind's budget or has too many shapes, the cache is empty and refusal()
    /// says why. Chunks outside the active region round `areas` have none, unless they own a box or triangle
    /// of tiles that reaches into it.
    ColliderChanges sync(const Level& level, streaming::Areas areas = {});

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
    [[nodiscard]] streaming::Rule rule() const { return rule_; }
    [[nodiscard]] const std::optional<Error>& refusal() const { return budget_.refusal(); }

private:
    /// What an edit has put out of date.
    struct Stale {
        std::vector<StaleChunk> chunks;     ///< sorted
        std::vector<ChunkCoord> tileOwners; ///< see TileColliders::assign()
        bool tilesChanged = false;
    };

    [[nodiscard]] bool readLevel(const Level& level);
    void clear(bool isStreamed);
    void dropColliders();
    [[nodiscard]] Stale takeStale(bool cleared);
    [[nodiscard]] std::int64_t shapesIn(ChunkCoord chunk);
    [[nodiscard]] bool hasTooManyShapes();
    [[nodiscard]] bool moveActiveRegion(std::span<const PixelRect> areas, std::vector<StaleChunk>& stale);
    [[nodiscard]] std::vector<ColliderChanges::Rebuilt> takeColliders(std::span<const StaleChunk> chunks);
    [[nodiscard]] bool build(std::span<const StaleChunk> chunks,
                             std::span<const ColliderChanges::Rebuilt> taken);
    [[nodiscard]] std::vector<ColliderChanges::Restitched> stitchSeams(std::span<const StaleChunk> rebuilt);

    ColliderBudget budget_;
    streaming::Rule rule_;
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
