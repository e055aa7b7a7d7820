#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The level's enums, each under a title that unfolds its values. It adds, renames and removes both.
void showEnums(Ui& ui);

} // namespace scarp
