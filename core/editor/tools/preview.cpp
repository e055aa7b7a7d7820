#include "core/editor/tools/cutout_tools.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/pointer.h"

#include "core/editor/tools/handles.h"
#include "core/editor/tools/object_tools.h"

namespace scarp {
namespace {

constexpr Color selectionColor = rgb(0xffd166);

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

void drawTip(const ToolOptions& options, Point center, Color color, DrawList& drawList) {
    const Mask tip = scaledTip(*options.tip, options.brushSize);
    const Pixel corner = toPixel(center - Point{1, 1} * (options.brushSize / 2.0 - 0.5));
    for (int x = tip.bounds().left; x < tip.bounds().right; ++x) {
        for (const Span span : tip.column(x)) {
            drawList.fill(PixelRect{x, span.begin, x + 1, span.end}.moved(corner), withAlpha(color, 90));
        }
    }
}

void drawHandles(const Object& object, double screenPixel, DrawList& drawList) {
    for (const auto& [grip, at] : handlesOf(object, screenPixel)) {
        const auto mark = [&, at = at, square = grip.kind == Grip::Kind::Side](double radius, Color color) {
            const Point half = Point{radius, radius} * screenPixel;
            drawList.fillOver(square ? boxPoints(at - half, at + half) : ellipsePoints(at, half), color);
        };
        if (grip.kind == Grip::Kind::Knob) {
            drawList.line(at, at + (object.center() - at) * (22 * screenPixel / length(object.center() - at)),
                          selectionColor);
        }
        const double radius = grip.kind == Grip::Kind::NewCorner ? 2 : 3.5;
        mark(radius + 1, rgb(0x101216));
        mark(radius, grip.kind == Grip::Kind::Side ? rgb(0xffffff) : selectionColor);
    }
}

void drawObjectTool(const Editor& editor, DrawList& drawList) {
    const ToolState& tools = editor.tools;
    const Level& level = editor.shownLevel();
    const std::vector<std::size_t> selected = editor.selectedObjects();
    const std::optional<std::size_t> hovered = tools.pointer && !tools.gesture
                                                   ? objectAt(level, *tools.pointer, 3 * editor.screenPixel())
                                                   : std::nullopt;
    if (tools.gesture && !tools.gesture->grip) {
        if (tools.tool == Tool::Arrange || shapeToolOf(tools) == Tool::Polygon) {
            drawList.loop(gestureOutline(*tools.gesture), rgb(0xffffff));
        }
    } else if (hovered && tools.tool == Tool::Arrange) {
        drawList.loop(outlineOf(level.objects[*hovered].shape, level.objects[*hovered].angle), rgb(0xffffff),
                      DrawList::Weight::Bold);
    } else if (tools.pointer && !tools.gesture && tools.tool == Tool::Place &&
               shapeToolOf(tools) != Tool::Polygon &&
               (!hovered || !tools.objects.contains(level.objects[*hovered].id))) {
        const Object next = objectToPlace(tools, *tools.pointer);
        drawList.loop(outlineOf(next.shape, 0), withAlpha(next.color, 170), DrawList::Weight::Bold);
    }
    for (const std::size_t index : selected) {
        drawList.loop(outlineOf(level.objects[index].shape, level.objects[index].angle), selectionColor,
                      DrawList::Weight::Bold);
    }
    if (selected.size() == 1) {
        drawHandles(level.objects[selected[0]], editor.screenPixel(), drawList);
    }
}

void drawGroundTool(const Editor& editor, DrawList& drawList) {
    const ToolState& tools = editor.tools;
    const ToolOptions options = tools.gesture ? tools.gesture->options : editor.toolOptions();
    const Color color =
        rgb(options.mode == BuildMode::Erase || options.tool == Tool::Eraser ? 0xff8a7a : 0xffffff);
    constexpr Color shadow = rgb(0x000000, 150);
    const double screenPixel = editor.screenPixel();
    if (editor.selection) {
        editor.selection->cutout->draw(editor.selection->at +
                                           (tools.gesture ? dragOf(*tools.gesture) : Pixel()),
                                       selectionColor, drawList);
    }
    if (tools.gesture && !tools.gesture->dragsSelection) {
        drawList.loop(gestureOutline(*tools.gesture), color, DrawList::Weight::Bold);
        if (options.tool == Tool::Polygon) {
            drawList.loop(ellipsePoints(tools.gesture->points[0], Point{6, 6} * screenPixel), color,
                          DrawList::Weight::Bold);
        }
    }
    if (!tools.pointer) {
        return;
    }
    const Point center = tools.gesture ? tools.gesture->points.back()
                                       : placePoint(options, *tools.pointer - editor.toolOffset());
    if (hasBrush(options.tool)) {
        if (tools.constrained && tools.lastPoint && !tools.gesture && isFreehand(options.tool)) {
            drawList.line(*tools.lastPoint, center, color, DrawList::Weight::Bold);
        }
        if (options.tip) {
            drawTip(options, center, color, drawList);
            return;
        }
        std::vector<Point> rim = brushPoints(options, center, 0);
        if (options.onTiles && options.tool == Tool::Brush && options.tile != TileForm::Block &&
            options.brushSize == options.grid) {
            const TileGrid grid = {{}, options.grid};
            const auto [a, b, c] = triangleOf(options.tile, grid.squareOf(grid.cellAt(center)));
            rim = {toPoint(a), toPoint(b), toPoint(c)};
        }
        drawList.loop(brushPoints(options, center, 1.5 * screenPixel), shadow, DrawList::Weight::Bold);
        drawList.loop(rim, color, DrawList::Weight::Bold);
    } else if (options.tool == Tool::Stamp && editor.clipboard) {
        editor.clipboard->draw(stampCorner(editor, *tools.pointer), color, drawList);
    } else if (shapeToolOf(options) == Tool::Fill || options.tool == Tool::Picker) {
        drawList.loop(boxPoints(center, center + Point{1, 1}), color, DrawList::Weight::Bold);
    } else if (const Tool tool = shapeToolOf(options);
               options.onTiles && (tool == Tool::Rectangle || tool == Tool::Ellipse)) {
        drawList.loop(outlineOf(draggedBox(options, {&center, 1}), 0), color);
    } else {
        drawList.fill(ellipsePoints(center, Point{4, 4} * screenPixel), shadow);
        drawList.fill(ellipsePoints(center, Point{2.5, 2.5} * screenPixel), color);
    }
}

} // namespace

void drawTool(const Editor& editor, DrawList& drawList) {
    if (editor.tools.holdsToy) {
        return;
    }
    DrawList own;
    worksOnObjects(editor.tools.tool) ? drawObjectTool(editor, own) : drawGroundTool(editor, own);
    own.move(editor.toolOffset());
    drawList.append(own);
}

} // namespace scarp
