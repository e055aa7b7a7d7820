#pragma once

#include "core/base/tasks/async_query.h"
#include "core/editor/checks/problems.h"

namespace scarp {

/// findProblems() on another thread, for whatever level it was last asked about.
class ProblemSearch : public AsyncQuery<Level, std::vector<Problem>> {
public:
    /// Null until the search has ended; keep asking.
    const std::vector<Problem>* problemsOf(const Level& level) {
        return ask(level,
                   [](const Level& asked, Progress& progress) { return findProblems(asked, &progress); });
    }
};

} // namespace scarp
