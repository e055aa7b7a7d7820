#include "core/play/particles.h"

#include "core/base/noise.h"

namespace scarp {

double Particles::random() {
    drawn_ = (drawn_ + 1) % (1 << 30);
    return hashUnit(drawn_, 0, 0);
}

void Particles::add(const Particle& particle) {
    if (particles_.size() == most) {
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
    add({at, {}, rgb(0xffe2a8), 2 * radius, 0.14, true});
}

void Particles::advance(double seconds, Point gravity) {
    for (Particle& particle : particles_) {
        particle.velocity = particle.flash ? Point() : particle.velocity + gravity * (2 * seconds);
        particle.at = particle.at + particle.velocity * seconds;
        particle.seconds -= seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.seconds <= 0; });
}

} // namespace scarp
