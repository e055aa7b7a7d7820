#include "core/editor/tools/gesture.h"

#include "core/io/json/json_fields.h"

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

FillMode fillModeOf(BuildMode mode) {
    switch (mode) {
    case BuildMode::Over:
    case BuildMode::UnderPaint: return FillMode::Over;
    case BuildMode::Behind: return FillMode::Behind;
    default: return FillMode::Add;
    }
}

Json::Member shapeOf(const ToolOptions& options, const std::vector<Point>& points) {
    if (hasBrush(options.tool)) {
        // A square that slides between cells would also take those that it only passes by a corner.
        const bool square = options.squareBrush && (!options.onTiles || options.brushSize != options.grid);
        Json::Object stroke = {
            {"points", toJsonList(points)}, {"radius", options.brushSize / 2.0}, {"square", square}};
        if (options.tip) {
            stroke.push_back({"tip", tipRows(*options.tip)});
        }
        return {"stroke", std::move(stroke)};
    }
    const Point size = draggedBox(options, points).size();
    const Point center = draggedBox(options, points).center();
    switch (shapeToolOf(options)) {
    case Tool::Rectangle:
        return {"rect", Json::Array{center.x - size.x / 2, center.y - size.y / 2, size.x, size.y}};
    case Tool::Ellipse: return {"ellipse", Json::Array{center.x, center.y, size.x / 2, size.y / 2}};
    case Tool::Fill: return {options.tool == Tool::Select ? "piece" : "flood", toJson(points[0])};
    default: return {"polygon", toJsonList(points)};
    }
}

} // namespace

Tool shapeToolOf(const ToolOptions& options) {
    constexpr std::array forSelecting = {Tool::Rectangle, Tool::Lasso, Tool::Fill};

    switch (options.tool) {
    case Tool::Select: return forSelecting[static_cast<std::size_t>(options.selectBy)];
    case Tool::Place:
        return options.objectKind < ObjectKind::Spawn && options.placeAs == PlaceAs::Corners
                   ? Tool::Polygon
                   : Tool::Rectangle;
    case Tool::Arrange: return Tool::Rectangle;
    default: return options.tool;
    }
}

Rectangle draggedBox(const ToolOptions& options, std::span<const Point> points) {
    const Point a = points.front();
    const Point b = points.back();
    const double margin = options.onTiles ? options.grid / 2.0 : 0;
    return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
            std::abs(b.x - a.x) + 2 * margin,
            std::abs(b.y - a.y) + 2 * margin};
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
    const Tool tool = shapeToolOf(options);
    const bool spansCells = options.onTiles && (tool == Tool::Rectangle || tool == Tool::Ellipse);
    const double offset =
        hasBrush(tool) ? std::fmod(options.brushSize / 2.0, step) : (spansCells ? step / 2 : 0);
    const auto snapped = [&](double value) {
        return std::floor((value - offset) / step + 0.5) * step + offset;
    };
    at = {snapped(at.x), snapped(at.y)};
    return from ? *from + constrained(tool, at - *from) : at;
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
    } else if (options.mode != BuildMode::Erase) {
        call.id = "fill";
        if (options.onTiles && options.tool == Tool::Line) {
            const TileGrid grid = {{}, options.grid};
            call = {"tiles.line",
                    {{"layer", options.layer},
                     {"from", toJson(grid.cellAt(gesture.points.front()))},
                     {"to", toJson(grid.cellAt(gesture.points.back()))}}};
        } else if (options.onTiles && options.tool == Tool::Brush) {
            call.arguments.push_back({"tile", toJson(options.tile)});
        }
        call.arguments.push_back({"material", options.material});
        call.arguments.push_back({"mode", toJson(fillModeOf(options.mode))});
        if (options.mode == BuildMode::UnderPaint && call.id == "fill") {
            call.arguments.push_back({"keepPaint", true});
        }
    }
    return call;
}

} // namespace scarp
