#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// The bodies, debris and dust of an editor that is in play, between its last two steps.
void drawPlay(const Workspace& workspace, DrawList& drawList);

/// What goes in front of the water: the selected overlays for bodies, and the toy at the cursor.
void drawPlayOverlays(const Workspace& workspace, DrawList& drawList);

} // namespace scarp
