#include "core/formats/image/decoders/blend_modes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace scarp {
namespace {

/// Red, green and blue, from 0 to 1.
using Channels = std::array<double, 3>;

double blendChannel(double above, double below, BlendMode mode) {
    using enum BlendMode;
    switch (mode) {
    case Multiply: return above * below;
    case Screen: return above + below - above * below;
    case Overlay: return blendChannel(below, above, HardLight);
    case Darken: return std::min(above, below);
    case Lighten: return std::max(above, below);
    case ColorDodge: return blendChannel(1 - above, below, Divide);
    case ColorBurn: return 1 - blendChannel(above, 1 - below, Divide);
    case HardLight: return above <= 0.5 ? 2 * above * below : blendChannel(2 * above - 1, below, Screen);
    case SoftLight: {
        const double lit = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
        return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lit - below);
    }
    case Difference: return std::abs(above - below);
    case Exclusion: return above + below - 2 * above * below;
    case Addition: return std::min(above + below, 1.0);
    case Subtract: return std::max(below - above, 0.0);
    case Divide: return below > 0 ? below / std::max(above, below) : 0;
    default: return above;
    }
}

double luminosityOf(const Channels& color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturationOf(const Channels& color) {
    return std::ranges::max(color) - std::ranges::min(color);
}

/// Nearer to grey, if it would otherwise be out of range.
Channels withLuminosity(Channels color, double luminosity) {
    const double old = luminosityOf(color);
    const double down = old - std::ranges::min(color);
    const double up = std::ranges::max(color) - old;
    double scale = down > luminosity ? luminosity / down : 1;
    if (up > 1 - luminosity) {
        scale = std::min(scale, (1 - luminosity) / up);
    }
    for (double& channel : color) {
        channel = luminosity + (channel - old) * scale;
    }
    return color;
}

Channels withSaturation(Channels color, double saturation) {
    const double lowest = std::ranges::min(color);
    const double old = saturationOf(color);
    for (double& channel : color) {
        channel = old > 0 ? (channel - lowest) * saturation / old : 0;
    }
    return color;
}

Channels blendChannels(const Channels& above, const Channels& below, BlendMode mode) {
    using enum BlendMode;
    switch (mode) {
    case Hue: return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    case Saturation: return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    case HueAndSaturation: return withLuminosity(above, luminosityOf(below));
    case Luminosity: return withLuminosity(below, luminosityOf(above));
    default:
        return {blendChannel(above[0], below[0], mode), blendChannel(above[1], below[1], mode),
                blendChannel(above[2], below[2], mode)};
    }
}

Channels channelsOf(Color color) {
    return {color.r / 255.0, color.g / 255.0, color.b / 255.0};
}

} // namespace

Color blendOver(Color above, Color below, BlendMode mode) {
    if (mode == BlendMode::Normal || above.a == 0 || below.a == 0) {
        return over(above, below);
    }
    const Channels plain = channelsOf(above);
    const Channels blended = blendChannels(plain, channelsOf(below), mode);
    // On a translucent backdrop the mode counts for less, though for more in Aseprite than in the W3C's rule.
    const double backdrop = below.a / 255.0;
    const double share = backdrop + (1 - backdrop) * backdrop * above.a / 255;
    const auto mixed = [&](std::size_t i) {
        return static_cast<std::uint8_t>(
            std::lround(255 * std::clamp(std::lerp(plain[i], blended[i], share), 0.0, 1.0)));
    };
    return over({mixed(0), mixed(1), mixed(2), above.a}, below);
}

} // namespace scarp
