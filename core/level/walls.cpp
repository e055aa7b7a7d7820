#include "core/level/walls.h"

namespace scarp {

std::vector<PixelRect> wallsOf(const Level& level) {
    constexpr int thickness = 256;
    const Borders borders = level.settings.borders;
    const auto [width, height, chunkSize] = level.layout;
    const int top = borders == Borders::Closed ? -thickness : -8192;
    const std::array<PixelRect, 4> all = {{{-thickness, top, 0, height + thickness},
                                           {width, top, width + thickness, height + thickness},
                                           {0, height, width, height + thickness},
                                           {0, -thickness, width, 0}}};
    return {all.begin(), all.begin() + (borders == Borders::Open ? 0 : static_cast<int>(borders) + 1)};
}

} // namespace scarp
