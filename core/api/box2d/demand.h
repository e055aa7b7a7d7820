#pragma once

#include "core/api/core/arguments.h"
#include "core/physics/ground_demand.h"

#include <scarp/box2d.h>

namespace scarp {

[[nodiscard]] inline GroundDemand fromPublic(const Streaming& streaming) {
    return {std::max(streaming.stepsPerUpdate, 1),
            std::isgreater(streaming.margin, 0) ? streaming.margin : 0};
}

/// Without those that are not sane.
[[nodiscard]] inline std::vector<PixelRect> fromPublic(const std::vector<Area>& areas) {
    std::vector<PixelRect> rects;
    for (const Area area : areas) {
        if (isSane(area)) {
            rects.push_back(fromPublic(area));
        }
    }
    return rects;
}

} // namespace scarp
