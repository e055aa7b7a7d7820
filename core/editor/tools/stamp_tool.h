#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/tools/preview.h"
#include "core/editor/tools/select_tool.h"
#include "core/level/edit/cutout.h"

// The tool that lays down the clipboard's ground, at a size and an angle of its own.

namespace scarp {

void pressToStamp(Workspace& workspace, Point at, bool secondary);
void finishStamping(Workspace& workspace, const Gesture& gesture);

inline constexpr GestureHandler stampsGround = {pressToStamp, updateCutoutDraft, finishStamping};

[[nodiscard]] std::optional<Call> stampCall(const Workspace& workspace, const Gesture& gesture);
void stampOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptStamp(ActiveTool& active);
void previewStamp(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

/// As it is seen, whatever its angle is.
void turnStamp(ToolOptions& options, Turn turn);
void resizeStamp(ToolOptions& options, bool larger);

} // namespace scarp
