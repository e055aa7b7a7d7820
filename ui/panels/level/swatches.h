#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// For the title of the palette.
inline constexpr int swatchButtonCount = 1;
void showSwatchButtons(Ui& ui);

/// The user's colours for painting, which the preferences keep.
void showSwatches(Ui& ui);

} // namespace scarp
