#pragma once

#include "core/base/noise.h"

namespace scarp {

/// Noise in about [-1, 1]: octaves from `wavelength` down to `finest`. There is always the first.
struct Fractal {
    std::uint32_t seed = 0;
    double wavelength = 1;
    double finest = 1;
    double gain = 0.5; ///< each octave's height, as a share of the one before

    [[nodiscard]] double operator()(Point at) const {
        double sum = 0;
        double height = 1;
        at = at / wavelength;
        for (std::uint32_t octave = 0; octave == 0 || finest * (1U << octave) <= wavelength; ++octave) {
            // Turning each octave hides the noise's square grid.
            at = {0.8 * at.x - 0.6 * at.y + 0.37, 0.6 * at.x + 0.8 * at.y + 0.61};
            sum += height * smoothNoise(at, seed + octave);
            height *= gain;
            at = at * 2;
        }
        return sum;
    }
};

/// A sequence of random choices. Draw once a statement, or within braces: the order in which operands and
/// arguments are evaluated differs between compilers.
class Random {
public:
    explicit Random(std::uint32_t seed) : seed_(seed) {}

    /// In [low, high).
    [[nodiscard]] double between(double low, double high) {
        return low + (high - low) * hashUnit(draws_++, 0, seed_);
    }

    [[nodiscard]] Fractal fractal(double wavelength, double finest, double gain = 0.5) {
        return {static_cast<std::uint32_t>(between(0, 0x1p32)), wavelength, finest, gain};
    }

    /// A single octave.
    [[nodiscard]] Fractal wave(double wavelength) { return fractal(wavelength, wavelength); }

private:
    std::uint32_t seed_;
    int draws_ = 0;
};

} // namespace scarp
