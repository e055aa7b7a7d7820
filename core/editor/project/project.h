#pragma once

#include "core/editor/workspace.h"
#include "core/io/project_file/project_file.h"

namespace scarp {

struct ProjectLevel {
    ListedLevel listed;
    std::optional<Document> document = {}; ///< none for the current level, and for one that failed
    std::string failure = {};              ///< why its file could not be opened, or empty
    bool hasTab = false;
};

/// Levels that share their definitions. The current one's document is the workspace's.
struct Project {
    Path path;
    std::vector<ProjectLevel> levels;
    std::size_t current = 0;
    bool showsOverview = false; ///< in place of the current level
};

/// Of one of the project's levels. Null if its file could not be opened.
[[nodiscard]] const Document* documentOf(const Workspace& workspace, std::size_t index);

/// Whether the overview covers the viewport.
[[nodiscard]] bool showsOverview(const Workspace& workspace);

struct NamedLevel {
    std::string name;
    const Level* level = nullptr; ///< valid until the next command
};

/// The project's open levels but for the current one, in its order. None outside a project.
[[nodiscard]] std::vector<NamedLevel> otherLevels(const Workspace& workspace);

/// How many objects pass `test`, in the open level and in all others of its project.
[[nodiscard]] std::int64_t countObjects(const Workspace& workspace,
                                        const std::function<bool(const Object&)>& test);

} // namespace scarp
