#include "core/generate/landform.h"

namespace scarp {
namespace {

/// Draws `value` towards whole numbers, so that a slope becomes ledges and banks.
double terraced(double value) {
    const double ledge = std::floor(value);
    const double bank = std::clamp(1.3 * (value - ledge) - 0.15, 0.0, 1.0);
    return ledge + bank * bank * (3 - 2 * bank);
}

/// Rolls from -1 at even numbers to 1 at odd ones, much like a cosine.
double undulation(double at) {
    const double climb = 1 - std::abs(at - 2 * std::floor(at / 2) - 1);
    return 2 * climb * climb * (3 - 2 * climb) - 1;
}

} // namespace

Landform hills(Point size, Random& random) {
    const double scale = std::min(size.y, 0.6 * size.x);
    const double wavelength = scale * random.between(0.26, 0.48);
    const double roughness = random.between(0.25, 0.42);
    const double height = wavelength * random.between(0.26, 0.38);
    const double middle = size.y * random.between(0.52, 0.62);
    const double ledges = random.between(0.8, 1.6);
    const double phase = random.between(0, 2);
    const Fractal drift = random.wave(2 * wavelength);
    const Fractal swell = random.wave(3 * wavelength);
    const Fractal slopes = random.fractal(wavelength, 40, roughness);
    const Fractal terraces = random.wave(1.5 * wavelength);

    const auto ground = [=](Point at) {
        const Point along = {at.x, 0};
        // Noise alone can stay level for a whole screen.
        const double crests = undulation(at.x / wavelength + phase + 0.6 * drift(along));
        const double rolling = 0.7 * crests + 0.7 * slopes(along) + swell(along);
        const double stepped = terraced(rolling * ledges) / ledges;
        const double rise =
            height * (rolling + (stepped - rolling) * std::clamp(1.5 * terraces(along), 0.0, 0.9));
        // Eased, so that no peak meets the top of the level and no valley its bottom.
        const double room = 0.37 * size.y;
        return at.y - middle + rise * room / length({rise, room});
    };
    return {ground, 8 + 0.13 * scale};
}

} // namespace scarp
