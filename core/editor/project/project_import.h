#pragma once

#include "core/editor/project/project.h"
#include "core/formats/importers.h"

namespace scarp {

/// A project of all levels of another editor's, each as NAME.scarp beside `path`. Nothing is written. It
/// refuses to replace a level file that the project at `path` does not list.
[[nodiscard]] Result<OpenedProject> importProject(const Path& source, const ImportOptions& options,
                                                  const Path& path, Progress* progress = nullptr);

} // namespace scarp
