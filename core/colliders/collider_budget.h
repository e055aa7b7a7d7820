#pragma once

#include "core/colliders/groups.h"
#include "core/terrain/chunk_table.h"

namespace scarp {

/// Refuses `cells` for ground that would take over a million boxes.
[[nodiscard]] Result<> checkColliderBudget(const Ground& ground, ColliderKind kind);

/// Whether a ColliderCache can afford a level's colliders, and what each chunk of them would cost.
class ColliderBudget {
public:
    enum class State : std::uint8_t {
        Within,
        TooManyCells,  ///< checkColliderBudget() fails, which is known without building anything
        TooManyShapes, ///< a build passed maxShapes(), so shapes are only counted until they fit again
    };

    explicit ColliderBudget(std::int64_t maxShapes) : maxShapes_(maxShapes) {}

    /// Goes back to `Within`, with no chunk counted.
    void reset(const Layout& layout);
    void refuseCells(Error reason);
    void refuseShapes(ColliderKind kind);

    /// How many shapes CollisionGroups::build() gives for a chunk. The first call costs that build, and the
    /// answer is kept until forget() or reset().
    [[nodiscard]] std::int64_t shapesIn(const CollisionGroups& groups, ChunkCoord chunk, ColliderKind kind,
                                        double tolerance);
    void forget(ChunkCoord chunk);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] std::int64_t maxShapes() const { return maxShapes_; }

    /// What to tell the user, in any state but `Within`.
    [[nodiscard]] const std::optional<Error>& refusal() const { return refusal_; }

private:
    std::int64_t maxShapes_;
    State state_ = State::Within;
    std::optional<Error> refusal_;
    ChunkTable<std::optional<std::int32_t>> counts_;
};

} // namespace scarp
