#include "core/api/core/snapshot.h"
#include "core/colliders/collider_budget.h"

namespace scarp {

std::optional<TerrainSnapshot> nextSnapshot(const TerrainSnapshot& before, Level level,
                                            std::span<const DugCrater> craters) {
    TerrainSnapshot next = {std::move(level), before.facts, before.ground, before.held, before.craters};
    next.ground.sync(next.level);
    if (!checkColliderBudget(next.ground, next.level.settings.colliders)) {
        return std::nullopt;
    }
    for (const DugCrater& crater : craters) {
        if (crater.circle.radius <= DugCrater::widest) {
            next.craters.add(crater);
        }
    }
    return next;
}

} // namespace scarp
