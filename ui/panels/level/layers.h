#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The layers, frontmost at the top.
void showLayers(Ui& ui);

} // namespace scarp
