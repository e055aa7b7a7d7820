#pragma once

#include "core/base/tasks/profile.h"
#include "core/level/level.h"
#include "tests/bench/report.h"

#include <functional>

class b2World;

namespace scarp::bench {

/// One number that a scene measures in each run.
struct Metric {
    std::string key;     ///< in JSON
    std::string heading; ///< in the table
    int places = 1;      ///< after the point, in the table
};

/// A level whose fixtures have just been built, in a world with the level's gravity and nothing else.
struct Built {
    const Level& level;
    b2World& world;
    const FrameProfile& profile; ///< of the build
};

/// One run of a scene, which gives a value for each of its metrics.
using Measure = std::function<Result<std::vector<double>>(const Built&)>;

/// Measures the map under each kind of collider in turn, `runs` times over, and reports the medians.
/// A kind that the map is too large for is reported as refused. Fails if a kind's fixtures are wrong.
[[nodiscard]] Result<Report> compareKinds(const Level& map, int runs, const std::vector<Metric>& metrics,
                                          const Measure& measure);

} // namespace scarp::bench
