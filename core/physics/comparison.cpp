#include "core/physics/comparison.h"

#include "core/base/tasks/progress.h"
#include "core/colliders/accuracy.h"
#include "core/level/edit/random_carves.h"
#include "core/level/edit/relayout.h"
#include "core/physics/terrain_physics.h"

#include <box2d/b2_world.h>

namespace scarp {

Result<KindMetrics> measureKind(Level level, const Progress& progress) {
    if (const Layout whole = level.layout; streaming::isStreamed(whole)) {
        const Layout part = {std::min(whole.width, 4096), std::min(whole.height, 4096), whole.chunkSize};
        level = withLayout(level, part, {(part.width - whole.width) / 2, (part.height - whole.height) / 2})
                    .value();
    }
    b2World world({0, 0});
    TerrainPhysics physics(world);
    KindMetrics metrics;
    double start = steadySeconds();
    physics.sync(level);
    metrics.buildSeconds = steadySeconds() - start;
    if (physics.colliders().refusal()) {
        return tl::unexpected(*physics.colliders().refusal());
    }
    metrics.shapes = physics.colliders().count();
    metrics.largestError = largestError(physics.colliders());

    constexpr int maxCarves = 200;
    constexpr double maxSeconds = 1; // seconds
    int carves = 0;
    start = steadySeconds();
    while (carves < maxCarves && steadySeconds() < start + maxSeconds && !progress.cancelled &&
           carveAtRandom(level, level.layout.bounds(), 16, carves)) {
        physics.sync(level);
        ++carves;
        metrics.carveSeconds = (steadySeconds() - start) / carves;
    }
    return metrics;
}

} // namespace scarp
