#pragma once

#include "core/editor/project/project_state.h"

namespace scarp {

/// A save that is ready to be written.
struct ProjectSave {
    ProjectState state;               ///< with the paths that it is saved under
    std::vector<std::size_t> written; ///< the levels whose files change
    std::vector<OutputFile> files;    ///< in the order in which they are to be replaced
    std::vector<Path> obsolete;       ///< the old files of renamed levels
};

/// Formats the files that have to change. If `path` is not the project's own, it is a copy: that needs
/// another folder, and the levels are copied along. Any thread may call it.
[[nodiscard]] Result<ProjectSave> prepareSave(ProjectState state, const Path& path,
                                              Progress* progress = nullptr);

/// No file is replaced until all new ones are safely on the disk, and each then at once. So whenever it fails
/// or is interrupted, every file is whole, and the project lists only levels that are there.
[[nodiscard]] Result<> finishSave(Workspace& workspace, const ProjectSave& save);

/// Both halves.
[[nodiscard]] Result<> saveProject(Workspace& workspace, const Path& path);

/// Those that a save would replace, and that something else has written since this editor read or saved them.
[[nodiscard]] std::vector<Path> filesChangedOnDisk(const ProjectState& state);

} // namespace scarp
