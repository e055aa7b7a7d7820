#include "core/editor/tools/cutout_tools.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/pointer.h"

#include "core/editor/tools/handles.h"
#include "core/editor/tools/object_tools.h"

namespace scarp {
namespace {

constexpr Color chosenColor = rgb(0xffd166);

std::vector<Point> boxPoints(Point a, Point b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}};
}

std::vector<Point> brushPoints(const ToolOptions& options, Point center, double margin) {
    const Point radii = {options.brushSize / 2.0 + margin, options.brushSize / 2.0 + margin};
    return options.squareBrush ? boxPoints(center - radii, center + radii) : ellipsePoints(center, radii);
}

std::vector<Point> gestureOutline(const Gesture& gesture) {
    const Rectangle box = draggedBox(gesture.options, gesture.points);
    switch (shapeToolOf(gesture.options)) {
    case Tool::Rectangle: return outlineOf(box, 0);
    case Tool::Ellipse: return ellipsePoints(box.center(), box.size() / 2);
    case Tool::Line:
    case Tool::Polygon:
    case Tool::Lasso: return gesture.points;
    default: return {};
    }
}

void sketchTip(const ToolOptions& options, Point center, Color color, Sketch& sketch) {
    const Mask tip = scaledTip(*options.tip, options.brushSize);
    const Pixel corner = toPixel(center - Point{1, 1} * (options.brushSize / 2.0 - 0.5));
    for (int x = tip.bounds().left; x < tip.bounds().right; ++x) {
        for (const Span span : tip.column(x)) {
            sketch.fill(PixelRect{x, span.begin, x + 1, span.end}.moved(corner), withAlpha(color, 90));
        }
    }
}

void sketchHandles(const Object& object, double dot, Sketch& sketch) {
    for (const auto& [grip, at] : handlesOf(object, dot)) {
        const auto mark = [&, at = at, square = grip.kind == Grip::Kind::Side](double radius, Color color) {
            const Point half = Point{radius, radius} * dot;
            sketch.fillOver(square ? boxPoints(at - half, at + half) : ellipsePoints(at, half), color);
        };
        if (grip.kind == Grip::Kind::Knob) {
            sketch.line(at, at + (object.center() - at) * (22 * dot / length(object.center() - at)),
                        chosenColor);
        }
        const double radius = grip.kind == Grip::Kind::NewCorner ? 2 : 3.5;
        mark(radius + 1, rgb(0x101216));
        mark(radius, grip.kind == Grip::Kind::Side ? rgb(0xffffff) : chosenColor);
    }
}

void sketchObjectTool(const Editor& editor, Sketch& sketch) {
    const ToolState& tools = editor.tools;
    const Level& level = editor.shownLevel();
    const std::vector<std::size_t> chosen = editor.chosenObjects();
    const std::optional<std::size_t> hovered =
        tools.pointer && !tools.gesture ? objectAt(level, *tools.pointer, 3 * editor.dot()) : std::nullopt;
    if (tools.gesture && !tools.gesture->grip) {
        if (tools.tool == Tool::Arrange || shapeToolOf(tools) == Tool::Polygon) {
            sketch.loop(gestureOutline(*tools.gesture), rgb(0xffffff));
        }
    } else if (hovered && tools.tool == Tool::Arrange) {
        sketch.loop(outlineOf(level.objects[*hovered].shape, level.objects[*hovered].angle), rgb(0xffffff),
                    Sketch::Weight::Bold);
    } else if (tools.pointer && !tools.gesture && tools.tool == Tool::Place &&
               shapeToolOf(tools) != Tool::Polygon &&
               (!hovered || !tools.objects.contains(level.objects[*hovered].id))) {
        const Object next = objectToPlace(tools, *tools.pointer);
        sketch.loop(outlineOf(next.shape, 0), withAlpha(next.color, 170), Sketch::Weight::Bold);
    }
    for (const std::size_t index : chosen) {
        sketch.loop(outlineOf(level.objects[index].shape, level.objects[index].angle), chosenColor,
                    Sketch::Weight::Bold);
    }
    if (chosen.size() == 1) {
        sketchHandles(level.objects[chosen[0]], editor.dot(), sketch);
    }
}

void sketchGroundTool(const Editor& editor, Sketch& sketch) {
    const ToolState& tools = editor.tools;
    const ToolOptions options = tools.gesture ? tools.gesture->options : editor.toolOptions();
    const Color color =
        rgb(options.mode == BuildMode::Erase || options.tool == Tool::Eraser ? 0xff8a7a : 0xffffff);
    constexpr Color shadow = rgb(0x000000, 150);
    const double dot = editor.dot();
    if (editor.selection) {
        editor.selection->piece->sketch(
            editor.selection->at + (tools.gesture ? dragOf(*tools.gesture) : Pixel()), chosenColor, sketch);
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
    const Point center = tools.gesture ? tools.gesture->points.back()
                                       : placePoint(options, *tools.pointer - editor.toolShift());
    if (hasBrush(options.tool)) {
        if (tools.constrained && tools.lastPoint && !tools.gesture && isFreehand(options.tool)) {
            sketch.line(*tools.lastPoint, center, color, Sketch::Weight::Bold);
        }
        if (options.tip) {
            sketchTip(options, center, color, sketch);
            return;
        }
        std::vector<Point> rim = brushPoints(options, center, 0);
        if (options.onTiles && options.tool == Tool::Brush && options.tile != TileForm::Block &&
            options.brushSize == options.grid) {
            const TileGrid grid = {{}, options.grid};
            const auto [a, b, c] = triangleOf(options.tile, grid.squareOf(grid.cellAt(center)));
            rim = {toPoint(a), toPoint(b), toPoint(c)};
        }
        sketch.loop(brushPoints(options, center, 1.5 * dot), shadow, Sketch::Weight::Bold);
        sketch.loop(rim, color, Sketch::Weight::Bold);
    } else if (options.tool == Tool::Stamp && editor.clipboard) {
        editor.clipboard->sketch(stampCorner(editor, *tools.pointer), color, sketch);
    } else if (shapeToolOf(options) == Tool::Fill || options.tool == Tool::Picker) {
        sketch.loop(boxPoints(center, center + Point{1, 1}), color, Sketch::Weight::Bold);
    } else if (const Tool tool = shapeToolOf(options);
               options.onTiles && (tool == Tool::Rectangle || tool == Tool::Ellipse)) {
        sketch.loop(outlineOf(draggedBox(options, {&center, 1}), 0), color);
    } else {
        sketch.fill(ellipsePoints(center, Point{4, 4} * dot), shadow);
        sketch.fill(ellipsePoints(center, Point{2.5, 2.5} * dot), color);
    }
}

} // namespace

void sketchTool(const Editor& editor, Sketch& sketch) {
    if (editor.tools.holdsToy) {
        return;
    }
    Sketch own;
    worksOnObjects(editor.tools.tool) ? sketchObjectTool(editor, own) : sketchGroundTool(editor, own);
    own.move(editor.toolShift());
    sketch.append(own);
}

} // namespace scarp
