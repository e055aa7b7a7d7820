#pragma once

#include "core/editor/editor.h"

namespace scarp {

/// The bodies, debris and dust of an editor that is in play, between its last two steps.
void sketchPlay(const Editor& editor, Sketch& sketch);

/// What goes in front of the water: the chosen overlays for bodies, and the toy at the cursor.
void sketchPlayOverlays(const Editor& editor, Sketch& sketch);

} // namespace scarp
