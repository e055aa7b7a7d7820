#pragma once

#include "core/editor/editor.h"

// Turns pointer events, in level pixels, into commands. A finished gesture is one command and one undo step.

namespace scarp {

/// The secondary button erases.
void pressPointer(Editor& editor, Point at, bool secondary);
void movePointer(Editor& editor, Point at);
void releasePointer(Editor& editor);

/// Adds what the tool would do at the pointer.
void sketchTool(const Editor& editor, Sketch& sketch);

} // namespace scarp
