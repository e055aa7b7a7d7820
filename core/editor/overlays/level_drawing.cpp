#include "core/editor/overlays/level_drawing.h"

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
    drawList.fill(ellipsePoints(place(0, -0.55), {head, head}), object.color);
    drawList.fill(std::array{place(-0.45, -0.1), place(0.45, -0.1), place(0.7, 0.9), place(-0.7, 0.9)},
                  object.color);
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

bool isSeeThrough(const Object& object) {
    return object.isMarker() || (object.body == BodyType::Sensor && !object.hasSurface());
}

Color fillOf(const Object& object) {
    if (isSeeThrough(object)) {
        return withAlpha(object.color, 48);
    }
    return withAlpha(object.color, object.body == BodyType::Sensor ? 170 : 255);
}

} // namespace

bool isInView(const Object& object, const Camera& camera) {
    const Rectangle box = boxOf(object.shape);
    return camera.visible()
        .grown(static_cast<int>(length(box.size()) / 2) + 2)
        .contains(toPixel(box.center()));
}

void drawObject(const Object& object, const Camera& camera, DrawList& drawList) {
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
    const bool seeThrough = isSeeThrough(object);
    if (tiny || std::holds_alternative<Circle>(object.shape) ||
        std::holds_alternative<Rectangle>(object.shape)) {
        drawList.fill(outline, fillOf(object));
    } else {
        for (const std::vector<Point>& polygon : convexPolygonsOf(object.shape, object.angle)) {
            drawList.fill(polygon, fillOf(object));
        }
    }
    if (tiny) {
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
    } else if (object.body == BodyType::Dynamic && std::holds_alternative<Circle>(object.shape)) {
        drawList.line(box.center(), box.center() + rotated({box.width / 2, 0}, object.angle), ink);
    } else if (object.body == BodyType::Dynamic && std::holds_alternative<Rectangle>(object.shape)) {
        drawList.line(outline[0], outline[2], ink);
        drawList.line(outline[1], outline[3], ink);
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

void ObjectDrawer::sync(const SharedList<Object>& objects) {
    auto old = std::exchange(combined_, {});
    modifiers_.clear();
    objects_ = objects;
    for (Compound& compound : compoundsOf(objects)) {
        for (const Object& modifier : compound.modifiers) {
            modifiers_.insert(modifier.id);
        }
        if (auto kept = old.extract(compound.base.id); kept && kept.mapped().first == compound) {
            combined_.insert(std::move(kept));
        } else if (!compound.modifiers.empty()) {
            combined_[compound.base.id] = {compound, tessellate(compound)};
        }
    }
}

void ObjectDrawer::draw(const Level& level, const Camera& camera, DrawList& drawList) {
    if (level.objects != objects_) {
        sync(level.objects);
    }
    for (const Object& object : level.objects) {
        if (const auto found = combined_.find(object.id); found != combined_.end()) {
            drawCombined(object, found->second.second, std::identity(), drawList);
        } else if (modifiers_.contains(object.id) ||
                   (object.hasSurface() && object.combine == Combine::Subtract)) {
            drawList.loop(outlineOf(object.shape, object.angle),
                          withAlpha(object.combine == Combine::Subtract ? rgb(0xff8a7a) : object.color, 130));
        } else {
            drawObject(object, camera, drawList);
        }
    }
}

void drawSurroundings(const Level& level, const Camera& camera, DrawList& drawList) {
    const PixelRect bounds = level.layout.bounds();
    if (const std::optional<int> line = level.settings.waterLine; line && *line < bounds.bottom) {
        drawList.fill(PixelRect{0, *line, bounds.right, bounds.bottom}, withAlpha(level.settings.water, 130));
        drawList.line(toPoint({0, *line}), toPoint({bounds.right, *line}),
                      brightened(level.settings.water, 190), DrawList::Weight::Bold);
    }
    const int thickness = static_cast<int>(std::ceil(5 / camera.zoom));
    for (const PixelRect wall : wallsOf(level)) {
        drawList.fill(intersection(wall, bounds.grown(thickness)), rgb(0x8d9db0));
    }
}

} // namespace scarp
