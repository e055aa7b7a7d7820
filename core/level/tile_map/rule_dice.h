#pragma once

#include "core/level/definitions/auto_tile.h"

namespace scarp {

/// All that is random about one rule on one layer. A `place` is a cell as it was before any resizing.
class RuleDice {
public:
    /// `tileset` may be null if the rule has no tiles. The rule must outlive this.
    RuleDice(const AutoTile& autoTile, const TileRule& rule, const Tileset* tileset, const Layer& layer);

    /// By its chance and its noise.
    [[nodiscard]] bool allows(TileCoord place) const;

    /// A place in the rule's tiles, of which it must have some.
    [[nodiscard]] std::size_t variantAt(TileCoord place, Flips mirror) const;

    [[nodiscard]] Pixel jitterAt(TileCoord place, Flips mirror) const;

private:
    /// What a number is drawn for.
    enum class Roll : std::uint8_t { Chance, Variant, JitterX, JitterY };

    [[nodiscard]] double roll(TileCoord place, Roll use) const;
    [[nodiscard]] double noiseAt(TileCoord place) const;
    [[nodiscard]] int ldtkSeedFor(Flips mirror) const;

    const TileRule* rule_;
    Randomness randomness_;
    int layerSeed_;
    int noiseSeed_;
    std::uint32_t seed_ = 0;
    std::vector<double> weights_;
};

} // namespace scarp
