#pragma once

#include "core/sdf/light/light_field.h"

// Which cells of a LightField the light on a tile depends on.

namespace scarp {

/// The cells that a box passes over as it turns into another. The two lie round the ends of a tile's rays.
struct LightPath {
    PixelRect from;
    PixelRect to;

    [[nodiscard]] bool crosses(PixelRect cells) const;
};

/// One that stays at the tile, one for the sun, and one for each lamp that casts shadows.
[[nodiscard]] std::vector<LightPath> lightPathsOf(const LightField& field, Pixel tile,
                                                  std::span<const Lamp> lamps);

/// The field's tiles in the boxes round those paths, each once.
[[nodiscard]] std::vector<Pixel> tilesRound(const LightField& field, std::span<const LightPath> paths);

} // namespace scarp
