#include "core/play/particles.h"

#include "core/base/noise.h"

#include <array>

namespace scarp {

double Particles::random() {
    drawn_ = (drawn_ + 1) % (1 << 30);
    return hashUnit(drawn_, 0, 0);
}

void Particles::add(const Particle& particle) {
    if (particles_.size() == maxParticles) {
        particles_.pop_front();
    }
    particles_.push_back(particle);
}

void Particles::scatter(Point at, Point origin, double speed, Color color) {
    const Point away = at != origin ? (at - origin) / length(at - origin) : rotated({1, 0}, 360 * random());
    const Point velocity = (away * (0.3 + random()) + Point{0, -0.7}) * speed;
    const double size = 1.5 + 2 * random();
    add({at, velocity, color, size, 0.5 + 0.6 * random()});
}

void Particles::flash(Point at, double radius) {
    // Smoke behind, then fire, then the white of the flash itself.
    constexpr std::array colors = {rgb(0x5b5651), rgb(0xf0532b), rgb(0xffb13d)};
    for (int layer = 0; layer < 3; ++layer) {
        for (int puff = 0; puff < 6; ++puff) {
            const Point away = rotated({radius * (0.6 - 0.15 * layer), 0}, 60 * (puff + random()));
            const double size = radius * (0.7 + 0.4 * random());
            add({at + away, away * 1.5 + Point{0, -radius / 2}, colors[layer], size, 0.6 - 0.17 * layer,
                 true});
        }
    }
    add({at, {}, rgb(0xfff3d0), 1.9 * radius, 0.09, true});
    if (flashes_.size() == maxFlashes) {
        flashes_.erase(flashes_.begin());
    }
    flashes_.push_back({at, radius});
}

void Particles::advance(double seconds, Point gravity) {
    for (Particle& particle : particles_) {
        if (particle.flash) {
            particle.velocity = particle.velocity * (1 - 3 * seconds);
        } else {
            particle.velocity = particle.velocity + gravity * (2 * seconds);
        }
        particle.at = particle.at + particle.velocity * seconds;
        particle.seconds -= seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.seconds <= 0; });
    for (Flash& each : flashes_) {
        each.seconds -= seconds;
    }
    std::erase_if(flashes_, [](const Flash& each) { return each.seconds <= 0; });
}

} // namespace scarp
