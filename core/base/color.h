#pragma once

#include "core/base/result.h"

#include <cstdint>

namespace scarp {

/// sRGB with straight alpha, laid out as images and textures hold it.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

[[nodiscard]] constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), alpha};
}

/// Reads "#rrggbb", in either letter case.
[[nodiscard]] Result<Color> parseColor(std::string_view text);

/// Writes "#rrggbb".
[[nodiscard]] std::string formatColor(Color color);

} // namespace scarp
