#include "core/shading/pattern.h"

#include "core/base/noise.h"

#include <mutex>

// Each function gives a pixel's change of brightness, from about -0.4 to 0.4.

namespace scarp {
namespace {

double clouds(Pixel at, int size, std::uint32_t seed) {
    return smoothNoise(toPoint(at) / size, seed, patternSide / size);
}

double grain(Pixel at, int size) {
    return 2 * hashUnit(at.x / size, at.y / size, 7) - 1;
}

/// Where a pixel lies among points scattered one to a square.
struct Nearest {
    Point offset; ///< from the nearest point
    double gap;   ///< how much further the second nearest is
    double tone;  ///< in [0, 1), the same all round one point
};

Nearest nearestPoint(Pixel at, int size, std::uint32_t seed) {
    const int period = patternSide / size;
    Nearest nearest = {{1e3, 0}, 0, 0};
    double second = 1e3;
    for (int i = 0; i < 9; ++i) {
        const Pixel square = {at.x / size + i % 3 - 1, at.y / size + i / 3 - 1};
        const auto random = [&](std::uint32_t salt) {
            return hashUnit((square.x + period) % period, (square.y + period) % period, seed + salt);
        };
        const Point offset =
            toPoint(at) - (toPoint(square) + Point{0.1 + 0.8 * random(0), 0.1 + 0.8 * random(1)}) * size;
        second = std::min(second, std::max(length(offset), length(nearest.offset)));
        if (length(offset) < length(nearest.offset)) {
            nearest = {offset, 0, random(2)};
        }
    }
    nearest.gap = second - length(nearest.offset);
    return nearest;
}

double dirt(Pixel at) {
    const Nearest pebble = nearestPoint(at, 16, 10);
    const double radius = pebble.tone * 7 - 3.5;
    const auto inside = [&](double drop) {
        return length({pebble.offset.x * 0.75, pebble.offset.y - drop}) < radius;
    };
    double relief = 0;
    if (inside(0)) {
        relief = 0.2 - 0.03 * pebble.offset.y;
    } else if (inside(1.5)) {
        relief = -0.17; // its shadow
    }
    return 0.05 * clouds(at, 32, 1) + 0.04 * clouds(at, 8, 2) + 0.03 * grain(at, 2) + relief;
}

double grass(Pixel at) {
    const int blade = (at.y + static_cast<int>(8 * hashUnit(at.x, 0, 3))) % patternSide / 4;
    return 0.06 * clouds(at, 16, 4) + 0.08 * grain({at.x, blade}, 1);
}

double rock(Pixel at) {
    const Nearest stone = nearestPoint(at, 32, 20);
    const double crack = stone.gap < 1.6 ? -0.2 : 0;
    return 0.16 * (stone.tone - 0.5) - 0.004 * (stone.offset.x / 2 + stone.offset.y) + crack +
           0.03 * clouds(at, 8, 5) + 0.02 * grain(at, 2);
}

double brick(Pixel at) {
    const int row = at.y / 8;
    const int x = (at.x + row % 2 * 8) % patternSide;
    if (at.y % 8 == 7 || x % 16 == 15) {
        return -0.36;
    }
    return 0.09 * grain({x / 16, row}, 1) + (at.y % 8 == 0 ? 0.12 : 0) + 0.025 * grain(at, 1);
}

double ice(Pixel at) {
    const int diagonal = (at.x + at.y) % 64;
    const bool glint = (diagonal < 5 || diagonal == 9) && clouds(at, 32, 6) > -0.1;
    return 0.05 * clouds(at, 32, 8) + (glint ? 0.1 : 0) + (nearestPoint(at, 64, 30).gap < 1 ? 0.12 : 0);
}

double rubber(Pixel at) {
    const Point offset = {(at.x + at.y / 8 % 2 * 4) % 8 - 3.5, at.y % 8 - 3.5};
    return length(offset) < 2.3 ? 0.06 - 0.06 * offset.y : -0.02;
}

double steel(Pixel at) {
    const Pixel plate = {at.x % 32, at.y % 32};
    if (plate.x == 31 || plate.y == 31) {
        return -0.34;
    }
    if (plate.x == 0 || plate.y == 0) {
        return 0.18;
    }
    const Point rivet = {plate.x - (plate.x < 16 ? 4.0 : 27.0), plate.y - (plate.y < 16 ? 4.0 : 27.0)};
    return length(rivet) < 1.8 ? -0.17 * (rivet.x + rivet.y)
                               : 0.02 * grain({at.x / 16, at.y}, 1) - 0.002 * plate.y;
}

double plain(Pixel /*at*/) {
    return 0;
}

} // namespace

const PatternTile& tileOf(Pattern pattern) {
    static constexpr std::array functions = {plain, dirt, grass, rock, brick, ice, rubber, steel, plain};
    static_assert(functions.size() == namesOf(Pattern()).size());
    static std::array<PatternTile, functions.size()> tiles;
    static std::array<std::once_flag, functions.size()> computed;

    const auto index = static_cast<std::size_t>(pattern);
    std::call_once(computed[index], [index] {
        for (int i = 0; i < patternSide * patternSide; ++i) {
            tiles[index][i] =
                static_cast<std::uint8_t>(128.5 + 128 * functions[index]({i / patternSide, i % patternSide}));
        }
    });
    return tiles[index];
}

} // namespace scarp
