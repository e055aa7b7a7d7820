#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// The bodies, debris and dust of an editor that is in play, between its last two steps.
void drawPlay(const Editor& editor, DrawList& drawList);

/// What goes in front of the water: the selected overlays for bodies, and the toy at the cursor.
void drawPlayOverlays(const Editor& editor, DrawList& drawList);

} // namespace scarp
