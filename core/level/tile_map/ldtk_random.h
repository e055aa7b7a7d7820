#pragma once

#include "core/terrain/tiles.h"

namespace scarp {

// The numbers by which LDtk picks tiles. Its files hold only the seeds, so an import needs the same numbers
// to get the same tiles.

/// From 0 to just below `count`.
[[nodiscard]] int ldtkPick(int seed, TileCoord cell, int count);

/// Gradient noise round 0, whose lattice has its points at whole numbers.
[[nodiscard]] double ldtkNoise(int seed, Point at, int octaves);

} // namespace scarp
