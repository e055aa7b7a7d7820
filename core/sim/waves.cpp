#include "core/sim/waves.h"

namespace scarp {
namespace {

double dipOf(const Ripple& ripple, double x) {
    constexpr double speed = 70;      // pixels a second
    constexpr double wavelength = 44; // pixels
    const double fromFront = std::abs(x - ripple.x) - speed * ripple.age;
    const double reach = wavelength * (0.5 + 0.6 * ripple.age);
    if (std::abs(fromFront) >= reach) {
        return 0;
    }
    const double left = 1 - ripple.age / Ripple::lifetime;
    const double envelope = 1 - fromFront * fromFront / (reach * reach);
    return ripple.height * std::min(12 * ripple.age, 1.0) * left * left * envelope * envelope *
           directionOf(360 * fromFront / wavelength).x;
}

} // namespace

double waterSurfaceAt(const Settings& level, double x, double seconds, std::span<const Ripple> ripples) {
    if (level.waves == 0) {
        return *level.waterLine;
    }
    // Three waves whose lengths have no common measure, so that the surface never repeats.
    const double along = x / (70 + 16 * level.waves);
    const auto wave = [&](double density, double speed) {
        return directionOf(360 * (along * density + seconds * speed)).y;
    };
    double dip = 0;
    for (const Ripple& ripple : ripples) {
        dip += dipOf(ripple, x);
    }
    return *level.waterLine + std::clamp(dip, -limits::waves, limits::waves) +
           level.waves * (0.55 * wave(1, -0.33) + 0.3 * wave(1.73, 0.41) + 0.15 * wave(3.19, -0.7));
}

} // namespace scarp
