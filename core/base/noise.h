#pragma once

#include "core/base/geometry.h"

// Randomness that is the same on every machine and with every standard library.

namespace scarp {

/// A number in [0, 1) that depends on all three arguments, and on nothing else.
[[nodiscard]] constexpr double hashUnit(int x, int y, std::uint32_t seed) {
    std::uint64_t bits =
        (std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y)) +
        (seed + std::uint64_t{1}) * 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    }
    return static_cast<double>((bits ^ bits >> 32) >> 11) * 0x1p-53;
}

/// Smooth noise in [-1, 1] with features one unit apart. With a `period` it repeats after so many units.
[[nodiscard]] inline double smoothNoise(Point at, std::uint32_t seed, int period = 0) {
    const Pixel cell = toPixel(at);
    const auto corner = [&](int dx, int dy) {
        return period > 0 ? hashUnit((cell.x + dx) % period, (cell.y + dy) % period, seed)
                          : hashUnit(cell.x + dx, cell.y + dy, seed);
    };
    const auto blend = [](double a, double b, double t) { return a + (b - a) * t * t * (3 - 2 * t); };
    const Point inside = at - toPoint(cell);
    return 2 * blend(blend(corner(0, 0), corner(1, 0), inside.x), blend(corner(0, 1), corner(1, 1), inside.x),
                     inside.y) -
           1;
}

} // namespace scarp
