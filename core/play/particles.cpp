#include "core/play/particles.h"

#include "core/base/noise.h"

// Each random number is drawn in a statement of its own or in a braced list, where the order is fixed.

namespace scarp {
namespace {

template <class T>
void addToNewest(std::vector<T>& items, const T& item, std::size_t most) {
    if (items.size() == most) {
        items.erase(items.begin());
    }
    items.push_back(item);
}

/// One that starts in the ground passes through it.
void moveAndBounce(Particle& particle, double seconds, const Ground& ground) {
    const Point from = particle.at;
    const Point to = from + particle.velocity * seconds;
    if (!ground.surfaceAt(toPixel(to)) || ground.surfaceAt(toPixel(from))) {
        particle.at = to;
    } else if (ground.surfaceAt(toPixel({from.x, to.y}))) {
        particle.velocity = {0.6 * particle.velocity.x, -0.35 * particle.velocity.y};
    } else {
        particle.velocity = {-0.35 * particle.velocity.x, 0.6 * particle.velocity.y};
    }
}

} // namespace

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

Point Particles::wayFrom(Point origin, Point at) {
    return at != origin ? (at - origin) / length(at - origin) : directionOf(360 * random());
}

void Particles::scatter(Point at, Point origin, double speed, Color color) {
    const Point away = wayFrom(origin, at);
    const Point velocity = (away * between(0.3, 1.3) + Point{0, -0.7}) * speed;
    const double coarseness = random();
    add({Particle::Kind::Chip, at, velocity, color, 1.5 + 3.5 * coarseness * coarseness, between(0.6, 1.3)});
}

void Particles::raiseDust(Point at, Point origin, double size, Color color) {
    const Point away = wayFrom(origin, at);
    add({Particle::Kind::Smoke, at, away * (size * between(0.5, 2)), color, size * between(0.7, 1.2),
         between(0.7, 1.3)});
}

void Particles::throwSparks(Circle from, int count, double speed) {
    for (int i = 0; i < count; ++i) {
        const Point way = directionOf(360 * random());
        add({Particle::Kind::Spark, from.center + way * (from.radius * random()),
             (way * between(0.4, 1.2) + Point{0, -0.25}) * speed, rgb(0xffd27a), between(1, 1.8),
             between(0.25, 0.8)});
    }
}

void Particles::explode(Circle blast) {
    const auto [at, radius] = blast;
    constexpr int puffs = 7;
    for (int puff = 0; puff < puffs; ++puff) {
        const Point away = directionOf(360 * (puff + random()) / puffs) * (0.5 * radius);
        add({Particle::Kind::Smoke, at + away, away * 2, rgb(0x4a4542), radius * between(1, 1.4),
             between(0.9, 1.4)});
    }
    for (const double ring : {0.45, 0.2}) {
        for (int puff = 0; puff < puffs; ++puff) {
            const Point away = directionOf(360 * (puff + random()) / puffs) * (ring * radius);
            add({Particle::Kind::Fire, at + away, away * 3.5, rgb(ring > 0.3 ? 0xff7a26 : 0xffc04a),
                 radius * between(0.8, 1.2), between(0.25, 0.45)});
        }
    }
    add({Particle::Kind::Fire, at, {}, rgb(0xfff3d0), 2.4 * radius, 0.12});
    throwSparks({at, radius / 3}, static_cast<int>(std::min(8 + radius / 2, 40.0)), 55 * std::sqrt(radius));
    addToNewest(flashes_, {at, radius}, maxFlashes);
}

void Particles::grind(Circle bit) {
    throwSparks(bit, 2, 170);
    std::erase_if(flashes_, [](const Flash& flash) { return flash.ofDrill; });
    addToNewest(flashes_, {bit.center, 2 * bit.radius, true}, maxFlashes);
}

void Particles::splash(Point surface, double width, double speed, Color water) {
    width = std::clamp(width, 6.0, 160.0);
    const double lift = std::clamp(60 + 0.5 * speed, 90.0, 320.0);
    const int drops = static_cast<int>(std::min(6 + width * lift / 200, 48.0));
    for (int drop = 0; drop < drops; ++drop) {
        const double side = between(-1, 1);
        const Color color = over(rgb(0xffffff, static_cast<std::uint8_t>(between(110, 230))), water);
        add({Particle::Kind::Drop,
             {surface.x + side * width / 2, surface.y - 1},
             {0.35 * side * lift, -lift * between(0.4, 1.1)},
             color,
             between(1.5, 3),
             1.2});
    }
    addToNewest(ripples_, {surface.x, std::min(1.5 + std::sqrt(width) * lift / 200, 12.0)}, maxRipples);
}

void Particles::advance(double seconds, Point gravity, const Ground& ground, std::optional<int> waterLine) {
    for (Particle& particle : particles_) {
        particle.seconds -= seconds;
        if (particle.isPuff()) { // which slows down, and rises
            particle.velocity = particle.velocity * (1 - 3.5 * seconds) - gravity * (0.22 * seconds);
            particle.at = particle.at + particle.velocity * seconds;
            continue;
        }
        const bool isWet = waterLine && particle.at.y > *waterLine;
        if (isWet && particle.kind != Particle::Kind::Chip) {
            particle.seconds = 0;
        }
        particle.velocity = particle.velocity * (isWet ? 1 - 12 * seconds : 1) + gravity * (2 * seconds);
        moveAndBounce(particle, seconds, ground);
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.seconds <= 0; });
    for (Flash& each : flashes_) {
        each.seconds -= seconds;
    }
    std::erase_if(flashes_, [](const Flash& each) { return each.seconds <= 0; });
    for (Ripple& ripple : ripples_) {
        ripple.age += seconds;
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= Ripple::lifetime; });
}

} // namespace scarp
