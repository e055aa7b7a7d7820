#include "core/editor/overlays/play_drawing.h"

#include "core/editor/overlays/level_drawing.h"
#include "core/editor/play/play_session.h"
#include "core/shading/pattern.h"

namespace scarp {
namespace {

constexpr Color sleepColor = rgb(0x8fb4ff);

void sketchCharacter(const Body& body, const Character& character, double blend, Sketch& sketch) {
    const Point center = body.originPose(blend).at;
    const Point half = boxOf(body.object.shape).size() / 2;
    const auto place = [&](double x, double y) {
        return center + Point{x * half.x * character.facing(), y * half.y};
    };
    const Color dark = brightened(body.object.color, 56);
    const double stride = character.isGrounded()
                              ? std::sin(center.x / half.y * 2) * std::abs(character.controls().move.x)
                              : 0.8;
    for (const double side : {-1, 1}) {
        const double foot = side * (0.35 + 0.45 * stride);
        sketch.fill(std::array{place(side * 0.35 - 0.2, 0.3), place(side * 0.35 + 0.2, 0.3),
                               place(foot + 0.3, 1), place(foot - 0.2, 1)},
                    brightened(body.object.color, 104));
    }
    const Point radii = {half.x, half.y * 0.76};
    sketch.fill(ellipsePoints(place(0, -0.24), radii), dark);
    sketch.fill(ellipsePoints(place(0, -0.24), radii * 0.88), body.object.color);
    for (const double eye : {0.05, 0.55}) {
        sketch.fill(ellipsePoints(place(eye, -0.45), Point{0.24, 0.3} * half.x), rgb(0xffffff));
        sketch.fill(ellipsePoints(place(eye + 0.08, -0.45), Point{0.12, 0.15} * half.x), rgb(0x101216));
    }
}

void sketchParticle(const Particle& particle, double secondsBack, Sketch& sketch) {
    const Point at = particle.at - particle.velocity * secondsBack;
    const Point half = Point{0.5, 0.5} * particle.size;
    if (particle.flash) {
        sketch.fill(ellipsePoints(at, half * std::min(0.55 + 3 * particle.seconds, 1.0)),
                    withAlpha(particle.color,
                              static_cast<int>(std::min(
                                  particle.seconds * (particle.velocity == Point() ? 2600 : 800), 220.0))));
    } else {
        sketch.fill(outlineOf(Rectangle{at - half, particle.size, particle.size}, 0),
                    withAlpha(particle.color,
                              static_cast<int>(std::min(4 * particle.seconds, 1.0) * particle.color.a)));
    }
}

void sketchBodyOverlays(const Body& body, const OverlayChoice& choice, double blend, Sketch& sketch) {
    const Point at = body.pose(blend).at;
    if (choice.bounds) {
        sketch.loop(outlineOf(body.bounds(), 0), rgb(0xe879f9, 200));
    }
    if (choice.velocities && body.isAwake()) {
        sketch.line(at, at + body.velocity() * 0.2, rgb(0xffe066), Sketch::Weight::Bold);
    }
    if (choice.sleepers && body.moves() && !body.isAwake()) {
        const double size = std::clamp(body.rigid.radius * 0.4, 2.0, 8.0);
        sketch.fill(outlineOf(body.bounds(), 0), withAlpha(sleepColor, 110));
        const std::array z = {at + Point{-size, -size}, at + Point{size, -size}, at + Point{-size, size},
                              at + Point{size, size}};
        for (std::size_t i = 1; i < z.size(); ++i) {
            sketch.line(z[i - 1], z[i], rgb(0xffffff), Sketch::Weight::Bold);
        }
    }
    if (choice.colliders && body.debris) {
        for (const std::vector<Point>& corners : body.polygons(blend)) {
            sketch.loop(corners, rgb(0x5dffb0, 150));
        }
    }
}

void sketchToy(const Editor& editor, Sketch& sketch) {
    const ToolState& tools = editor.tools;
    const Play& play = *editor.play;
    if (const std::optional<Point> grip = play.toys.grip()) {
        sketch.line(*grip, play.toys.held()->at, rgb(0xffffff), Sketch::Weight::Bold);
    }
    if (tools.holdsToy && tools.pointer && !play.heading && tools.toy <= Toy::Gun) {
        const double radius = radiusOf(tools.toy, tools.blastRadius);
        sketch.loop(ellipsePoints(*tools.pointer, {radius, radius}), rgb(0xffffff, 120));
    }
}

} // namespace

void sketchPlay(const Editor& editor, Sketch& sketch) {
    const Play& play = *editor.play;
    const double blend = play.blend();
    for (const auto& [serial, body] : play.playground.world().bodies()) {
        if (body.debris) {
            sketch.sprites.push_back(
                {body.debris->art, body.originPose(blend).at, body.originPose(blend).angle});
        } else if (body.combined) {
            sketchCombined(
                body.object, *body.combined,
                [&, &moved = body](Point point) { return moved.carried(point, blend); }, sketch);
        } else if (body.role != Body::Role::Player && (editor.overlays.objects || body.moves())) {
            sketchObject(body.placed(blend), editor.camera, sketch);
        }
    }
    if (const Body* player = play.playground.player(); player != nullptr && play.heading) {
        Object eye = player->placed(blend);
        eye.angle = *play.heading;
        sketchObject(eye, editor.camera, sketch);
    } else if (player != nullptr) {
        sketchCharacter(*player, *play.playground.character(), blend, sketch);
    }
    for (const Particle& particle : play.playground.particles().all()) {
        sketchParticle(particle, (1 - blend) * World::stepSeconds, sketch);
    }
}

void sketchPlayOverlays(const Editor& editor, Sketch& sketch) {
    const Play& play = *editor.play;
    for (const auto& [serial, body] : play.playground.world().bodies()) {
        sketchBodyOverlays(body, editor.overlays, play.blend(), sketch);
    }
    const Point half = Point{2, 2} * editor.dot();
    for (const CollisionEvent& contact : play.playground.world().events().touching()) {
        if (editor.overlays.contacts) {
            sketch.fillOver(outlineOf(Rectangle{contact.point - half, 2 * half.x, 2 * half.y}, 0),
                            rgb(contact.sensor ? 0xc792ea : 0xff3b3b));
        }
        if (editor.overlays.normals) {
            sketch.line(contact.point, contact.point - contact.normal * (16 * editor.dot()), rgb(0x7ee0ff),
                        Sketch::Weight::Bold);
        }
    }
    sketchToy(editor, sketch);
}

} // namespace scarp
