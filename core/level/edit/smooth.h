#pragma once

#include "core/level/level.h"
#include "core/terrain/mask.h"

namespace scarp {

inline constexpr int defaultSmoothReach = 3; ///< pixels

/// Rounds off bumps and fills dents under `mask`: a pixel ends up solid if most of the square that reaches
/// `reach` pixels round it was. New ground takes the material of the nearest old.
void smoothTerrain(Level& level, std::size_t layer, const Mask& mask, int reach);

} // namespace scarp
