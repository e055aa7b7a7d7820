#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The menu bar's menu for types, groups, prefabs, order and alignment.
void showObjectsMenu(Ui& ui);

/// The items of the right button's menu, for the selected objects, paths or joints.
void showSelectedObjectsMenu(Ui& ui);

} // namespace scarp
