#include "core/editor/tools/gesture.h"

#include "core/base/check.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

Point constrained(GestureKind kind, Point offset) {
    constexpr double halfwayToDiagonal = 0.414; // the tangent of 22.5°
    const double longer = std::max(std::abs(offset.x), std::abs(offset.y));
    const auto along = [&](double part) {
        const bool straight = !spansBox(kind) && std::abs(part) < halfwayToDiagonal * longer;
        return straight ? 0 : std::copysign(longer, part);
    };
    return {along(offset.x), along(offset.y)};
}

Json strokeOf(const ActiveTool& options, const std::vector<Point>& points) {
    // A square that slides between cells would also take those that it only passes by a corner.
    const bool square = options.squareBrush && (!options.onTiles || options.brushSize != options.grid);
    Json::Object stroke = {
        {"points", toJsonList(points)}, {"radius", options.brushSize / 2.0}, {"square", square}};
    if (options.tip) {
        stroke.push_back({"tip", tipRows(*options.tip)});
    }
    return stroke;
}

Json::Member shapeOf(const Gesture& gesture) {
    const Rectangle box = draggedBox(gesture.options, gesture.points);
    const Point size = box.size();
    const Point center = box.center();
    switch (gesture.kind()) {
    case GestureKind::Stroke:
    case GestureKind::Line: return {"stroke", strokeOf(gesture.options, gesture.points)};
    case GestureKind::Rectangle:
        return {"rect", Json::Array{center.x - size.x / 2, center.y - size.y / 2, size.x, size.y}};
    case GestureKind::Ellipse: return {"ellipse", Json::Array{center.x, center.y, size.x / 2, size.y / 2}};
    case GestureKind::Flood: return {"flood", toJson(gesture.points[0])};
    case GestureKind::Connected: return {"piece", toJson(gesture.points[0])};
    default: return {"polygon", toJsonList(gesture.points)};
    }
}

} // namespace

Rectangle draggedBox(const ActiveTool& options, std::span<const Point> points) {
    const Point a = points.front();
    const Point b = points.back();
    const double margin = options.onTiles ? options.grid / 2.0 : 0;
    return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
            std::abs(b.x - a.x) + 2 * margin,
            std::abs(b.y - a.y) + 2 * margin};
}

Point placePoint(const ActiveTool& options, Point at, std::optional<Point> from) {
    if (isClick(options.gesture)) {
        return toPoint(toPixel(at));
    }
    const double step = options.snap ? options.grid : 1;
    double offset = 0;
    if (hasBrush(options.gesture)) {
        // An odd brush is centred on a pixel and an even one on a corner, so that a dab is always the same
        // shape. On the grid, it is the brush's side that lines up.
        offset = std::fmod(options.brushSize / 2.0, step);
    } else if (options.onTiles && spansBox(options.gesture)) {
        offset = step / 2;
    }
    const auto snapped = [&](double value) {
        return std::floor((value - offset) / step + 0.5) * step + offset;
    };
    at = {snapped(at.x), snapped(at.y)};
    return from ? *from + constrained(options.gesture, at - *from) : at;
}

Call callWithShape(std::string id, const Gesture& gesture) {
    return {std::move(id), {{"layer", gesture.options.layer}, {"shape", Json::Object{shapeOf(gesture)}}}};
}

std::optional<Call> callOf(const Workspace& workspace, const Gesture& gesture) {
    const bool needsArea = gesture.kind() == GestureKind::Polygon || gesture.kind() == GestureKind::Lasso;
    if (needsArea && !gesture.options.drawsLine && gesture.points.size() < 3) {
        return std::nullopt;
    }
    SCARP_CHECK(gesture.options.tool->command != nullptr);
    return gesture.options.tool->command(workspace, gesture);
}

} // namespace scarp
