#pragma once

#include "core/editor/workspace.h"

// The tools that place and move objects.

namespace scarp {

/// Chooses, takes hold of or deletes what is under the pointer, or begins a new object.
void pressOnObjects(Editor& editor, Point at, bool secondary);

/// The command that the gesture stands for so far, if any.
[[nodiscard]] std::optional<Call> objectCallOf(const Editor& editor, const Gesture& gesture);

/// Runs the gesture's command, or chooses the objects that it was drawn round.
void finishObjectGesture(Editor& editor, const Gesture& gesture);

/// The object that a click would place.
[[nodiscard]] Object objectToPlace(const ToolOptions& options, Point at);

/// The ids of the selected objects, as a command's argument.
[[nodiscard]] Json selectedIds(const Editor& editor);

/// Chooses the objects from this index on, which have just been added.
void selectObjectsFrom(Editor& editor, std::size_t first);

} // namespace scarp
