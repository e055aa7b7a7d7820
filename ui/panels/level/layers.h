#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// For the title of the list.
inline constexpr int layerButtonCount = 6;
void showLayerButtons(Ui& ui);

/// The layers, frontmost at the top.
void showLayers(Ui& ui);

} // namespace scarp
