#include "core/editor/overlays/character_overlays.h"
#include "core/editor/workspace.h"
#include "core/level/ray.h"
#include "core/play/world.h"
#include "core/sim/character.h"
#include "core/sim/unbury.h"

namespace scarp {
namespace {

constexpr Color trailColor = rgb(0x7ee0ff);
constexpr Color jumpColor = rgb(0xffe066);
constexpr Color deathColor = rgb(0xff4d5e);

Character firstCharacterOf(const Level& level) {
    const auto spawn = std::ranges::find(level.objects, ObjectKind::Spawn, &Object::kind);
    const Object object = spawn != level.objects.end() ? *spawn : newObject(ObjectKind::Spawn);
    return Character(boxOf(object.shape).size(), object.character);
}

} // namespace

void drawTrail(const Workspace& workspace, DrawList& drawList) {
    const View& view = workspace.view();
    const Trail& trail = workspace.document.trail;
    if (workspace.play || !view.overlays.trail) {
        return;
    }
    const Point shift = toPoint(workspace.level().origin - trail.origin);
    for (std::size_t i = 1; i < trail.steps.size(); ++i) {
        if (!trail.steps[i].appears) {
            drawList.line(trail.steps[i - 1].at + shift, trail.steps[i].at + shift,
                          withAlpha(trailColor, 190), DrawList::Weight::Bold);
        }
    }
    const double size = 5 * view.screenPixel();
    for (const Point jump : trail.jumps) {
        const Point at = jump + shift;
        drawList.fillOver(
            std::array{at + Point{0, -size}, at + Point{size, size} * 0.8, at + Point{-size, size} * 0.8},
            jumpColor);
    }
    for (const Point death : trail.deaths) {
        for (const double degrees : {45, -45}) {
            drawList.fillOver(
                outlineOf(Rectangle{death + shift - Point{1.6, 0.3} * size, 3.2 * size, 0.6 * size}, degrees),
                deathColor);
        }
    }
}

std::array<std::vector<Point>, 2> jumpsFrom(const Workspace& workspace, Point at) {
    const Level& level = workspace.level();
    const ColliderCache& colliders = workspace.terrain().colliders();
    const Character character = firstCharacterOf(level);
    const double gravity = level.settings.gravity.y * level.settings.pixelsPerMeter;
    if (gravity <= 0) {
        return {};
    }
    const double height = character.size().y;
    if (const std::optional<GroundHit> floor =
            castRay(colliders.ground(), at - Point{0, height / 4}, at + Point{0, height})) {
        at = floor->point;
    }

    const double lowest = std::min<double>(level.layout.height, at.y + 8 * height);
    const auto isOver = [&](Point soles, Point velocity) {
        const Point side = {std::copysign(character.radius(), velocity.x), -height / 2};
        const bool lands = velocity.y > 0 &&
                           castRay(colliders.ground(), soles - velocity * World::stepSeconds, soles) &&
                           !colliders.ground().surfaceAt(toPixel(soles - velocity * World::stepSeconds));
        return lands || soles.y > lowest || isBlocked(level, colliders.groups(), soles - Point{0, height}) ||
               isBlocked(level, colliders.groups(), soles + side);
    };
    return {jumpArc(character, at, -1, gravity, World::stepSeconds, isOver),
            jumpArc(character, at, 1, gravity, World::stepSeconds, isOver)};
}

void drawJumpReach(const Workspace& workspace, DrawList& drawList) {
    if (workspace.play || !workspace.view().overlays.jump || !workspace.tools.pointer) {
        return;
    }
    const Point size = firstCharacterOf(workspace.level()).size();
    const auto drawBox = [&](Point soles, Color color) {
        drawList.loop(outlineOf(Rectangle{soles - Point{size.x / 2, size.y}, size.x, size.y}, 0), color);
    };
    for (const std::vector<Point>& arc : jumpsFrom(workspace, *workspace.tools.pointer)) {
        for (std::size_t i = 1; i < arc.size(); ++i) {
            drawList.line(arc[i - 1], arc[i], jumpColor, DrawList::Weight::Bold);
            // Any place under the arc is in reach too.
            if (std::max(arc[i - 1].y, arc[i].y) <= arc[0].y) {
                drawList.fill(
                    std::array{arc[i - 1], arc[i], Point{arc[i].x, arc[0].y}, Point{arc[i - 1].x, arc[0].y}},
                    withAlpha(jumpColor, 40));
            }
        }
        if (!arc.empty()) {
            drawBox(arc.front(), jumpColor);
            drawBox(arc.back(), withAlpha(jumpColor, 150));
        }
    }
}

} // namespace scarp
