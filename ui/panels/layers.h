#pragma once

#include "ui/ui.h"

namespace scarp {

/// The layers, frontmost at the top.
void showLayers(Ui& ui);

} // namespace scarp
