#pragma once

#include "core/editor/workspace.h"

// Turns pointer events, in level pixels, into commands. A finished gesture is one command and one undo step.

namespace scarp {

/// The secondary button digs, or with a tool that selects asks for a menu.
void pressPointer(Workspace& workspace, Point at, bool secondary);
void movePointer(Workspace& workspace, Point at);
void releasePointer(Workspace& workspace);

/// Ends the gesture where it is. A polygon needs this, since it outlasts each release.
void finishGesture(Workspace& workspace);

/// Takes the layer, material and colour of the frontmost ground at a point.
void pickAt(Workspace& workspace, Point at);

/// Makes the gesture's draft show all its moves. Once a frame is enough, however many there were.
void refreshDraft(Workspace& workspace);

} // namespace scarp
