#pragma once

#include "core/base/task.h"
#include "core/editor/problems.h"
#include "ui/ui.h"

namespace scarp {

/// What `scarp check` would say, found on another thread whenever the level comes to rest.
class ProblemsPanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return task_ != nullptr; }

    /// For when the panel is out of sight.
    void rest();

private:
    void keepUp(const Editor& editor);
    void showProblem(Ui& ui, int index);

    std::unique_ptr<Task<std::vector<Problem>>> task_;
    Level asked_;   // what the task is checking
    Level checked_; // what the problems are of
    std::vector<Problem> problems_;
    int chosen_ = -1;
};

} // namespace scarp
