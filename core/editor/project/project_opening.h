#pragma once

#include "core/editor/project/project.h"
#include "core/io/project_file/gathering.h"

namespace scarp {

/// Reads a project and all of its levels, on all cores, and gives each level the project's definitions. A
/// level that cannot be read is named in a notice and stays listed; only if none can be read is that an
/// error.
[[nodiscard]] Result<OpenedProject> openProject(const Path& path, Progress* progress = nullptr);

/// A file that is built into the program.
struct BuiltInFile {
    std::string_view name;
    std::string_view text;
};

/// Opens a project, which is the first of `files`, as one that is untitled.
[[nodiscard]] Result<OpenedProject> openBuiltInProject(std::span<const BuiltInFile> files);

/// A new project of level files, side by side in the world, with all of their definitions. Nothing is
/// written. If there is a project at `path`, its levels keep their places, and its other definitions stay.
[[nodiscard]] Result<OpenedProject> gatherProject(std::span<const Path> levels, const Path& path);

/// Only the project's own file. `notices` may be null.
[[nodiscard]] Result<ProjectFile> readProjectFile(const Path& path, std::vector<std::string>* notices);

/// A level file, never an import. Errors and notices name the file.
[[nodiscard]] Result<Level> readLevelFile(const Path& path, std::vector<Notice>& notices);

/// For a level from the file `path` that has joined a project. If that changed it, it counts as unsaved.
[[nodiscard]] Document documentOfFile(Level level, const Path& path, const Joined& joined,
                                      std::vector<Notice>& notices);

/// Gives a listed level, or says why not. Any thread may be asked.
using LevelReader = std::function<Result<Level>(std::size_t index, std::vector<Notice>& notices)>;

/// openProject(), for a project file that has been read, and whose levels may come from elsewhere.
[[nodiscard]] Result<OpenedProject> loadProject(const ProjectFile& file, const Path& path,
                                                const LevelReader& read, Progress* progress);

} // namespace scarp
