#pragma once

#include "core/editor/checks/problem_search.h"
#include "core/editor/project/project_problems.h"
#include "ui/shell/ui.h"

namespace scarp {

/// What `scarp check` would say, found on another thread whenever the level, or its project, comes to rest.
class ProblemsPanel {
public:
    void show(Ui& ui);
    [[nodiscard]] bool isWorking() const { return search_.isWorking() || projectSearch_.isWorking(); }

    /// For when the panel is out of sight.
    void cancel() {
        search_.cancel();
        projectSearch_.cancel();
    }

private:
    struct Row {
        Problem problem;
        std::string level = {}; ///< its name, in a project
    };

    void keepUp(const Workspace& workspace);
    void keepUpWithProject(const Workspace& workspace);
    void showProblem(Ui& ui, int index);

    ProblemSearch search_;
    Level checked_; // what the problems are of
    AsyncQuery<ProjectState, std::vector<LevelProblems>> projectSearch_;
    ProjectState checkedProject_;
    std::shared_ptr<const std::vector<LevelProblems>> byLevel_ =
        std::make_shared<std::vector<LevelProblems>>();
    std::vector<Row> problems_;
    int selected_ = -1;
};

} // namespace scarp
