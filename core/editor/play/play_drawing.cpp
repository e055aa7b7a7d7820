#include "core/editor/play/play_drawing.h"

#include "core/editor/overlays/joint_drawing.h"
#include "core/editor/overlays/level_drawing.h"
#include "core/editor/play/particle_drawing.h"
#include "core/editor/play/toy_controls.h"
#include "core/shading/pattern.h"

namespace scarp {
namespace {

constexpr Color sleepColor = rgb(0x8fb4ff);

void drawCharacter(const Body& body, const Character& character, double blend, DrawList& drawList) {
    const Point center = body.originPose(blend).at;
    const Point half = boxOf(body.object.shape).size() / 2;
    const auto place = [&](double x, double y) {
        return center + Point{x * half.x * character.facing(), y * half.y};
    };
    const Color dark = brightened(body.object.color, 56);
    double stride = 0.8;
    if (character.isClimbing()) {
        stride = 0.5 * std::sin(center.y / half.y * 3);
    } else if (character.isGrounded()) {
        stride = std::sin(center.x / half.y * 2) * std::abs(character.controls().move.x);
    }
    for (const double side : {-1, 1}) {
        const double foot = side * (0.35 + 0.45 * stride);
        drawList.fill(std::array{place(side * 0.35 - 0.2, 0.3), place(side * 0.35 + 0.2, 0.3),
                                 place(foot + 0.3, 1), place(foot - 0.2, 1)},
                      brightened(body.object.color, 104));
    }
    const Point radii = {half.x, half.y * 0.76};
    drawList.fill(ellipsePoints(place(0, -0.24), radii), dark);
    drawList.fill(ellipsePoints(place(0, -0.24), radii * 0.88), body.object.color);
    for (const double eye : {0.05, 0.55}) {
        drawList.fill(ellipsePoints(place(eye, -0.45), Point{0.24, 0.3} * half.x), rgb(0xffffff));
        drawList.fill(ellipsePoints(place(eye + 0.08, -0.45), Point{0.12, 0.15} * half.x), rgb(0x101216));
    }
}

void drawBodyOverlays(const Body& body, const OverlayOptions& options, double blend, DrawList& drawList) {
    const Point at = body.pose(blend).at;
    if (options.velocities && body.isAwake()) {
        drawList.line(at, at + body.velocity() * 0.2, rgb(0xffe066), DrawList::Weight::Bold);
    }
    if (options.sleepers && body.moves() && !body.isAwake()) {
        const double size = std::clamp(body.rigid.radius * 0.4, 2.0, 8.0);
        drawList.fill(outlineOf(body.bounds(), 0), withAlpha(sleepColor, 110));
        const std::array z = {at + Point{-size, -size}, at + Point{size, -size}, at + Point{-size, size},
                              at + Point{size, size}};
        for (std::size_t i = 1; i < z.size(); ++i) {
            drawList.line(z[i - 1], z[i], rgb(0xffffff), DrawList::Weight::Bold);
        }
    }
    if (options.colliders && body.debris) {
        for (const std::vector<Point>& corners : body.polygons(blend)) {
            drawList.loop(corners, rgb(0x5dffb0, 150));
        }
    }
}

/// A green lamp on each that is on. One with a sprite is the game's to show.
void drawSwitchLamps(const PlaySession& play, DrawList& drawList) {
    for (const Serial serial : play.playground.switches().onesOn()) {
        const Body* body = play.playground.world().find(serial);
        if (body != nullptr && body->object.visible && !body->object.sprite) {
            const Object object = body->placed(play.blend());
            drawList.loop(outlineOf(object.shape, object.angle), rgb(0x5dffb0), DrawList::Weight::Bold);
            drawList.fill(ellipsePoints(object.center(), {2.5, 2.5}), rgb(0x5dffb0));
        }
    }
}

void drawToy(const PlaySession& play, const ToolState& tools, DrawList& drawList) {
    if (const std::optional<Point> grip = play.toys.grip()) {
        drawList.line(*grip, play.toys.held()->at, rgb(0xffffff), DrawList::Weight::Bold);
    }
    if (tools.holdsToy && tools.pointer && !play.document.view.isInside() && usesBlastRadius(tools.toy)) {
        const double radius = radiusOf(tools.toy, tools.blastRadius);
        drawList.loop(ellipsePoints(*tools.pointer, {radius, radius}), rgb(0xffffff, 120));
    }
}

} // namespace

void drawPlay(const PlaySession& play, ObjectDrawer& objects, DrawList& drawList) {
    const View& view = play.document.view;
    const Level& level = play.playground.level();
    const double blend = play.blend();
    const Viewing viewing = {view.camera, view.parallaxCenter(),
                             std::llround(play.playground.steps() * World::stepSeconds * 1000)};

    std::vector<std::pair<std::string_view, ObjectDrawer::Motion>> motions;
    std::vector<const Body*> toys;
    for (const Body* body : play.playground.world().movers()) {
        const auto [at, angle] = body->originPose(blend);
        if (body->debris) {
            drawList.picture(body->debris->art, at, angle);
        } else if (body->role == Body::Role::Toy) {
            toys.push_back(body);
        } else if (body->role == Body::Role::Authored) {
            motions.push_back({body->object.id, {at - body->object.center(), angle - body->object.angle}});
        }
    }
    objects.drawMoved(level, viewing, motions, play.playground.world().absent(), view.overlays.objects,
                      drawList);
    for (const JointState& state :
         view.overlays.joints ? play.playground.joints().states(blend) : std::vector<JointState>()) {
        if (state.joint->visible) {
            drawJoint(state, view.camera, drawList);
        }
    }
    drawList.endPass();
    drawSwitchLamps(play, drawList);
    for (const Body* toy : toys) {
        drawShape(toy->placed(blend), view.camera, drawList);
    }

    if (const Body* player = play.playground.player(); player != nullptr && view.isInside()) {
        Object eye = player->placed(blend);
        eye.angle = *view.heading;
        drawShape(eye, view.camera, drawList);
    } else if (player != nullptr && player->object.sprite && checkSprite(level, *player->object.sprite)) {
        Object hero = player->placed(blend);
        hero.scale.x = std::abs(hero.scale.x) * play.playground.character()->facing();
        const bool walks = play.playground.character()->controls().move.x != 0;
        drawObject(level, hero, view.camera, drawList, walks ? viewing.millis : 0);
    } else if (player != nullptr) {
        drawCharacter(*player, *play.playground.character(), blend, drawList);
    }
    drawParticles(play.playground.particles(), (1 - blend) * World::stepSeconds, drawList);
}

WaterMoment waterIn(const PlaySession& play) {
    return {(play.playground.steps() + play.blend()) * World::stepSeconds,
            play.playground.particles().ripples()};
}

void drawPlayOverlays(const PlaySession& play, const ToolState& tools, DrawList& drawList) {
    const View& view = play.document.view;
    for (const Body* body : play.playground.world().movers()) {
        drawBodyOverlays(*body, view.overlays, play.blend(), drawList);
    }
    if (view.overlays.bounds) {
        for (const auto& [serial, body] : play.playground.world().bodies()) {
            drawList.loop(outlineOf(body.bounds(), 0), rgb(0xe879f9, 200));
        }
    }
    const Point half = Point{2, 2} * view.screenPixel();
    for (const CollisionEvent& contact : play.playground.world().events().touching()) {
        if (view.overlays.contacts) {
            drawList.fillOver(outlineOf(Rectangle{contact.point - half, 2 * half.x, 2 * half.y}, 0),
                              rgb(contact.sensor ? 0xc792ea : 0xff3b3b));
        }
        if (view.overlays.normals) {
            drawList.line(contact.point, contact.point - contact.normal * (16 * view.screenPixel()),
                          rgb(0x7ee0ff), DrawList::Weight::Bold);
        }
    }
    drawToy(play, tools, drawList);
}

} // namespace scarp
