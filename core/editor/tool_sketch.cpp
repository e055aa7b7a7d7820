#include "core/editor/gesture.h"
#include "core/editor/piece_tools.h"
#include "core/editor/tools.h"

namespace scarp {
namespace {

std::vector<Point> boxPoints(Point a, Point b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}};
}

std::vector<Point> brushPoints(const ToolOptions& options, Point center, double margin) {
    const Point radii = {options.brushSize / 2.0 + margin, options.brushSize / 2.0 + margin};
    return options.squareBrush ? boxPoints(center - radii, center + radii) : ellipsePoints(center, radii);
}

std::vector<Point> gestureOutline(const Gesture& gesture) {
    const Point first = gesture.points.front();
    const Point last = gesture.points.back();
    switch (shapeToolOf(gesture.options)) {
    case Tool::Rectangle: return boxPoints(first, last);
    case Tool::Ellipse:
        return ellipsePoints((first + last) / 2,
                             {std::abs(last.x - first.x) / 2, std::abs(last.y - first.y) / 2});
    case Tool::Line:
    case Tool::Polygon:
    case Tool::Lasso: return gesture.points;
    default: return {};
    }
}

} // namespace

void sketchTool(const Editor& editor, Sketch& sketch) {
    const ToolState& tools = editor.tools;
    const ToolOptions& options = tools.gesture ? tools.gesture->options : tools;
    const Color color = rgb(options.erasing || options.tool == Tool::Eraser ? 0xff8a7a : 0xffffff);
    constexpr Color shadow = rgb(0x000000, 150);
    const double dot = 1 / editor.camera.zoom;
    if (editor.selection) {
        editor.selection->piece->sketch(
            editor.selection->at + (tools.gesture ? dragOf(*tools.gesture) : Pixel()), rgb(0xffd166), sketch);
    }
    if (tools.gesture && !tools.gesture->dragsSelection) {
        sketch.loop(gestureOutline(*tools.gesture), color, Sketch::Weight::Bold);
        if (options.tool == Tool::Polygon) {
            sketch.loop(ellipsePoints(tools.gesture->points[0], Point{6, 6} * dot), color,
                        Sketch::Weight::Bold);
        }
    }
    if (!tools.pointer) {
        return;
    }
    const Point center = tools.gesture ? tools.gesture->points.back() : placePoint(options, *tools.pointer);
    if (hasBrush(options.tool)) {
        if (tools.constrained && tools.lastPoint && !tools.gesture && isFreehand(options.tool)) {
            sketch.line(*tools.lastPoint, center, color, Sketch::Weight::Bold);
        }
        sketch.loop(brushPoints(options, center, 1.5 * dot), shadow, Sketch::Weight::Bold);
        sketch.loop(brushPoints(options, center, 0), color, Sketch::Weight::Bold);
    } else if (options.tool == Tool::Stamp && editor.clipboard) {
        editor.clipboard->sketch(stampCorner(editor, *tools.pointer), color, sketch);
    } else if (shapeToolOf(options) == Tool::Fill || options.tool == Tool::Picker) {
        sketch.loop(boxPoints(center, center + Point{1, 1}), color, Sketch::Weight::Bold);
    } else {
        sketch.fill(ellipsePoints(center, Point{4, 4} * dot), shadow);
        sketch.fill(ellipsePoints(center, Point{2.5, 2.5} * dot), color);
    }
}

} // namespace scarp
