#include "tests/bench/cost.h"

#include "core/base/tasks/profile.h"
#include "core/io/platform/system.h"

#include <malloc.h>

#include <fstream>

namespace scarp::bench {

Cost costOf(const std::function<void()>& job) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5"; // which forgets the peak so far
    const auto before = static_cast<double>(residentBytes()) / 1e6;
    const double start = steadySeconds();
    job();
    const double seconds = steadySeconds() - start;
    const std::string status = readFile("/proc/self/status").value();
    const double peak = std::strtod(status.c_str() + status.find("VmHWM:") + 6, nullptr) * 1024 / 1e6;
    return {seconds, peak, peak - before};
}

} // namespace scarp::bench
