#pragma once

#include "core/base/tasks/progress.h"

#include <cstddef>
#include <functional>

namespace scarp {

/// Calls `job` with every index below `count`, on all cores, and returns when all are done.
/// Starting a thread costs tens of microseconds, so a thread is only started for every `grain` jobs.
/// With `progress`, it reports on the current stage, and leaves the rest undone once that is cancelled.
void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t)>& job,
                 Progress* progress = nullptr);

} // namespace scarp
