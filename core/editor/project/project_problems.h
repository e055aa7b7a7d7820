#pragma once

#include "core/editor/checks/problems.h"
#include "core/editor/project/project_state.h"

namespace scarp {

/// What is wrong in one level of a project.
struct LevelProblems {
    std::string name;
    std::optional<Level> level = {}; ///< as it was checked
    std::vector<Problem> own = {};   ///< as if it stood alone
    std::vector<Problem> links =
        {}; ///< its references to other levels, or that it is missing. All are errors

    /// Both, errors first.
    [[nodiscard]] std::vector<Problem> all() const;
};

/// One for each level, or for the level `only`. What `earlier` has found in a level that is still the same is
/// not looked for again. Any thread may call it.
[[nodiscard]] std::vector<LevelProblems> findProjectProblems(const ProjectState& state,
                                                             std::span<const LevelProblems> earlier = {},
                                                             const std::optional<std::string>& only = {},
                                                             Progress* progress = nullptr);

/// Refuses the first reference between levels that leads nowhere.
[[nodiscard]] Result<> checkLinksBetweenLevels(const ProjectState& state);

} // namespace scarp
