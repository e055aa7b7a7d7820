#pragma once

#include "core/editor/project/project.h"

namespace scarp {

// Changes to a project's list of levels. None touches the disk: saving the project does. On failure nothing
// changes.

/// Makes a project at `path` whose one level is the open one. If that has no file, it gets one beside the
/// project's.
void startProject(Workspace& workspace, const Path& path);

/// Adds a level file, and makes it the current level. Its definitions join the project's. If a level of that
/// name failed to open, this one takes its place.
[[nodiscard]] Result<> addLevelFile(Workspace& workspace, const Path& path);

/// Adds an empty level with the current one's settings and layers, in its folder, and makes it the current
/// level.
[[nodiscard]] Result<> addNewLevel(Workspace& workspace, const std::string& name, Pixel size);

/// Adds a copy of a level as it is now, beside that, and makes it the current level. It must not be one that
/// failed.
[[nodiscard]] Result<> duplicateLevel(Workspace& workspace, std::size_t index, const std::string& name);

/// Its file stays, and so do references to it. Refuses the only level that is open.
[[nodiscard]] Result<> removeLevel(Workspace& workspace, std::size_t index);

/// References to it follow, in every step of every history. It must not be one that failed.
[[nodiscard]] Result<> renameLevel(Workspace& workspace, std::size_t index, const std::string& name);

/// Moves a level in the world, as a step of the overview's own undo.
void placeLevel(Project& project, std::size_t index, Pixel at);

/// There must be a move to undo, or to redo.
void undoMove(Project& project);
void redoMove(Project& project);

/// `document` is null for a level that failed, which is given a size so that it can be seen.
[[nodiscard]] PixelRect areaInWorld(const ListedLevel& listed, const Document* document);

/// A corner for one more level: to the right of the lowest row, or under it once that is full.
[[nodiscard]] Pixel freePlace(std::span<const PixelRect> taken);

} // namespace scarp
