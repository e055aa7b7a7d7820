#pragma once

#include "ui/ui.h"

namespace scarp {

/// The fields of the chosen layer, the chosen material, or the level.
void showInspector(Ui& ui);

} // namespace scarp
