#pragma once

#include "core/editor/checks/problem_search.h"
#include "ui/shell/ui.h"

namespace scarp {

/// What `scarp check` would say, found on another thread whenever the level comes to rest.
class ProblemsPanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return search_.isWorking(); }

    /// For when the panel is out of sight.
    void cancel() { search_.cancel(); }

private:
    void keepUp(const Workspace& workspace);
    void showProblem(Ui& ui, int index);

    ProblemSearch search_;
    Level checked_; // what the problems are of
    std::vector<Problem> problems_;
    int selected_ = -1;
};

} // namespace scarp
