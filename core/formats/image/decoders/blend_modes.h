#pragma once

#include "core/base/drawing/color.h"

namespace scarp {

/// Numbered as in Aseprite's files.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    HueAndSaturation,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// `above` on `below`. The modes' formulas are those of the W3C's Compositing and Blending.
[[nodiscard]] Color blendOver(Color above, Color below, BlendMode mode);

} // namespace scarp
