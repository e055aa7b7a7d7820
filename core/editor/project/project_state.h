#pragma once

#include "core/editor/project/project.h"

namespace scarp {

/// One of a project's levels, without its history.
struct LevelState {
    ListedLevel listed;
    std::optional<Level> level = {}; ///< none if it failed
    std::string failure = {};

    // Of its file.
    Path savedPath = {};
    Level saved = {};
    Level embedded = {};
    std::optional<std::filesystem::file_time_type> writtenAt = {};

    /// Whether its file lacks something: it has been edited or renamed, or holds other definitions than it
    /// should. It reads nothing from the disk, but may look at all of the level.
    [[nodiscard]] bool needsWriting() const;

    friend bool operator==(const LevelState&, const LevelState&) = default;
};

/// A project as a cheap value, for another thread to save, export or check.
struct ProjectState {
    Path path;
    ProjectFile contents;
    bool isSaved = false; ///< its own file holds `contents`
    std::optional<std::filesystem::file_time_type> writtenAt;
    std::vector<LevelState> levels;

    friend bool operator==(const ProjectState&, const ProjectState&) = default;
};

/// The workspace must have a project.
[[nodiscard]] ProjectState stateOfProject(const Workspace& workspace);

} // namespace scarp
