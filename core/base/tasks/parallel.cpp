#include "core/base/tasks/parallel.h"

#include "core/base/tasks/read_log.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace scarp {

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t)>& job,
                 Progress* progress) {
    const auto goOn = [&](std::size_t index) {
        return index < count && (progress == nullptr ||
                                 progress->report(static_cast<double>(index) / static_cast<double>(count)));
    };
    if (count < 2 * grain) {
        for (std::size_t index = 0; goOn(index); ++index) {
            job(index);
        }
        return;
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&, callersLog = ReadLog::current()] {
        const ReadLog log(callersLog);
        for (std::size_t index = next++; goOn(index); index = next++) {
            job(index);
        }
    };
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count / grain);
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        // Deferred if the system has no thread to spare, and then there is nothing left for it to do.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace scarp
