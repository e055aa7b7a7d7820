#pragma once

#include "core/editor/project/project_state.h"

namespace scarp {

/// Changes a level's settings for this export alone, or refuses it.
using ExportOptions = std::function<Result<>(Level& level)>;

/// The files of every open level's export: FOLDER/NAME with the format's extension, and its images. Each is
/// what the level's own file would give. An error names the level. Any thread may call it.
[[nodiscard]] Result<std::vector<OutputFile>> makeProjectExport(const ProjectState& state, const Path& folder,
                                                                const ExportOptions& options,
                                                                Progress* progress = nullptr);

/// Makes the folder if need be, and replaces no file until all are safely on the disk.
[[nodiscard]] Result<> writeProjectExport(std::span<const OutputFile> files, const Path& folder);

} // namespace scarp
