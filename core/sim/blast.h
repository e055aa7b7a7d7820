#pragma once

#include "core/level/level.h"
#include "core/terrain/shape.h"

namespace scarp {

/// A game's crater, on every destructible layer. Each material loses the circle with its radius divided by
/// the material's hardness, and an indestructible one nothing. Tiles go whole, by their middles, unless their
/// layer has pixel damage. Scenery that follows or is linked with a solid layer keeps what that layer keeps;
/// scenery with parallax is out of reach. What is left keeps its colours, so no grass grows in the crater.
void blast(Level& level, Circle circle);

/// Takes pixels from a layer in the way that its `damage` says, however hard they are.
void damageLayer(Level& level, std::size_t layer, const Mask& pixels);

/// Darkens `width` pixels round a crater, on the layers whose ground differs from `before`.
void scorchGround(Level& level, const Level& before, Circle crater, double width);

} // namespace scarp
