#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"

namespace scarp {

// Gestures that select, move and reshape objects and paths.

/// Selects, takes hold of or deletes what is under the pointer, or else begins the tool's own gesture.
void pressOnObjects(Workspace& workspace, Point at, bool secondary);

[[nodiscard]] Result<> updateObjectDraft(const Workspace& workspace, Gesture& gesture);

/// Runs the gesture's command, or selects what it was dragged round.
void finishOnObjects(Workspace& workspace, const Gesture& gesture);

/// With GestureKind::Drag, anything can be taken hold of. With another, only what is selected.
inline constexpr GestureHandler editsObjects = {pressOnObjects, updateObjectDraft, finishOnObjects};

/// Moves, resizes or turns what the gesture has hold of, if anything.
[[nodiscard]] std::optional<Call> gripCall(const Workspace& workspace, const Gesture& gesture);

/// Those of the one object, path or joint that is selected, where they are seen. None if it, or its layer, is
/// locked or hidden.
[[nodiscard]] std::vector<Handle> selectionHandles(const Workspace& workspace, const Level& level);

[[nodiscard]] std::optional<Handle> handleUnder(const Workspace& workspace, Point at);

/// Buttons for what is selected.
void objectOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

/// The same, with those that group and align.
void arrangeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

} // namespace scarp
