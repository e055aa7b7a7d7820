#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The overview's button, a tab for each level that has one, and the ways to more. It fills the current
/// window.
void showLevelTabs(Ui& ui);

/// The items of a popup, for the level that is current, or in the overview selected.
void showLevelMenu(Ui& ui);

} // namespace scarp
