#pragma once

#include "core/level/definitions/object_type.h"

namespace scarp {

enum class ScatterOn : std::uint8_t { Top, Sides, Underside, All };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(ScatterOn /*tag*/) {
    return {"top", "sides", "underside", "all"};
}

struct Scatter {
    static constexpr int maxSpacing = 1024;

    ScatterOn on = ScatterOn::Top;
    int spacing = 16;        ///< pixels: the least between the feet of two
    double turn = 1;         ///< from 0 for straight up, down or across, to 1 for square to the slope
    double variation = 0.25; ///< the share by which one may be larger or smaller than its type
    int seed = 0;

    static void fields(auto& self, auto&& visit) {
        visit("on", self.on);
        visit("spacing", self.spacing, FieldInfo{.range = {1, maxSpacing}});
        visit("turn", self.turn, FieldInfo{.range = {0, 1}});
        visit("variation", self.variation, FieldInfo{.range = {0, 1}});
        visit("seed", self.seed, FieldInfo{.range = {0, limits::seed}});
    }
};

/// Strews rooted instances of `types` along the surfaces of a layer's ground under `mask`. They keep their
/// distance from those that stand there already, so a second pass adds none. There must be a type, and each
/// must be of a kind that takesRoot(). Refuses to pass the limit on objects.
[[nodiscard]] Result<> scatterObjects(Level& level, std::size_t layer, const Mask& mask,
                                      std::span<const ObjectType> types, const Scatter& scatter);

/// Deletes the rooted objects of a layer whose feet or middles are under `mask`, but for locked ones.
void clearScattered(Level& level, std::size_t layer, const Mask& mask);

} // namespace scarp
