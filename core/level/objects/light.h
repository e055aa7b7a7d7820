#pragma once

#include "core/base/limits.h"
#include "core/level/fields.h"

namespace scarp {

/// How an object of the kind Light shines: from its centre, in its colour, and as a spot along its angle.
struct Light {
    double strength = 1; ///< at 1, white light shows what is next to it in its own colours
    double range = 240;  ///< pixels, at which it has faded to nothing
    double softness = 0.5;
    double cone = 360; ///< degrees
    bool shadows = true;

    [[nodiscard]] bool isSpot() const { return cone < 360; }

    friend bool operator==(const Light&, const Light&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("strength", self.strength, FieldInfo{.range = {0, limits::lightStrength}});
        visit("range", self.range,
              FieldInfo{.range = {1, limits::lightRange},
                        .quantity = Quantity::Length,
                        .help = "Pixels, at which it has faded to nothing"});
        visit("softness", self.softness,
              FieldInfo{.range = {0, 1}, .help = "Of the edges of its shadows and of its cone"});
        visit("cone", self.cone,
              FieldInfo{.range = {1, 360}, .help = "Degrees. Below 360 it is a spot, along its angle."});
        visit("shadows", self.shadows, FieldInfo{.help = "Without them it shines through everything"});
    }
};

} // namespace scarp
