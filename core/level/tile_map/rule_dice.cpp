#include "core/level/tile_map/rule_dice.h"
#include "core/base/noise.h"
#include "core/level/tile_map/ldtk_random.h"

namespace scarp {

RuleDice::RuleDice(const AutoTile& autoTile, const TileRule& rule, const Tileset* tileset, const Layer& layer)
    : rule_(&rule), randomness_(autoTile.randomness), layerSeed_(layer.seed + autoTile.seed),
      noiseSeed_(layer.noiseSeed + rule.noiseSeed) {
    // The seed goes by what the rule is, and not by where it is in the list.
    seed_ = static_cast<std::uint32_t>(layerSeed_) * 7919U + static_cast<std::uint32_t>(rule.seed);
    for (const std::string& row : rule.pattern) {
        for (const char asked : row) {
            seed_ = asked == symbol::anything ? seed_ : seed_ * 31U + static_cast<std::uint32_t>(asked);
        }
    }
    seed_ = seed_ * 31U + static_cast<std::uint32_t>(rule.tiles.empty() ? 0 : rule.tiles[0]);
    for (const int tile : rule.tiles) {
        weights_.push_back(tileset->settingsOf(tile).weight);
    }
}

bool RuleDice::allows(TileCoord place) const {
    const double chance = rule_->chance;
    const bool isLucky = chance == 1 || (randomness_ == Randomness::Scarp
                                             ? roll(place, Roll::Chance) < chance
                                             : ldtkPick(ldtkSeedFor({}), place, 100) < chance * 100);
    return isLucky && (rule_->noise == 0 || noiseAt(place) < rule_->noiseCover);
}

std::size_t RuleDice::variantAt(TileCoord place, Flips mirror) const {
    return randomness_ == Randomness::Scarp
               ? pickByWeight(weights_, roll(place, Roll::Variant))
               : ldtkPick(ldtkSeedFor(mirror), place, static_cast<int>(weights_.size()));
}

Pixel RuleDice::jitterAt(TileCoord place, Flips mirror) const {
    const Pixel most = rule_->jitter;
    if (randomness_ != Randomness::Scarp) {
        return {ldtkPick(ldtkSeedFor(mirror), place, most.x + 1),
                ldtkPick(ldtkSeedFor({}) + 1, place, most.y + 1)};
    }
    return Pixel{static_cast<int>(roll(place, Roll::JitterX) * (2 * most.x + 1)),
                 static_cast<int>(roll(place, Roll::JitterY) * (2 * most.y + 1))} -
           most;
}

double RuleDice::roll(TileCoord place, Roll use) const {
    return hashUnit(place.x, place.y, seed_ * 16U + static_cast<std::uint32_t>(use));
}

/// In [0, 1). Rules with the same seeds and scale get the same patches, so that they can be layered.
double RuleDice::noiseAt(TileCoord place) const {
    const TileRule& rule = *rule_;
    if (randomness_ != Randomness::Scarp) {
        // Where it is just 0, as on its lattice, LDtk applies the rule.
        const double noise = ldtkNoise(
            noiseSeed_, Point{1.0 * place.x, 1.0 * place.y} * (1 / std::max(rule.noise, 0.1)), rule.octaves);
        return std::clamp(0.5 - noise / 2 - 1e-12, 0.0, 0.999);
    }
    double sum = 0;
    double most = 0;
    for (int octave = 0; octave < rule.octaves; ++octave) {
        const double fineness = 1 << octave;
        const Point at = Point{place.x + 0.5, place.y + 0.5} * (fineness / std::max(rule.noise, 1.0));
        sum += smoothNoise(at, static_cast<std::uint32_t>(rule.seed + noiseSeed_) * 8U +
                                   static_cast<std::uint32_t>(octave)) /
               fineness;
        most += 1 / fineness;
    }
    return (sum / most + 1) / 2;
}

int RuleDice::ldtkSeedFor(Flips mirror) const {
    const int flips = (mirror.x ? 1 : 0) + (mirror.y ? 2 : 0);
    return layerSeed_ + rule_->seed + (randomness_ == Randomness::Ldtk ? flips : 0);
}

} // namespace scarp
