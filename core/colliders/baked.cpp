#include "core/colliders/baked.h"

#include "core/colliders/collider_cache.h"
#include "core/colliders/outline/chains.h"

namespace scarp {

Result<BakedColliders> bakeColliders(const Level& level) {
    BakedColliders baked;
    if (level.settings.colliders == ColliderKind::Outline) {
        CollisionGroups groups;
        groups.sync(level);
        for (const Ground& ground : groups.grounds()) {
            std::ranges::move(buildChains(ground, level.settings.tolerance),
                              std::back_inserter(baked.chains));
        }
        return baked;
    }
    ColliderCache cache;
    const ColliderChanges built = cache.sync(level);
    if (cache.refusal()) {
        return tl::unexpected(*cache.refusal());
    }
    for (const ColliderChanges::Rebuilt& chunk : built.rebuilt) {
        std::ranges::copy(cache.at(chunk.at).boxes, std::back_inserter(baked.boxes));
        std::ranges::copy(cache.at(chunk.at).polygons, std::back_inserter(baked.polygons));
    }
    return baked;
}

} // namespace scarp
