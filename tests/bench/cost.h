#pragma once

#include <functional>

namespace scarp::bench {

struct Cost {
    double seconds = 0;        ///< by the wall clock
    double peakMegabytes = 0;  ///< of the whole process
    double addedMegabytes = 0; ///< that, less what it held before
};

[[nodiscard]] Cost costOf(const std::function<void()>& job);

} // namespace scarp::bench
