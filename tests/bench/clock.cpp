#include "tests/bench/clock.h"

#include "core/base/check.h"
#include "tests/bench/statistics.h"

#include <ctime>

namespace scarp::bench {
namespace {

double secondsOn(clockid_t clock) {
    timespec now{};
    SCARP_CHECK(clock_gettime(clock, &now) == 0);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

double measureReading() {
    std::vector<double> micros(2000);
    for (double& gap : micros) {
        const double start = threadSeconds();
        gap = (threadSeconds() - start) * 1e6;
    }
    return median(micros);
}

} // namespace

double threadSeconds() {
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

double processSeconds() {
    return secondsOn(CLOCK_PROCESS_CPUTIME_ID);
}

double readingMicros() {
    static const double micros = measureReading();
    return micros;
}

} // namespace scarp::bench
