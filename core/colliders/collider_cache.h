#pragma once

#include "core/colliders/outline.h"
#include "core/terrain/chunk_table.h"

namespace scarp {

/// One chunk's colliders. A kind fills one of the members and leaves the others empty.
struct ChunkColliders {
    std::vector<Box> boxes;
    std::vector<ConvexPolygon> polygons;
    Outline outline;

    [[nodiscard]] std::int64_t count() const {
        return std::ssize(boxes) + std::ssize(polygons) + std::ssize(outline.edges);
    }
};

/// A pure function of the chunk, and for `outline` and `convex` of its neighbours' rims too.
[[nodiscard]] ChunkColliders buildColliders(const Ground& ground, ChunkCoord at, ColliderKind kind,
                                            double tolerance);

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

    bool cleared = false; ///< the layout, kind or tolerance changed, and all earlier colliders are gone
    std::vector<Rebuilt> rebuilt;
    std::vector<Restitched> restitched;
};

/// The colliders of a level, kept in step with it. However the level came about, they are exactly what a
/// new cache would hold.
class ColliderCache {
public:
    /// Rebuilds the chunks that differ from the last level's, on all cores if they are many.
    /// While the level is over its kind's budget, the cache is empty and refusal() says why.
    ColliderChanges follow(const Level& level);

    [[nodiscard]] const ChunkColliders& at(ChunkCoord chunk) const { return chunks_.at(chunk); }
    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] ColliderKind kind() const { return kind_; }
    [[nodiscard]] std::int64_t count() const { return count_; } ///< boxes, polygons and edges
    [[nodiscard]] const std::optional<Error>& refusal() const { return refusal_; }

private:
    void stitchSeams(const std::vector<ChunkCoord>& rebuilt, ColliderChanges& changes);

    Ground ground_;
    ChunkGrid built_; // the ground that chunks_ was built from
    ColliderKind kind_ = ColliderKind::Outline;
    double tolerance_ = 0;
    ChunkTable<ChunkColliders> chunks_;
    std::int64_t count_ = 0;
    std::optional<Error> refusal_;
};

} // namespace scarp
