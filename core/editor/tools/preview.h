#pragma once

#include "core/editor/workspace.h"

namespace scarp {

inline constexpr Color selectionColor = rgb(0xffd166);

/// Where the active tool would act.
struct ToolCursor {
    ActiveTool options;
    Point at; ///< for a tool that works on ground, snapped and on the active layer
    Color color;
};

/// Adds the selected ground or the handles, the gesture so far, and what the tool would do at the pointer.
void drawTool(const Workspace& workspace, DrawList& drawList);

// For the rows of the tool table.

void previewBrush(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

/// The same, but a brush of one cell has the shape of the slope that it lays.
void previewTileBrush(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

/// The pixel, cell or point at which a shape would begin.
void previewStart(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

} // namespace scarp
