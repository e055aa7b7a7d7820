#pragma once

#include "core/editor/workspace.h"

// Turns pointer events, in level pixels, into commands. A finished gesture is one command and one undo step.

namespace scarp {

/// The secondary button erases.
void pressPointer(Editor& editor, Point at, bool secondary);
void movePointer(Editor& editor, Point at);
void releasePointer(Editor& editor);

/// Ends the gesture where it is. A polygon needs this, since it outlasts each release.
void finishGesture(Editor& editor);

/// Takes the layer, material and colour of the frontmost ground at a point.
void pickAt(Editor& editor, Point at);

/// Makes the gesture's draft show all its moves. Once a frame is enough, however many there were.
void refreshDraft(Editor& editor);

/// Adds what the tool would do at the pointer.
void drawTool(const Editor& editor, DrawList& drawList);

} // namespace scarp
