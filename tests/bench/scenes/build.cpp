#include "core/colliders/collider_cache.h"
#include "tests/bench/clock.h"
#include "tests/bench/kinds.h"
#include "tests/bench/scenes/scenes.h"

#include <thread>

namespace scarp::bench {
namespace {

/// A profile has wall times only, so the colliders are generated once more, with both clocks running.
Result<std::vector<double>> measureBuild(const Built& built) {
    ColliderCache cache;
    const double wallStart = steadySeconds();
    const double cpuStart = processSeconds();
    cache.sync(built.level);
    const double cpu = processSeconds() - cpuStart;
    const double wall = steadySeconds() - wallStart;
    const double fixtures = built.profile.seconds[static_cast<std::size_t>(Stage::Fixtures)];
    return std::vector{wall * 1e3, cpu * 1e3, cpu / wall, fixtures * 1e3};
}

} // namespace

Result<Report> buildScene(const Level& map, int runs) {
    const std::vector<Metric> metrics = {{"generationMillis", "generation ms", 2},
                                         {"generationCpuMillis", "its CPU ms", 2},
                                         {"coresUsed", "cores used", 2},
                                         {"fixturesMillis", "fixtures ms", 2}};
    Result<Report> report = compareKinds(map, runs, metrics, measureBuild);
    SCARP_TRY(report);
    const unsigned cores = std::thread::hardware_concurrency();
    report->text.insert(0, fmt::format("The first build, in wall time, with {} cores\n\n", cores));
    report->json.push_back({"cores", cores});
    return report;
}

} // namespace scarp::bench
