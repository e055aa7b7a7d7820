#pragma once

#include "core/base/drawing/color.h"
#include "core/base/limits.h"
#include "core/level/fields.h"

namespace scarp {

/// How a camera sees the level from inside: as one line, with a ray for each of its pixels.
struct Lens {
    double fieldOfView = 100; ///< degrees
    int rays = 960;
    int stepLimit = 16384;
    double range = 100'000; ///< pixels
    Color fog = rgb(0x10141c);
    double fogDensity = 0.25; ///< a colour keeps exp(-this) of itself over 100 pixels
    Color background = rgb(0x10141c);
    int stripHeight = 96; ///< pixels of the screen
    Color surround = rgb(0x08090c);

    friend bool operator==(const Lens&, const Lens&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("fieldOfView", self.fieldOfView, FieldInfo{.range = {0.01, 360}});
        visit("rays", self.rays, FieldInfo{.range = {1, limits::rays}});
        visit("stepLimit", self.stepLimit, FieldInfo{.range = {1, 1'000'000}});
        visit("range", self.range, FieldInfo{.range = {1, 200'000}, .quantity = Quantity::Length});
        visit("fog", self.fog);
        visit("fogDensity", self.fogDensity,
              FieldInfo{.range = {0, 20}, .help = "How fast colours fade: at 1, to 37% in 100 pixels"});
        visit("background", self.background);
        visit("stripHeight", self.stripHeight, FieldInfo{.range = {1, 4096}});
        visit("surround", self.surround);
    }
};

} // namespace scarp
