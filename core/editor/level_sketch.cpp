#include "core/editor/level_sketch.h"

#include "core/level/pattern.h"
#include "core/physics/walls.h"

namespace scarp {
namespace {

/// A little figure, as tall as the box.
void sketchSpawn(const Object& object, Sketch& sketch) {
    const Rectangle box = boxOf(object.shape);
    const auto place = [&](double x, double y) {
        return box.center() + rotated({x * box.width / 2, y * box.height / 2}, object.angle);
    };
    const double head = std::min(box.width * 0.3, box.height * 0.18);
    sketch.fill(ellipsePoints(place(0, -0.55), {head, head}), object.color);
    sketch.fill(std::array{place(-0.45, -0.1), place(0.45, -0.1), place(0.7, 0.9), place(-0.7, 0.9)},
                object.color);
}

} // namespace

bool isInView(const Object& object, const Camera& camera) {
    const Rectangle box = boxOf(object.shape);
    return camera.visible()
        .grown(static_cast<int>(length(box.size()) / 2) + 2)
        .contains(toPixel(box.center()));
}

void sketchObject(const Object& object, const Camera& camera, Sketch& sketch) {
    if (!isInView(object, camera)) {
        return;
    }
    const Rectangle box = boxOf(object.shape);
    const bool tiny = length(box.size()) * camera.zoom < 5;
    const std::vector<Point> outline = outlineOf(tiny ? box : object.shape, object.angle);
    const bool ghostly = object.body == BodyType::Sensor || object.kind == ObjectKind::Spawn;
    const Color fill = withAlpha(object.color, ghostly ? 48 : 255);
    if (std::holds_alternative<Polygon>(object.shape) && !tiny) {
        for (const std::array<Point, 3>& triangle : trianglesOf(outline)) {
            sketch.fill(triangle, fill);
        }
    } else {
        sketch.fill(outline, fill);
    }
    if (tiny) {
        return;
    }
    const Color ink = ghostly ? object.color : brightened(object.color, 64);
    sketch.loop(outline, ink, ghostly ? Sketch::Weight::Thin : Sketch::Weight::Bold);
    if (object.kind == ObjectKind::Spawn) {
        sketchSpawn(object, sketch);
    } else if (object.body == BodyType::Dynamic && std::holds_alternative<Circle>(object.shape)) {
        sketch.line(box.center(), box.center() + rotated({box.width / 2, 0}, object.angle), ink);
    } else if (object.body == BodyType::Dynamic && std::holds_alternative<Rectangle>(object.shape)) {
        sketch.line(outline[0], outline[2], ink);
        sketch.line(outline[1], outline[3], ink);
    }
}

void sketchSurroundings(const Level& level, const Camera& camera, Sketch& sketch) {
    const PixelRect bounds = level.layout.bounds();
    if (const std::optional<int> line = level.settings.waterLine; line && *line < bounds.bottom) {
        sketch.fill(PixelRect{0, *line, bounds.right, bounds.bottom}, withAlpha(level.settings.water, 130));
        sketch.line(toPoint({0, *line}), toPoint({bounds.right, *line}),
                    brightened(level.settings.water, 190), Sketch::Weight::Bold);
    }
    const int thickness = static_cast<int>(std::ceil(5 / camera.zoom));
    for (const PixelRect wall : wallsOf(level)) {
        sketch.fill(intersection(wall, bounds.grown(thickness)), rgb(0x8d9db0));
    }
}

} // namespace scarp
