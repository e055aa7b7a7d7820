#pragma once

#include "core/base/drawing/camera.h"
#include "core/base/drawing/draw_list.h"
#include "core/sim/waves.h"

namespace scarp {

/// When the water is seen, and what has splashed into it.
struct WaterMoment {
    double seconds = 0;
    std::span<const Ripple> ripples = {};
};

/// Nothing, for a level that has none.
void drawWater(const Level& level, const Camera& camera, const WaterMoment& moment, DrawList& drawList);

} // namespace scarp
