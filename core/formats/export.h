#pragma once

#include "core/base/tasks/progress.h"
#include "core/io/platform/file.h"
#include "core/level/level.h"

namespace scarp {

/// The files that the level's export settings ask for. The one at `output` comes last, and others lie beside
/// it. Refuses if one would replace an image that the level was made from.
[[nodiscard]] Result<std::vector<OutputFile>> makeExport(const Level& original, const Path& output,
                                                         Progress* progress = nullptr);

/// Their paths alone.
[[nodiscard]] std::vector<Path> filesOfExport(const Level& level, const Path& output);

/// Whether the level has paint or textures that its export will lack.
[[nodiscard]] bool leavesArtOut(const Level& level);

/// A sentence on what the format cannot do of the level's joints and tiles, or nothing.
[[nodiscard]] std::string exportLosses(const Level& level);

/// Whether the path changes with the level's name.
[[nodiscard]] bool followsTheLevel(const ExportSettings& settings);

/// What a file's extension says. Of two formats that share it, `preferred` if it is one of them.
[[nodiscard]] std::optional<ExportFormat> formatByName(const Path& output, ExportFormat preferred = {});

/// Where the settings of the level in `levelFile` say that its export goes. Refuses a name whose extension is
/// not the format's, so that a stranger's level cannot replace just any file.
[[nodiscard]] Result<Path> storedTarget(const ExportSettings& settings, const Path& levelFile);

/// How to store `output` in the settings. It stays absolute while the level has no file.
[[nodiscard]] std::string asStored(const Path& output, const Path& levelFile);

/// Whether an export that only the level asks for needs the user's consent: a file would land outside the
/// level's folder, or replace something, unless the main file is known for an earlier export.
[[nodiscard]] bool needsConsent(std::span<const OutputFile> files, const Path& levelFile);

} // namespace scarp
