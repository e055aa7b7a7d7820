#include "core/colliders/collider_budget.h"

#include "core/base/text.h"

namespace scarp {

Result<> checkColliderBudget(const Ground& ground, ColliderKind kind) {
    if (kind == ColliderKind::Cells && ground.cells() > limits::cellBoxes) {
        return fail("cells colliders would take {} boxes, and the limit is {}; choose another kind",
                    withCommas(ground.cells()), withCommas(limits::cellBoxes));
    }
    return {};
}

void ColliderBudget::reset(const Layout& layout) {
    state_ = State::Within;
    refusal_.reset();
    counts_ = ChunkTable<std::optional<std::int32_t>>(layout.chunks());
}

void ColliderBudget::refuseCells(Error reason) {
    state_ = State::TooManyCells;
    refusal_ = std::move(reason);
}

void ColliderBudget::refuseShapes(ColliderKind kind) {
    state_ = State::TooManyShapes;
    refusal_ =
        Error{fmt::format("the ground would take over {} {} colliders; choose another kind, or remove specks",
                          withCommas(maxShapes_), nameOf(kind))};
}

std::int64_t ColliderBudget::shapesIn(const CollisionGroups& groups, ChunkCoord chunk, ColliderKind kind,
                                      double tolerance) {
    if (!counts_.at(chunk) && groups.whole().chunks().at(chunk) != nullptr) {
        counts_[chunk] = static_cast<std::int32_t>(groups.build(chunk, kind, tolerance).count());
    }
    return counts_.at(chunk).value_or(0);
}

void ColliderBudget::forget(ChunkCoord chunk) {
    if (counts_.at(chunk)) { // writing to an uncounted chunk would allocate
        counts_[chunk].reset();
    }
}

} // namespace scarp
