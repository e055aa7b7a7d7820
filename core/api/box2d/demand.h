#pragma once

#include "core/api/core/arguments.h"
#include "core/physics/ground_demand.h"

#include <scarp/box2d.h>

namespace scarp {

[[nodiscard]] inline GroundDemand fromPublic(const Streaming& streaming) {
    return {std::max(streaming.stepsPerUpdate, 1),
            std::isgreater(streaming.margin, 0) ? streaming.margin : 0};
}

/// The parts of them that a level can have.
[[nodiscard]] inline std::vector<PixelRect> fromPublic(const std::vector<Area>& areas) {
    const auto clamped = [](std::int64_t at) {
        return static_cast<int>(std::clamp<std::int64_t>(at, 0, limits::levelSide));
    };
    std::vector<PixelRect> rects(areas.size());
    std::ranges::transform(areas, rects.begin(), [&](Area area) {
        return PixelRect{clamped(area.x), clamped(area.y), clamped(std::int64_t{area.x} + area.width),
                         clamped(std::int64_t{area.y} + area.height)};
    });
    return rects;
}

} // namespace scarp
