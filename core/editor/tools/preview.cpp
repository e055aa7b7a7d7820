#include "core/editor/tools/preview.h"

#include "core/editor/tools/ground_gestures.h"
#include "core/editor/tools/machines/joint_tools.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/select_tool.h"
#include "core/editor/tools/tile_tools.h"

namespace scarp {
namespace {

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

void drawObjectTool(const Workspace& workspace, DrawList& drawList) {
    const ToolState& tools = workspace.tools;
    constexpr Color white = rgb(0xffffff);
    const std::optional<Gesture>& gesture = tools.gesture;
    if (!gesture && tools.pointer && tools.tool->preview != nullptr) {
        tools.tool->preview(workspace, {activeTool(workspace), *tools.pointer, white}, drawList);
    } else if (gesture && hasBrush(gesture->kind())) {
        previewBrush(workspace, {gesture->options, gesture->points.back(), white}, drawList);
    } else if (gesture && !gesture->grip && gesture->options.drawsLine) {
        for (const Point point : gesture->points) {
            drawList.fillOver(ellipsePoints(point, Point{3, 3} * workspace.view().screenPixel()), white);
        }
    } else if (gesture && !gesture->grip && gesture->options.tool->preview == previewHolders) {
        drawList.line(gesture->points.front(), gesture->points.back(), withAlpha(white, 120));
        previewHolders(workspace, {gesture->options, gesture->points.back(), white}, drawList);
    } else if (gesture && !gesture->grip &&
               (gesture->kind() == GestureKind::Drag || gesture->kind() == GestureKind::Polygon)) {
        drawList.loop(gestureOutline(*gesture), white); // the draft shows the others
    }
    drawSelectionHandles(workspace, drawList);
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
    if (workspace.tools.pick) {
        drawTargetPick(workspace, drawList);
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

} // namespace scarp
