#pragma once

#include "core/level/ground.h"

namespace scarp::test {

/// The exact distance along a ray to the first solid pixel, found by visiting every pixel on the way.
[[nodiscard]] inline std::optional<double> walkGrid(const Ground& ground, Point from, Point direction) {
    const auto exitOf = [](int pixel, double start, double step) {
        const int side = step > 0 ? pixel + 1 : pixel;
        return step == 0 ? 1e30 : (side - start) / step;
    };
    const PixelRect area = enclosing(ground.layout().bounds(), PixelRect{0, 0, 1, 1}.moved(toPixel(from)));
    double travelled = 0;
    for (Pixel at = toPixel(from); area.contains(at);) {
        if (ground.surfaceAt(at)) {
            return travelled;
        }
        const Point exit = {exitOf(at.x, from.x, direction.x), exitOf(at.y, from.y, direction.y)};
        travelled = std::min(exit.x, exit.y);
        if (exit.x <= exit.y) {
            at.x += direction.x > 0 ? 1 : -1;
        } else {
            at.y += direction.y > 0 ? 1 : -1;
        }
    }
    return std::nullopt;
}

} // namespace scarp::test
