#pragma once

#include "core/level/level.h"
#include "core/terrain/shape.h"

#include <functional>

namespace scarp {

/// A game's crater, on every destructible layer. Each material loses the circle with its radius divided by
/// the material's hardness, and an indestructible one nothing. Tiles go whole, by their middles, unless their
/// layer has pixel damage. Scenery that follows or is linked with a solid layer keeps what that layer keeps;
/// scenery with parallax is out of reach. What is left keeps its colours, so no grass or edge grows in the
/// crater.
void blast(Level& level, Circle circle);

/// A blast that need not be round, or obey hardness.
struct Crater {
    Circle circle; ///< round all of it. Shelter is seen from its centre
    /// Its pixels in `clip` for ground of a hardness. Without this, it is the circle.
    std::function<Mask(double hardness, PixelRect clip)> shape = {};
    bool takesAll = false;                 ///< however hard the ground is, and whatever shelters it
    std::optional<std::size_t> layer = {}; ///< only this one and its art, destructible or not

    [[nodiscard]] Mask pixels(double hardness, PixelRect clip) const {
        return shape ? shape(hardness, clip)
                     : rasterize(Circle{circle.center, circle.radius / hardness}, clip);
    }
};

/// As blast(), and with `scorch` pixels of its rim darkened.
[[nodiscard]] Level withCrater(const Level& before, const Crater& crater, double scorch);

/// The pixels within `reach` of a blast's centre that are behind or in hard ground which the blast leaves
/// standing. Ground is hard if its hardness is above 1, or if it or its layer cannot be destroyed; one-way
/// layers do not count. Empty unless the level has `shelter`, and then blast() spares these pixels.
[[nodiscard]] Mask shelterFrom(const Level& level, Circle circle, double reach);

/// Takes pixels from a layer in the way that its `damage` says, however hard they are.
void damageLayer(Level& level, std::size_t layer, const Mask& pixels);

} // namespace scarp
