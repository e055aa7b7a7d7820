#pragma once

#include "core/level/level.h"

// A layer remembers the ground that blasts have taken from it. That is not open air, so the images of a
// material's edges do not grow towards it, and a crater stays bare.

namespace scarp {

/// Pixels round a crater in which those images are burnt away.
inline constexpr int burntRim = 4;

/// Pixels round new ground, so that its own edges are not burnt.
inline constexpr int cratersForgottenWithin = burntRim + 2;

/// Whether any of its materials has such an image. Other levels remember no craters.
[[nodiscard]] bool keepsCraters(const Level& level);

/// As a grid that can be edited.
[[nodiscard]] ChunkGrid cratersOf(const Layer& layer, const Layout& layout);

/// Remembers the part of `hole` that was ground in `before`, if an edge could grow there.
void addCrater(Level& level, std::size_t layer, const ChunkGrid& before, const Mask& hole);

/// Makes open air of the craters under `mask` and close round it.
void forgetCraters(Level& level, std::size_t layer, const Mask& mask);

} // namespace scarp
