#pragma once

#include "ui/shell/ui.h"

// The strips round the viewport. Each fills the current window.

namespace scarp {

/// Makes a window of its own, and returns its height.
float showMenuBar(Ui& ui);

/// Under the menus: the tool's options, and switches for the view.
void showOptionsBar(Ui& ui);

/// Down the left side.
void showToolBar(Ui& ui);
/// `play` is null while there is none.
void showStatusBar(Ui& ui, const PlaySession* play);

/// In play: stopping, pausing and the toys.
void showPlayBar(Ui& ui, const PlaySession& play);

} // namespace scarp
