#pragma once

#include "core/editor/project/project.h"
#include "core/formats/importers.h"

namespace scarp {

/// A project of all levels of another editor's, each as NAME.scarp beside `path`. Nothing is written. It
/// refuses to replace a level file that the project at `path` does not list.
[[nodiscard]] Result<OpenedProject> importProject(const Path& source, const ImportOptions& options,
                                                  const Path& path, Progress* progress = nullptr);

/// The same, for a project that gets its folder when it is first saved.
[[nodiscard]] Result<OpenedProject> importUnsavedProject(const Path& source, const ImportOptions& options,
                                                         Progress* progress = nullptr);

/// As openLevel(), but a map that has several levels is an unsaved project, unless the options pick one. If
/// only a later level cannot be read, it is the first level, with a notice.
[[nodiscard]] Result<std::variant<OpenedLevel, OpenedProject>>
openWithAllLevels(const Path& path, const ImportOptions& options, Progress* progress = nullptr);

} // namespace scarp
