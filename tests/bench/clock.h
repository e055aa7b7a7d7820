#pragma once

#include <vector>

namespace scarp::bench {

/// CPU time, which leaves out the waits for a core on a busy machine.
[[nodiscard]] double threadSeconds();
[[nodiscard]] double processSeconds(); ///< of all threads together

/// What one reading of the thread's clock costs: it is a system call. Measured at the first use.
[[nodiscard]] double readingMicros();

/// Calls `job` with every index below `count`, and gives each call's thread CPU time in microseconds.
/// One reading ends a call and begins the next, and its cost is taken off.
template <class Job>
[[nodiscard]] std::vector<double> timeEach(std::size_t count, const Job& job) {
    const double reading = readingMicros();
    std::vector<double> micros(count);
    double start = threadSeconds();
    for (std::size_t index = 0; index < count; ++index) {
        job(index);
        const double end = threadSeconds();
        micros[index] = (end - start) * 1e6 - reading;
        start = end;
    }
    return micros;
}

} // namespace scarp::bench
