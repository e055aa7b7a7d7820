#pragma once

#include "core/editor/workspace.h"

// Gestures that place and move objects.

namespace scarp {

/// Selects, takes hold of or deletes what is under the pointer, or else begins the tool's own gesture.
void pressOnObjects(Workspace& workspace, Point at, bool secondary);
[[nodiscard]] Result<> updateObjectDraft(const Workspace& workspace, Gesture& gesture);

/// Runs the gesture's command, or selects the objects that it was dragged round.
void finishOnObjects(Workspace& workspace, const Gesture& gesture);

/// With GestureKind::Drag, any object can be taken hold of. With another, only one that is selected.
inline constexpr GestureHandler editsObjects = {pressOnObjects, updateObjectDraft, finishOnObjects};

/// Moves, resizes or turns what the gesture has hold of, if anything.
[[nodiscard]] std::optional<Call> gripCall(const Workspace& workspace, const Gesture& gesture);

/// Adds the object that the gesture draws, unless it has hold of one.
[[nodiscard]] std::optional<Call> placeCall(const Workspace& workspace, const Gesture& gesture);

/// The object that a click would place.
[[nodiscard]] Object objectToPlace(const ActiveTool& options, Point at);

/// The frontmost object under a pointer.
[[nodiscard]] const Object* objectUnder(const Workspace& workspace, Point at);

/// The ids of the selected objects, as a command's argument.
[[nodiscard]] Json selectedIds(const Workspace& workspace);

/// Selects the objects from this index on, which have just been added.
void selectObjectsFrom(Workspace& workspace, std::size_t first);

} // namespace scarp
