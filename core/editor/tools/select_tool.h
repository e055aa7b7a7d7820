#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"

// The tool that cuts ground out and moves it.

namespace scarp {

/// How far a gesture has dragged the selection.
[[nodiscard]] Pixel dragOf(const Gesture& gesture);

void pressToSelect(Workspace& workspace, Point at, bool secondary);
[[nodiscard]] Result<> updateCutoutDraft(const Workspace& workspace, Gesture& gesture);
void finishSelecting(Workspace& workspace, const Gesture& gesture);

/// Draws round ground, or drags what is selected.
inline constexpr GestureHandler selectsGround = {pressToSelect, updateCutoutDraft, finishSelecting};

[[nodiscard]] std::optional<Call> selectCall(const Workspace& workspace, const Gesture& gesture);
void selectOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptSelect(ActiveTool& active);

} // namespace scarp
