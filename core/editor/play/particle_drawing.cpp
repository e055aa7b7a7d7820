#include "core/editor/play/particle_drawing.h"

#include "core/base/noise.h"
#include "core/shading/pattern.h"

namespace scarp {
namespace {

/// A white cloud with a soft, ragged rim.
Image makePuff() {
    constexpr int side = 96;
    Image puff(side, side);
    forEachIn(puff.bounds(), [&](Pixel pixel) {
        const Point at = (toPoint(pixel) + Point{0.5, 0.5}) / side;
        const double billow = 0.65 * smoothNoise(at * 5, 1) + 0.35 * smoothNoise(at * 11, 2);
        const double inside = 1 - 2 * length(at - Point{0.5, 0.5});
        const double density = std::clamp(inside * (2.1 + 1.5 * billow) - 0.15, 0.0, 1.0);
        puff.at(pixel) = withAlpha(brightened(rgb(0xffffff), static_cast<int>(114 + 14 * billow)),
                                   static_cast<int>(255 * density * density * (3 - 2 * density)));
    });
    return puff;
}

/// Degrees. It differs from one particle to the next, and stays the same for each.
double angleOfOwn(const Particle& particle) {
    return 36000 * particle.size;
}

void drawPuff(const Particle& particle, Point at, std::uint32_t picture, DrawList& drawList) {
    const double age = particle.age();
    const bool isFire = particle.kind == Particle::Kind::Fire;
    const double size = particle.size * (isFire ? 0.8 + 0.5 * std::sqrt(age) : 0.7 + 0.9 * std::sqrt(age));
    const Point across = directionOf(angleOfOwn(particle) + 40 * age) * size;
    const Point down = {-across.y, across.x};
    const double opacity = isFire ? 1 - age * age : 0.7 * std::min(10 * age, 1.0) * (1 - age);
    const Color embers = rgb(0xa82a10, static_cast<std::uint8_t>(isFire ? 230 * age : 0));
    DrawList::Quad quad = DrawList::quadOf(drawList.pictures[picture]->bounds(), at - (across + down) / 2,
                                           across, down, opacity);
    quad.tint = withAlpha(brightened(over(embers, withAlpha(particle.color, 255)), 72), quad.tint.a);
    quad.picture = picture;
    drawList.quads.push_back(quad);
}

Color fadingColorOf(const Particle& particle, Color color) {
    return withAlpha(color, static_cast<int>(std::min(5 * particle.seconds, 1.0) * color.a));
}

/// It rolls as it goes, and has a lighter and a darker face.
void drawChip(const Particle& particle, Point at, DrawList& drawList) {
    const Point arm = directionOf(angleOfOwn(particle) + 9 * at.x) * (0.7 * particle.size);
    const Point side = Point{-arm.y, arm.x} * 0.75;
    drawList.fill(std::array{at - arm, at + side, at + arm},
                  fadingColorOf(particle, brightened(particle.color, 150)));
    drawList.fill(std::array{at - arm, at - side, at + arm},
                  fadingColorOf(particle, brightened(particle.color, 110)));
}

/// With a tail as long as the way that it has come in `seconds`.
void drawStreak(const Particle& particle, Point at, double seconds, Color color, DrawList& drawList) {
    const double speed = length(particle.velocity);
    const Point ahead = (speed > 0 ? particle.velocity / speed : Point{0, 1}) * (particle.size / 2);
    const Point side = {-ahead.y, ahead.x};
    drawList.fill(std::array{at + ahead, at + side, at - ahead - particle.velocity * seconds, at - side},
                  fadingColorOf(particle, color));
}

} // namespace

void drawParticles(const Particles& particles, double secondsBack, DrawList& drawList) {
    if (particles.all().empty()) {
        return;
    }
    static const auto puff = std::make_shared<const Image>(makePuff());
    drawList.endPass();
    const std::uint32_t picture = drawList.addPicture(puff);
    const auto placeOf = [&](const Particle& particle) {
        return particle.at - particle.velocity * secondsBack;
    };
    for (const Particle& particle : particles.all()) {
        if (particle.kind == Particle::Kind::Smoke) {
            drawPuff(particle, placeOf(particle), picture, drawList);
        } else if (particle.kind == Particle::Kind::Chip) {
            drawChip(particle, placeOf(particle), drawList);
        } else if (particle.kind == Particle::Kind::Drop) {
            drawStreak(particle, placeOf(particle), 0.018, particle.color, drawList);
        }
    }
    drawList.endPass(DrawList::Pass::inFront, true);
    for (const Particle& particle : particles.all()) {
        if (particle.kind == Particle::Kind::Fire) {
            drawPuff(particle, placeOf(particle), picture, drawList);
        } else if (particle.kind == Particle::Kind::Spark) {
            const Color cooled = rgb(0xff5a1e, static_cast<std::uint8_t>(255 * particle.age()));
            drawStreak(particle, placeOf(particle), 0.035, over(cooled, particle.color), drawList);
        }
    }
    drawList.endUnlitPass(DrawList::Pass::inFront, true);
}

} // namespace scarp
