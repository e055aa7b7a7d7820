#pragma once

#include "core/level/level.h"

namespace scarp {

/// Digs a circle out of every solid layer, centred on a solid pixel of `area` that `serial` picks at random.
/// Returns false if it found none. It stands in for a game's explosions wherever their cost is measured.
bool carveAtRandom(Level& level, PixelRect area, double radius, int serial);

} // namespace scarp
