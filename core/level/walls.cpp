#include "core/level/walls.h"

namespace scarp {

std::vector<PixelRect> wallsOf(const Level& level) {
    constexpr int thickness = 256;
    const Borders borders = level.settings.borders;
    const auto [width, height, chunkSize] = level.layout;
    const int top = hasCeiling(borders) ? -thickness : -8192;
    std::vector<PixelRect> walls;
    if (hasSideWalls(borders)) {
        walls.push_back({-thickness, top, 0, height + thickness});
        walls.push_back({width, top, width + thickness, height + thickness});
    }
    if (hasFloor(borders)) {
        walls.push_back({0, height, width, height + thickness});
    }
    if (hasCeiling(borders)) {
        walls.push_back({0, -thickness, width, 0});
    }
    return walls;
}

} // namespace scarp
