#pragma once

#include "core/level/material.h"

namespace scarp {

/// Built-in patterns repeat after this many pixels.
inline constexpr int patternSide = 128;

/// Brightness column by column, where 128 leaves a colour as it is.
using PatternTile = std::array<std::uint8_t, std::size_t{patternSide} * patternSide>;

/// Computed at first use.
[[nodiscard]] const PatternTile& tileOf(Pattern pattern);

[[nodiscard]] constexpr Color brightened(Color color, int brightness) {
    const auto scale = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(channel * brightness >> 7, 255));
    };
    return {scale(color.r), scale(color.g), scale(color.b), color.a};
}

} // namespace scarp
