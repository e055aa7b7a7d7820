#include "core/colliders/baked.h"

#include "core/colliders/chains.h"
#include "core/colliders/collider_cache.h"

namespace scarp {

Result<BakedColliders> bakeColliders(const Level& level) {
    BakedColliders baked;
    if (level.settings.colliders == ColliderKind::Outline) {
        CollisionGroups groups;
        groups.follow(level);
        for (const Ground& ground : groups.grounds()) {
            std::ranges::move(buildChains(ground, level.settings.tolerance),
                              std::back_inserter(baked.chains));
        }
        return baked;
    }
    ColliderCache cache;
    const ColliderChanges built = cache.follow(level);
    if (cache.refusal()) {
        return tl::unexpected(*cache.refusal());
    }
    for (const ColliderChanges::Rebuilt& chunk : built.rebuilt) {
        std::ranges::copy(cache.at(chunk.at).boxes, std::back_inserter(baked.boxes));
        std::ranges::copy(cache.at(chunk.at).polygons, std::back_inserter(baked.polygons));
    }
    return baked;
}

std::vector<PixelRect> wallsOf(const Level& level) {
    constexpr int thickness = 256;
    const Borders borders = level.settings.borders;
    const auto [width, height, chunkSize] = level.layout;
    const int top = borders == Borders::Closed ? -thickness : -8192;
    const std::array<PixelRect, 4> all = {{{-thickness, top, 0, height + thickness},
                                           {width, top, width + thickness, height + thickness},
                                           {0, height, width, height + thickness},
                                           {0, -thickness, width, 0}}};
    return {all.begin(), all.begin() + (borders == Borders::Open ? 0 : static_cast<int>(borders) + 1)};
}

} // namespace scarp
