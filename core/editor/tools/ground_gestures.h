#pragma once

#include "core/editor/workspace.h"

// Gestures that draw a shape on the active layer.

namespace scarp {

/// Whether the active layer can be drawn on. If not, it says why.
[[nodiscard]] bool checkLayerShows(Workspace& workspace);

/// Begins a gesture on the active layer, at the pointer.
Gesture& beginGesture(Workspace& workspace, const ActiveTool& options, Point at);

void pressOnGround(Workspace& workspace, Point at, bool secondary);
[[nodiscard]] Result<> updateGroundDraft(const Workspace& workspace, Gesture& gesture);
void finishOnGround(Workspace& workspace, const Gesture& gesture);

/// For a tool whose command is an Edit. The level shows its result while the gesture goes on.
/// A Stroke is drafted a stretch at a time: its command must take "within", and change nothing beyond the
/// brush.
inline constexpr GestureHandler editsGround = {pressOnGround, updateGroundDraft, finishOnGround};

} // namespace scarp
