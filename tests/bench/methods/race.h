#pragma once

#include "tests/bench/methods/edits.h"
#include "tests/bench/methods/method.h"
#include "tests/bench/statistics.h"

namespace scarp::bench {

struct Score {
    Timings timings; ///< of one edit
    int peakProxies = 0;
};

/// Applies the edits to a fresh world, `runs` times for each contender. The first build is not timed.
/// They take turns by whole runs: all meet the same changes in the machine's load, but none has its caches
/// emptied by another between two edits. Fails if a contender's final fixtures are wrong.
[[nodiscard]] Result<std::vector<Score>> race(const std::vector<Contender>& contenders, const Edits& edits,
                                              int runs);

} // namespace scarp::bench
