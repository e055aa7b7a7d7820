#include "tests/bench/methods/race.h"

#include "tests/bench/clock.h"
#include "tests/bench/methods/fixture_check.h"

#include <box2d/b2_world.h>

namespace scarp::bench {
namespace {

/// The map after the edits, with every circle's radius changed so as to leave `more` pixels more ground.
Silhouette outcome(const Level& map, const Edits& edits, double more) {
    const bool fills = edits.ink.material.has_value();
    Silhouette ground(map);
    for (const Circle& circle : edits.circles) {
        ground.draw({circle.center, circle.radius + (fills ? more : -more)}, fills);
    }
    return ground;
}

Result<> checkOutcome(const b2World& world, const Contender& contender, const Edits& edits) {
    const auto& [name, map, tolerance, start] = contender;
    return within(name,
                  checkFixtures(world, {map.settings.pixelsPerMeter}, outcome(map, edits, -tolerance.radius),
                                outcome(map, edits, tolerance.radius), tolerance.boundary));
}

void addRun(Score& score, Method& method, const b2World& world, const Edits& edits) {
    score.peakProxies = world.GetProxyCount();
    score.timings.addRun(timeEach(edits.circles.size(), [&](std::size_t i) {
        method.apply(edits.circles[i], edits.ink);
        score.peakProxies = std::max(score.peakProxies, world.GetProxyCount());
    }));
}

} // namespace

Result<std::vector<Score>> race(const std::vector<Contender>& contenders, const Edits& edits, int runs) {
    std::vector<Score> scores(contenders.size());
    for (int run = 1; run <= runs; ++run) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            b2World world(b2Vec2_zero);
            const std::unique_ptr<Method> method = contenders[i].start(world);
            addRun(scores[i], *method, world, edits);
            if (run == runs) {
                SCARP_TRY(checkOutcome(world, contenders[i], edits));
            }
        }
    }
    return scores;
}

} // namespace scarp::bench
