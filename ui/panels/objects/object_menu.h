#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The menu bar's menu for types, groups, prefabs, order and alignment.
void showObjectsMenu(Ui& ui);

} // namespace scarp
