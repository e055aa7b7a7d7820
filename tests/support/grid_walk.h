#pragma once

#include "core/level/ground.h"

namespace scarp::test {

/// The exact distance along a ray to the first solid pixel, found by visiting every pixel on the way.
[[nodiscard]] inline std::optional<double> walkGrid(const Ground& ground, Point from, Point direction) {
    const auto exitOf = [](int pixel, double start, double step) {
        return step == 0 ? 1e30 : (pixel + (step > 0 ? 1 : 0) - start) / step;
    };
    const PixelRect area = enclosing(ground.layout().bounds(), PixelRect{0, 0, 1, 1}.moved(toPixel(from)));
    double travelled = 0;
    for (Pixel at = toPixel(from); area.contains(at);) {
        if (ground.surfaceAt(at)) {
            return travelled;
        }
        const Point exit = {exitOf(at.x, from.x, direction.x), exitOf(at.y, from.y, direction.y)};
        travelled = std::min(exit.x, exit.y);
        (exit.x <= exit.y ? at.x : at.y) += (exit.x <= exit.y ? direction.x : direction.y) > 0 ? 1 : -1;
    }
    return std::nullopt;
}

} // namespace scarp::test
