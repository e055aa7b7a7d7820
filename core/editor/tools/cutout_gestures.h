#pragma once

#include "core/editor/workspace.h"

// Gestures that cut ground out, move it or lay it down, rather than draw a shape.

namespace scarp {

/// Where the stamp's corner goes for a pointer at `at`. There must be ground on the clipboard.
[[nodiscard]] Pixel stampCorner(const Workspace& workspace, Point at);

/// How far a gesture has dragged the selection.
[[nodiscard]] Pixel dragOf(const Gesture& gesture);

void pressToSelect(Workspace& workspace, Point at, bool secondary);
void pressToStamp(Workspace& workspace, Point at, bool secondary);
[[nodiscard]] Result<> updateCutoutDraft(const Workspace& workspace, Gesture& gesture);
void finishSelecting(Workspace& workspace, const Gesture& gesture);
void finishStamping(Workspace& workspace, const Gesture& gesture);

/// Draws round ground, or drags what is selected.
inline constexpr GestureHandler selectsGround = {pressToSelect, updateCutoutDraft, finishSelecting};
inline constexpr GestureHandler stampsGround = {pressToStamp, updateCutoutDraft, finishStamping};

} // namespace scarp
