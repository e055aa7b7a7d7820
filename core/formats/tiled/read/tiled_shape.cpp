#include "core/formats/tiled/read/tiled_shape.h"

#include "core/formats/common/optional_fields.h"
#include "core/level/objects/object_shape.h"

namespace scarp {

void TiledShape::read(const JsonReader& object) {
    at = {numberOr(object["x"], at.x), numberOr(object["y"], at.y)};
    size = {numberOr(object["width"], size.x), numberOr(object["height"], size.y)};
    rotation = numberOr(object["rotation"], rotation);
    for (const auto& [key, meaning] :
         {std::pair("ellipse", Form::Ellipse), std::pair("capsule", Form::Capsule),
          std::pair("point", Form::Point)}) {
        if (flagOr(object[key], false)) {
            form = meaning;
        }
    }
    if (isGiven(object["text"])) {
        form = Form::Text;
    }
    for (const auto& [key, meaning] :
         {std::pair("polygon", Form::Polygon), std::pair("polyline", Form::Polyline)}) {
        if (isGiven(object[key])) {
            form = meaning;
            points.clear();
            for (const JsonReader& point : object[key].items()) {
                points.push_back({numberOr(point["x"], 0), numberOr(point["y"], 0)});
            }
        }
    }
}

std::vector<Point> TiledShape::corners(const Placement& parent) const {
    std::vector<Point> local = points;
    if (form == Form::Ellipse) {
        constexpr int sides = 64;
        local.resize(sides);
        for (int i = 0; i < sides; ++i) {
            const Point unit = rotated({1, 0}, 360.0 * i / sides);
            local[i] = Point{(1 + unit.x) * size.x, (1 + unit.y) * size.y} / 2;
        }
    } else if (form == Form::Capsule && std::min(size.x, size.y) >= 1) {
        local = outlineOf(ParametricShape{ParametricShape::Form::Capsule, {}, size}, 0);
    } else if (form == Form::Point) {
        local.clear();
    } else if (form != Form::Polygon && form != Form::Polyline) {
        local = {{}, {size.x, 0}, size, {0, size.y}};
    }
    const Placement placement = parent.after(Placement::rotatedAbout(at, rotation));
    for (Point& point : local) {
        // Far enough out that nothing in the level changes, and near enough for any arithmetic.
        point = placement.apply(point);
        point = {std::clamp(point.x, -1e8, 1e8), std::clamp(point.y, -1e8, 1e8)};
    }
    return local;
}

std::optional<Shape> TiledShape::solid(const Placement& parent) const {
    std::vector<Point> outline = corners(parent);
    if (outline.empty() || form == Form::Text) {
        return std::nullopt;
    }
    return form == Form::Polyline ? Shape(Stroke{std::move(outline), 1, true}) : Polygon{std::move(outline)};
}

} // namespace scarp
