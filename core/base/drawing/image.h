#pragma once

#include "core/base/drawing/color.h"
#include "core/base/geometry.h"

#include <vector>

namespace scarp {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels; ///< row by row, from the top

    Image() = default;
    Image(int across, int down, Color color = {})
        : width(across), height(down), pixels(static_cast<std::size_t>(across) * down, color) {}

    [[nodiscard]] PixelRect bounds() const { return {0, 0, width, height}; }
    [[nodiscard]] Color& at(Pixel pixel) {
        return pixels[static_cast<std::size_t>(pixel.y) * width + pixel.x];
    }
    [[nodiscard]] const Color& at(Pixel pixel) const {
        return pixels[static_cast<std::size_t>(pixel.y) * width + pixel.x];
    }

    friend bool operator==(const Image&, const Image&) = default;
};

} // namespace scarp
