#pragma once

#include "core/editor/project/project_state.h"

namespace scarp {

/// Formats a project's unsaved work for a recovery file: the project, with the text of each level that a save
/// would write. It keeps those texts, so that a level is only formatted again when it has changed.
class UnsavedProjectWriter {
public:
    [[nodiscard]] std::string format(const ProjectState& state);

private:
    struct Formatted {
        LevelState level;
        std::string text; ///< empty if its file has it all
    };

    std::vector<Formatted> levels_;
};

/// Whether it is what that writes.
[[nodiscard]] bool isUnsavedProject(const Json& json);

/// Opens it as unsaved work on the project at `path`. The levels that it has no text of are read from their
/// files.
[[nodiscard]] Result<OpenedProject> recoverProject(const Json& json, const Path& path, Progress* progress);

} // namespace scarp
