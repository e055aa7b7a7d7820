#include "core/editor/overlays/level_drawing.h"

#include "core/level/definitions/sprite_art.h"
#include "core/level/walls.h"
#include "core/physics/walls.h"
#include "core/shading/pattern.h"

#include <utility>

namespace scarp {
namespace {

/// A little figure, as tall as the box.
void drawSpawn(const Object& object, DrawList& drawList) {
    const Rectangle box = boxOf(object.shape);
    const auto place = [&](double x, double y) {
        return box.center() + rotated({x * box.width / 2, y * box.height / 2}, object.angle);
    };
    const double head = std::min(box.width * 0.3, box.height * 0.18);
    const std::vector<Point> trunk = {place(-0.45, -0.1), place(0.45, -0.1), place(0.7, 0.9),
                                      place(-0.7, 0.9)};
    for (const std::vector<Point>& part : {ellipsePoints(place(0, -0.55), {head, head}), trunk}) {
        drawList.fill(part, object.color);
        drawList.loop(part, brightened(object.color, 40)); // for a light sky
    }
}

/// An eye, and the edges of its field of view.
void drawCamera(const Object& object, DrawList& drawList) {
    const Point center = object.center();
    const double radius = boxOf(object.shape).width / 2;
    std::vector<Point> wedge = {center};
    for (int i = 0; i <= 32; ++i) {
        wedge.push_back(center +
                        rotated({5 * radius, 0}, object.angle + object.lens.fieldOfView * (i / 32.0 - 0.5)));
    }
    drawList.fill(wedge, withAlpha(object.color, 50));
    drawList.loop(wedge, withAlpha(object.color, 170));
    drawList.fill(ellipsePoints(center, {radius, radius}), object.color);
    drawList.fill(ellipsePoints(center + rotated({radius * 0.45, 0}, object.angle), Point{0.4, 0.4} * radius),
                  rgb(0x101216));
}

/// A bulb, with rays the way that it shines.
void drawLight(const Object& object, DrawList& drawList) {
    const Point center = object.center();
    const double radius = boxOf(object.shape).width / 2;
    const int rays = object.light.isSpot() ? 3 : 8;
    for (int i = 0; i < rays; ++i) {
        const double turn = object.light.isSpot() ? (i - 1) * object.light.cone / 2 : 45.0 * i;
        const Point way = rotated({radius, 0}, object.angle + turn);
        drawList.line(center + way * 1.4, center + way * 2, object.color);
    }
    const std::vector<Point> bulb = ellipsePoints(center, {radius, radius});
    drawList.fill(bulb, object.color);
    drawList.loop(bulb, brightened(object.color, 80));
}

void drawLadder(const Object& object, DrawList& drawList) {
    const Rectangle box = boxOf(object.shape);
    const auto bar = [&](double x, double y, double width, double height) {
        const Point center = box.center() + rotated({x, y}, object.angle);
        drawList.fill(outlineOf(Rectangle{center - Point{width, height} / 2, width, height}, object.angle),
                      object.color);
    };
    const double thickness = std::clamp(box.width / 8, 1.0, 4.0);
    const int rungs = std::clamp(static_cast<int>(box.height / (5 * thickness)), 1, 500);
    for (int i = 0; i < rungs; ++i) {
        bar(0, box.height * ((i + 0.5) / rungs - 0.5), box.width, thickness);
    }
    for (const double side : {-0.5, 0.5}) {
        bar(side * (box.width - thickness), 0, thickness, box.height);
    }
}

/// A flag on a pole, at the foot of its box.
void drawFlag(const Object& object, DrawList& drawList) {
    const Rectangle box = boxOf(object.shape);
    const double height = std::min(box.height, 40.0);
    const Point top = {box.center().x - height / 8, box.corner.y + box.height - height};
    drawList.fill(outlineOf(Rectangle{top, height / 20, height}, 0), rgb(0xe8e8e8));
    drawList.fill(std::array{top, top + Point{0.45, 0.17} * height, top + Point{0, 0.34} * height},
                  object.color);
}

/// Sparks, round the middle of an explosive.
void drawSpark(const Object& object, DrawList& drawList) {
    const Rectangle box = boxOf(object.shape);
    const double radius = std::min(box.width, box.height) * 0.32;
    for (int point = 0; point < 7; ++point) {
        const double degrees = object.angle + 360.0 * point / 7;
        drawList.fill(std::array{box.center() + rotated({0, -radius}, degrees),
                                 box.center() + rotated({0.3 * radius, 0}, degrees),
                                 box.center() + rotated({-0.3 * radius, 0}, degrees)},
                      rgb(0xffe066));
    }
}

/// Gives a box lit and shaded rims. One that can be pushed about gets the planks of a crate.
void drawBlock(const Object& object, Color ink, DrawList& drawList) {
    const Rectangle box = boxOf(object.shape);
    const double rim = std::min(std::min(box.width, box.height) / 7, 6.0);
    const Rectangle face = {box.corner + Point{rim, rim}, box.width - 2 * rim, box.height - 2 * rim};
    const std::vector<Point> outer = outlineOf(box, object.angle);
    const std::vector<Point> inner = outlineOf(face, object.angle);
    constexpr std::array shades = {rgb(0xffffff, 70), rgb(0x000000, 45), rgb(0x000000, 80),
                                   rgb(0xffffff, 35)};
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        drawList.fill(std::array{outer[side], outer[next], inner[next], inner[side]}, shades[side]);
    }
    if (object.body == BodyType::Dynamic &&
        std::max(box.width, box.height) < 2 * std::min(box.width, box.height)) {
        const Point plank = (inner[3] - inner[0]) / 3;
        drawList.line(inner[0] + plank, inner[1] + plank, withAlpha(ink, 170));
        drawList.line(inner[3] - plank, inner[2] - plank, withAlpha(ink, 170));
    }
}

Color fillOf(const Object& object) {
    if (isSeeThrough(object)) {
        return withAlpha(object.color, object.behaviour.kind == BehaviourKind::Hazard ? 130 : 48);
    }
    return withAlpha(object.color, object.hasBody() && object.body == BodyType::Sensor ? 170 : 255);
}

} // namespace

bool isSeeThrough(const Object& object) {
    return object.isMarker() || (object.body == BodyType::Sensor && object.kind == ObjectKind::Zone);
}

bool isInView(const Object& object, const Camera& camera) {
    const Rectangle box = boxOf(object.shape);
    return camera.visible()
        .grown(static_cast<int>(length(box.size()) / 2) + 2)
        .contains(toPixel(box.center()));
}

void drawShape(const Object& object, const Camera& camera, DrawList& drawList) {
    if (!isInView(object, camera)) {
        return;
    }
    const Rectangle box = boxOf(object.shape);
    const bool tiny = length(box.size()) * camera.zoom < 5;
    const std::vector<Point> outline = outlineOf(tiny ? box : object.shape, object.angle);
    if (object.kind == ObjectKind::Camera) {
        drawCamera(object, drawList);
        return;
    }
    if (object.kind == ObjectKind::Light) {
        drawLight(object, drawList);
        return;
    }
    const PlayRole role = roleOf(object);
    if (role == PlayRole::Ladder && !tiny) {
        drawLadder(object, drawList);
        return;
    }
    const bool seeThrough = isSeeThrough(object);
    if (tiny || std::holds_alternative<Circle>(object.shape) ||
        std::holds_alternative<Rectangle>(object.shape)) {
        drawList.fill(outline, fillOf(object));
    } else {
        for (const std::vector<Point>& polygon : convexPolygonsOf(object.shape, object.angle)) {
            drawList.fill(polygon, fillOf(object));
        }
    }
    if (tiny || object.kind == ObjectKind::Decoration) {
        return;
    }
    const Color ink = seeThrough ? object.color : brightened(object.color, 64);
    drawList.loop(outline, ink, seeThrough ? DrawList::Weight::Thin : DrawList::Weight::Bold);
    if (const auto* ring = std::get_if<ParametricShape>(&object.shape);
        ring != nullptr && ring->form == ParametricShape::Form::Ring) {
        drawList.loop(ellipsePoints(ring->at, {ring->inner, ring->inner}), ink,
                      seeThrough ? DrawList::Weight::Thin : DrawList::Weight::Bold);
    }
    if (object.kind == ObjectKind::Spawn) {
        drawSpawn(object, drawList);
    } else if (role == PlayRole::Checkpoint) {
        drawFlag(object, drawList);
    } else if (role == PlayRole::Explosive) {
        drawSpark(object, drawList);
    } else if ((object.body == BodyType::Dynamic || object.body == BodyType::Kinematic) &&
               std::holds_alternative<Circle>(object.shape)) {
        drawList.line(box.center(), box.center() + rotated({box.width / 2, 0}, object.angle), ink);
    } else if (object.kind == ObjectKind::Prop && std::holds_alternative<Rectangle>(object.shape)) {
        drawBlock(object, ink, drawList);
    }
}

void drawCombined(const Object& base, const Tessellation& shape, const std::function<Point(Point)>& place,
                  DrawList& drawList) {
    const auto placed = [&](std::vector<Point> points) {
        std::ranges::transform(points, points.begin(), place);
        return points;
    };
    for (const std::vector<Point>& polygon : shape.polygons) {
        drawList.fill(placed(polygon), fillOf(base));
    }
    for (const std::vector<Point>& loop : shape.loops) {
        drawList.loop(placed(loop), brightened(base.color, 64), DrawList::Weight::Bold);
    }
}

void drawObject(const Level& level, const Object& object, const Camera& camera, DrawList& drawList,
                std::int64_t millis) {
    if (!object.sprite) {
        drawShape(object, camera, drawList);
        return;
    }
    const std::vector<SpriteFrame> frames = framesOf(level, *object.sprite);
    const SpriteFrame& frame = frames[frameAt(frames, millis).first];
    const auto [corner, across, down] = placeOfSprite(object, frame.size());
    drawList.quads.push_back(DrawList::quadOf(frame.area, corner, across, down, object.sprite->opacity));
    drawList.quads.back().picture = drawList.addPicture(frame.picture);
}

void drawPath(const LevelPath& path, std::span<const Point> line, const Camera& camera, DrawList& drawList) {
    const double size = 4 / camera.zoom;
    const double spacing = 20 * size;
    const PixelRect visible = camera.visible();
    double untilArrow = spacing / 3;
    for (std::size_t i = 1; i < line.size(); ++i) {
        drawList.line(line[i - 1], line[i], path.color, DrawList::Weight::Bold);
        const double distance = length(line[i] - line[i - 1]);
        const int arrows = static_cast<int>(std::ceil((distance - untilArrow) / spacing));
        for (int arrow = 0; arrow < arrows; arrow += 1 + arrows / 200) { // zoomed in, a line can be very long
            const Point along = (line[i] - line[i - 1]) / distance;
            const Point tip = line[i - 1] + along * (untilArrow + arrow * spacing);
            const Point side = Point{-along.y, along.x} * size;
            if (visible.contains(toPixel(tip))) {
                drawList.fill(
                    std::array{tip + along * size, tip - along * size + side, tip - along * size - side},
                    path.color);
            }
        }
        untilArrow += arrows * spacing - distance;
    }
    drawList.loop(ellipsePoints(line.front(), {size, size}), path.color);
}

void drawSurroundings(const Level& level, const Camera& camera, DrawList& drawList,
                      const WaterMoment& water) {
    const PixelRect bounds = level.layout.bounds();
    drawWater(level, camera, water, drawList);
    if (hasLight(level)) {
        drawList.endPass();
    }
    const int thickness = static_cast<int>(std::ceil(5 / camera.zoom));
    for (const PixelRect wall : wallsOf(level)) {
        drawList.fill(intersection(wall, bounds.grown(thickness)), rgb(0x8d9db0));
    }
}

} // namespace scarp
