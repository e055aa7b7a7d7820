#include "core/editor/gesture.h"

#include "core/io/json_fields.h"

namespace scarp {
namespace {

Point constrained(Tool tool, Point offset) {
    const double longer = std::max(std::abs(offset.x), std::abs(offset.y));
    const bool mayBeStraight = tool != Tool::Rectangle && tool != Tool::Ellipse;
    const auto along = [&](double part) {
        return mayBeStraight && std::abs(part) < 0.414 * longer ? 0 : std::copysign(longer, part);
    };
    return {along(offset.x), along(offset.y)};
}

Json::Member shapeOf(const ToolOptions& options, const std::vector<Point>& points) {
    Json::Array list;
    for (const Point point : points) {
        list.push_back(toJson(point));
    }
    if (hasBrush(options.tool)) {
        return {"stroke", Json::Object{{"points", std::move(list)},
                                       {"radius", options.brushSize / 2.0},
                                       {"square", options.squareBrush}}};
    }
    const Point size = {std::abs(points.back().x - points[0].x), std::abs(points.back().y - points[0].y)};
    const Point center = (points[0] + points.back()) / 2;
    switch (shapeToolOf(options)) {
    case Tool::Rectangle:
        return {"rect", Json::Array{center.x - size.x / 2, center.y - size.y / 2, size.x, size.y}};
    case Tool::Ellipse: return {"ellipse", Json::Array{center.x, center.y, size.x / 2, size.y / 2}};
    case Tool::Fill: return {options.tool == Tool::Select ? "piece" : "flood", toJson(points[0])};
    default: return {"polygon", std::move(list)};
    }
}

} // namespace

Tool shapeToolOf(const ToolOptions& options) {
    constexpr std::array borrowed = {Tool::Rectangle, Tool::Lasso, Tool::Fill};
    return options.tool == Tool::Select ? borrowed[static_cast<std::size_t>(options.selectBy)] : options.tool;
}

bool isFreehand(Tool tool) {
    return tool == Tool::Lasso || (hasBrush(tool) && tool != Tool::Line);
}

bool hasBrush(Tool tool) {
    return tool == Tool::Brush || tool == Tool::Eraser || tool == Tool::Line || tool == Tool::Smooth ||
           tool == Tool::Paint;
}

Point placePoint(const ToolOptions& options, Point at, std::optional<Point> from) {
    if (shapeToolOf(options) == Tool::Fill || options.tool == Tool::Picker) {
        return toPoint(toPixel(at));
    }
    // An odd brush is centred on a pixel and an even one on a corner, so that a dab is always the same shape.
    // On the grid, it is the brush's side that lines up.
    const double step = options.snap ? options.grid : 1;
    const double offset = hasBrush(options.tool) ? std::fmod(options.brushSize / 2.0, step) : 0;
    const auto snapped = [&](double value) {
        return std::floor((value - offset) / step + 0.5) * step + offset;
    };
    at = {snapped(at.x), snapped(at.y)};
    return from ? *from + constrained(options.tool, at - *from) : at;
}

std::optional<Call> callOf(const Gesture& gesture) {
    const ToolOptions& options = gesture.options;
    if ((options.tool == Tool::Polygon || shapeToolOf(options) == Tool::Lasso) && gesture.points.size() < 3) {
        return std::nullopt;
    }
    Call call = {"erase",
                 {{"layer", options.layer}, {"shape", Json::Object{shapeOf(options, gesture.points)}}}};
    if (options.tool == Tool::Select) {
        call.id = "select";
    } else if (options.tool == Tool::Smooth) {
        call.id = "smooth";
        call.arguments.push_back({"reach", options.smoothing});
    } else if (options.tool == Tool::Paint) {
        call.id = "paint";
        writeFields(options.tint, call.arguments);
    } else if (!options.erasing) {
        call.id = "fill";
        call.arguments.push_back({"material", options.material});
        call.arguments.push_back({"mode", toJson(options.mode)});
    }
    return call;
}

} // namespace scarp
