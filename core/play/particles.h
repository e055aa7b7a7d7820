#pragma once

#include "core/level/ground.h"
#include "core/sim/waves.h"

#include <deque>

namespace scarp {

/// It is only for the eye: it bounces off the ground, passes through all else, and moves nothing.
struct Particle {
    enum class Kind : std::uint8_t { Chip, Drop, Spark, Fire, Smoke };

    Kind kind = Kind::Chip;
    Point at;
    Point velocity; ///< pixels a second
    Color color;
    double size = 2;           ///< pixels
    double lifetime = 1;       ///< seconds
    double seconds = lifetime; ///< left to live

    /// A disc of fire or smoke, which does not fall.
    [[nodiscard]] bool isPuff() const { return kind == Kind::Fire || kind == Kind::Smoke; }
    /// From 0 when it is new to 1.
    [[nodiscard]] double age() const { return 1 - seconds / lifetime; }
};

/// The light of a blast or a drill, which only shows in a level that has light.
struct Flash {
    static constexpr double lifetime = 0.45; ///< seconds

    Point at;
    double radius = 0; ///< of the blast
    bool ofDrill = false;
    double seconds = lifetime; ///< left to live
};

/// Past each of the limits, the oldest goes.
class Particles {
public:
    static constexpr std::size_t maxParticles = 2000;
    static constexpr std::size_t maxFlashes = 16;
    static constexpr std::size_t maxRipples = 24;

    /// Throws a chip out from `origin`.
    void scatter(Point at, Point origin, double speed, Color color);
    /// A cloud of the ground's dust, about `size` pixels across.
    void raiseDust(Point at, Point origin, double size, Color color);
    /// Fire, smoke, sparks and a flash.
    void explode(Circle blast);
    /// A few sparks, and a light that follows the drill.
    void grind(Circle bit);
    /// Drops and a ripple, for something `width` pixels wide that meets the water at `speed` pixels a second.
    void splash(Point surface, double width, double speed, Color water);

    /// `gravity` is in pixels a second squared.
    void advance(double seconds, Point gravity, const Ground& ground, std::optional<int> waterLine);

    [[nodiscard]] const std::deque<Particle>& all() const { return particles_; }
    [[nodiscard]] const std::vector<Flash>& flashes() const { return flashes_; }
    [[nodiscard]] const std::vector<Ripple>& ripples() const { return ripples_; }

    /// From 0 to 1, and the same in every run.
    [[nodiscard]] double random();

private:
    [[nodiscard]] double between(double low, double high) { return low + (high - low) * random(); }
    [[nodiscard]] Point wayFrom(Point origin, Point at);
    void throwSparks(Circle from, int count, double speed);
    void add(const Particle& particle);

    std::deque<Particle> particles_;
    std::vector<Flash> flashes_;
    std::vector<Ripple> ripples_;
    int drawn_ = 0;
};

} // namespace scarp
