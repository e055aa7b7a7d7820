#pragma once

#include "core/editor/editor.h"

namespace scarp {

/// Writes the names of zones, spawn points and chosen objects over the viewport.
void showObjectLabels(const Editor& editor);

} // namespace scarp
