#include "tests/bench/statistics.h"

#include "core/base/check.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scarp::bench {

double mean(const std::vector<double>& samples) {
    SCARP_CHECK(!samples.empty());
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double percentile(std::vector<double> samples, double percent) {
    SCARP_CHECK(!samples.empty());
    std::sort(samples.begin(), samples.end());
    const std::size_t last = samples.size() - 1;
    const double rank = percent / 100 * static_cast<double>(last);
    const auto below = static_cast<std::size_t>(rank);
    return std::lerp(samples[below], samples[std::min(below + 1, last)], rank - std::floor(rank));
}

} // namespace scarp::bench
