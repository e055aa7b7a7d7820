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

[[nodiscard]] constexpr Color withAlpha(Color color, int alpha) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(alpha)};
}

[[nodiscard]] constexpr Color multiplied(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}

/// `above` composited over `below`.
[[nodiscard]] constexpr Color over(Color above, Color below) {
    if (above.a == 0) {
        return below;
    }
    if (above.a == 255 || below.a == 0) {
        return above;
    }
    const int front = above.a * 255;
    const int back = below.a * (255 - above.a);
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * front + b * back + (front + back) / 2) / (front + back));
    };
    return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b),
            static_cast<std::uint8_t>((front + back + 127) / 255)};
}

/// Reads "#rrggbb", in either letter case.
[[nodiscard]] Result<Color> parseColor(std::string_view text);

/// Writes "#rrggbb".
[[nodiscard]] std::string formatColor(Color color);

} // namespace scarp
