#pragma once

#include "core/editor/checks/problem_search.h"
#include "core/editor/project/project_problems.h"
#include "ui/shell/ui.h"

namespace scarp {

/// What `scarp check` would say, found on another thread whenever the level, or its project, comes to rest.
class ProblemsPanel {
public:
    /// Call first, in each frame that it is in sight.
    void update(const Workspace& workspace);
    void show(Ui& ui);

    /// "2 errors, 5 warnings", for beside the tabs.
    void showTotals(float width) const;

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

    /// The problems of one kind and severity, which are neighbours in the list.
    struct Group {
        int first = 0;
        int count = 0;
        std::string title;
        int fixes = 0; ///< how many of them have one
    };

    void regroup();
    [[nodiscard]] bool isUnfolded(const Group& group) const;
    void showGroup(Ui& ui, const Group& group);
    void fixAll(Ui& ui, const Group& group) const;
    [[nodiscard]] bool showFixButton(const Ui& ui, const char* label) const;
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
    std::vector<Group> groups_;
    std::map<std::string, bool> unfolded_; // by title, where the user has said
    int selected_ = -1;
};

} // namespace scarp
