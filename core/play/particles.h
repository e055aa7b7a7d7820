#pragma once

#include "core/base/drawing/color.h"
#include "core/base/geometry.h"

#include <deque>

namespace scarp {

/// Dust. It is only for the eye: it passes through everything, and moves nothing.
struct Particle {
    Point at;
    Point velocity; ///< pixels a second
    Color color;
    double size = 2;    ///< pixels
    double seconds = 1; ///< left to live
    bool flash = false; ///< a disc of fire or smoke, which does not fall
};

/// The light of a blast, which only shows in a level that has light.
struct Flash {
    static constexpr double lifetime = 0.45; ///< seconds

    Point at;
    double radius = 0;         ///< of the blast
    double seconds = lifetime; ///< left to live
};

class Particles {
public:
    static constexpr std::size_t maxParticles = 2000;
    static constexpr std::size_t maxFlashes = 16;

    /// Throws one out from `origin`. Past `maxParticles`, the oldest goes.
    void scatter(Point at, Point origin, double speed, Color color);
    void flash(Point at, double radius);

    /// `gravity` is in pixels a second squared.
    void advance(double seconds, Point gravity);

    [[nodiscard]] const std::deque<Particle>& all() const { return particles_; }
    [[nodiscard]] const std::vector<Flash>& flashes() const { return flashes_; }

    /// From 0 to 1, and the same in every run.
    [[nodiscard]] double random();

private:
    void add(const Particle& particle);

    std::deque<Particle> particles_;
    std::vector<Flash> flashes_;
    int drawn_ = 0;
};

} // namespace scarp
