#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace scarp {

struct Statistics {
    double mean = 0;
    double p99 = 0; ///< at most one value in a hundred is larger
    double worst = 0;
};

/// All zero for no values.
[[nodiscard]] inline Statistics statisticsOf(std::vector<double> values) {
    if (values.empty()) {
        return {};
    }
    const auto p99 = values.end() - 1 - std::ssize(values) / 100;
    std::nth_element(values.begin(), p99, values.end());
    return {std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()), *p99,
            *std::max_element(p99, values.end())};
}

} // namespace scarp
