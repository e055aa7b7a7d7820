#include "core/editor/tools/preview.h"

#include "core/editor/tools/cutout_gestures.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/editor/tools/object_gestures.h"
#include "core/editor/tools/tile_tools.h"

namespace scarp {
namespace {

constexpr Color selectionColor = rgb(0xffd166);
constexpr Color shadowColor = rgb(0x000000, 150);

std::vector<Point> boxPoints(Point a, Point b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}};
}

std::vector<Point> brushPoints(const ToolOptions& options, Point center, double margin) {
    const Point radii = {options.brushSize / 2.0 + margin, options.brushSize / 2.0 + margin};
    return options.squareBrush ? boxPoints(center - radii, center + radii) : ellipsePoints(center, radii);
}

std::vector<Point> gestureOutline(const Gesture& gesture) {
    const Rectangle box = draggedBox(gesture.options, gesture.points);
    switch (gesture.kind()) {
    case GestureKind::Rectangle:
    case GestureKind::Drag: return outlineOf(box, 0);
    case GestureKind::Ellipse: return ellipsePoints(box.center(), box.size() / 2);
    case GestureKind::Line:
    case GestureKind::Polygon:
    case GestureKind::Lasso: return gesture.points;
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

void drawBrush(const Workspace& workspace, const ToolCursor& cursor, std::span<const Point> rim,
               DrawList& drawList) {
    const ToolState& tools = workspace.tools;
    if (tools.constrained && tools.lastPoint && !tools.gesture && isFreehand(cursor.options.gesture)) {
        drawList.line(*tools.lastPoint, cursor.at, cursor.color, DrawList::Weight::Bold);
    }
    if (cursor.options.tip) {
        drawTip(cursor.options, cursor.at, cursor.color, drawList);
        return;
    }
    const double margin = 1.5 * workspace.view().screenPixel();
    drawList.loop(brushPoints(cursor.options, cursor.at, margin), shadowColor, DrawList::Weight::Bold);
    drawList.loop(rim, cursor.color, DrawList::Weight::Bold);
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

void drawObjectTool(const Workspace& workspace, DrawList& drawList) {
    const ToolState& tools = workspace.tools;
    constexpr Color white = rgb(0xffffff);
    if (const std::optional<Gesture>& gesture = tools.gesture) {
        // The draft shows the others.
        if (!gesture->grip &&
            (gesture->kind() == GestureKind::Drag || gesture->kind() == GestureKind::Polygon)) {
            drawList.loop(gestureOutline(*gesture), white);
        }
    } else if (tools.pointer && tools.tool->preview != nullptr) {
        tools.tool->preview(workspace, {activeTool(workspace), *tools.pointer, white}, drawList);
    }
    const Level& level = workspace.shownLevel();
    const std::vector<std::size_t> selected = workspace.selectedObjects();
    for (const std::size_t index : selected) {
        const Object& object = level.objects[index];
        drawList.loop(outlineOf(object.shape, object.angle), selectionColor, DrawList::Weight::Bold);
    }
    if (selected.size() == 1) {
        drawHandles(level.objects[selected[0]], workspace.view().screenPixel(), drawList);
    }
}

void drawGroundTool(const Workspace& workspace, DrawList& drawList) {
    const ToolState& tools = workspace.tools;
    const std::optional<Gesture>& gesture = tools.gesture;
    const ActiveTool options = gesture ? gesture->options : activeTool(workspace);
    const Color color = rgb(options.mode == BuildMode::Erase ? 0xff8a7a : 0xffffff);
    if (const std::optional<GroundSelection>& selection = workspace.selection().ground) {
        selection->cutout->draw(selection->at + (gesture ? dragOf(*gesture) : Pixel()), selectionColor,
                                drawList);
    }
    if (gesture && !gesture->dragsSelection) {
        drawList.loop(gestureOutline(*gesture), color, DrawList::Weight::Bold);
        if (gesture->kind() == GestureKind::Polygon) {
            const Point radii = Point{6, 6} * workspace.view().screenPixel();
            drawList.loop(ellipsePoints(gesture->points[0], radii), color, DrawList::Weight::Bold);
        }
    }
    if (tools.pointer && options.tool->preview != nullptr) {
        const Point at =
            gesture ? gesture->points.back() : placePoint(options, *tools.pointer - toolOffset(workspace));
        if (!gesture && options.tool->handler.press == pressOnGround) {
            previewPen(workspace, {options, at, color}, drawList);
        }
        options.tool->preview(workspace, {options, at, color}, drawList);
    }
}

} // namespace

void drawTool(const Workspace& workspace, DrawList& drawList) {
    if (workspace.tools.holdsToy) {
        return;
    }
    DrawList own;
    if (workspace.tools.tool->worksOnObjects()) {
        drawObjectTool(workspace, own);
    } else {
        drawGroundTool(workspace, own);
    }
    own.move(toolOffset(workspace));
    drawList.append(own);
}

void previewBrush(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    drawBrush(workspace, cursor, brushPoints(cursor.options, cursor.at, 0), drawList);
}

void previewTileBrush(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    const ActiveTool& options = cursor.options;
    if (!options.onTiles || options.tile == TileForm::Block || options.tileBrush > 1 ||
        options.pen.kind != TilePen::Kind::Material) {
        previewBrush(workspace, cursor, drawList);
        return;
    }
    const TileGrid grid = {{}, options.grid};
    drawBrush(workspace, cursor, pointsOf(triangleOf(options.tile, grid.squareOf(grid.cellAt(cursor.at)))),
              drawList);
}

void previewStart(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    const auto& [options, at, color] = cursor;
    if (isClick(options.gesture)) {
        drawList.loop(boxPoints(at, at + Point{1, 1}), color, DrawList::Weight::Bold);
    } else if (options.onTiles && spansBox(options.gesture)) {
        drawList.loop(outlineOf(draggedBox(options, {&at, 1}), 0), color);
    } else {
        const double screenPixel = workspace.view().screenPixel();
        drawList.fill(ellipsePoints(at, Point{4, 4} * screenPixel), shadowColor);
        drawList.fill(ellipsePoints(at, Point{2.5, 2.5} * screenPixel), color);
    }
}

void previewStamp(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    if (const std::shared_ptr<const Cutout>& cutout = workspace.clipboard.ground) {
        const Pixel corner = stampCorner(workspace, *workspace.tools.pointer);
        drawList.picture(cutout->picture, toPoint(corner), 0, cutout->pictureStep);
        cutout->draw(corner, cursor.color, drawList);
    } else {
        previewStart(workspace, cursor, drawList);
    }
}

void previewNewObject(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    const Object* hovered = objectUnder(workspace, cursor.at);
    const bool onSelected = hovered != nullptr && workspace.selection().objects.contains(hovered->id);
    if (!onSelected && cursor.options.gesture != GestureKind::Polygon) {
        const Object next = objectToPlace(cursor.options, cursor.at);
        drawList.loop(outlineOf(next.shape, 0), withAlpha(next.color, 170), DrawList::Weight::Bold);
    }
}

void previewHoveredObject(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    if (const Object* hovered = objectUnder(workspace, cursor.at)) {
        drawList.loop(outlineOf(hovered->shape, hovered->angle), cursor.color, DrawList::Weight::Bold);
    }
}

} // namespace scarp
