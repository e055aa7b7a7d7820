#pragma once

#include "core/editor/workspace.h"

// The select and stamp tools, whose gestures work on a cutout rather than draw a shape.

namespace scarp {

/// Where the stamp's corner goes for a pointer at `at`. There must be something on the clipboard.
[[nodiscard]] Pixel stampCorner(const Editor& editor, Point at);

/// How far a gesture has dragged the selection.
[[nodiscard]] Pixel dragOf(const Gesture& gesture);

/// The level as the gesture would leave it.
[[nodiscard]] Result<Level> cutoutDraft(const Editor& editor, const Gesture& gesture);

/// Runs the gesture's command.
void finishCutoutGesture(Editor& editor, const Gesture& gesture);

} // namespace scarp
