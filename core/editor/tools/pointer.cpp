#include "core/editor/tools/pointer.h"

#include "core/editor/command.h"
#include "core/editor/play/toy_controls.h"
#include "core/editor/tools/tile_tools.h"
#include "core/level/objects/roots.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {
namespace {

void addCorner(Workspace& workspace) {
    Gesture& gesture = *workspace.tools.gesture;
    std::vector<Point>& points = gesture.points;
    const std::size_t corners = points.size() - 1; // the last point follows the pointer
    const bool repeats = points.back() == points[corners - 1];
    gesture.closed = corners >= 3 && length(points.back() - points[0]) < 8 * workspace.view().screenPixel();
    if (gesture.closed || (repeats && corners >= (gesture.options.drawsLine ? 2U : 3U))) {
        finishGesture(workspace);
    } else if (!repeats) {
        points.push_back(points.back());
    }
}

/// With no draft to show it in, a stroke makes an edit of each stretch.
void applyStretch(Workspace& workspace) {
    Gesture& gesture = *workspace.tools.gesture;
    const std::optional<Call> call = callOf(workspace, gesture);
    gesture.points = {gesture.points.back()};
    gesture.drafted = 1;
    if (call && !runOrNotify(workspace, *call)) {
        workspace.tools.gesture.reset();
    }
}

} // namespace

void pressPointer(Workspace& workspace, Point at, bool secondary) {
    commitAdjustment(workspace);
    workspace.tools.menu.reset();
    movePointer(workspace, at);
    if (pressToy(workspace, at, secondary)) {
        return;
    }
    const ToolState& tools = workspace.tools;
    dropStalePick(workspace);
    if (tools.pick) {
        pressToPickTarget(workspace, at, secondary);
    } else if (!tools.gesture) {
        tools.tool->handler.press(workspace, at, secondary);
    } else if (tools.gesture->kind() == GestureKind::Polygon) {
        addCorner(workspace);
    }
}

void movePointer(Workspace& workspace, Point at) {
    ToolState& tools = workspace.tools;
    tools.pointer = at;
    aimToy(workspace, at);
    if (!tools.gesture || isClick(tools.gesture->kind())) {
        return;
    }
    Gesture& gesture = *tools.gesture;
    std::vector<Point>& points = gesture.points;
    const bool freehand = isFreehand(gesture.kind());
    std::optional<Point> from;
    if (tools.constrained && !freehand) {
        from = points[points.size() - 2];
    }
    const Point point = gesture.kind() == GestureKind::Drag
                            ? at
                            : placePoint(gesture.options, at - toolOffset(workspace), from);
    if (length(point - points.front()) > 3 * workspace.view().screenPixel()) {
        gesture.moved = true;
    }
    if (point == points.back()) {
        return;
    }
    if (freehand) {
        points.push_back(point);
    } else {
        points.back() = point;
        gesture.drafted = 0;
    }
}

void releasePointer(Workspace& workspace) {
    releaseToy(workspace);
    if (workspace.tools.gesture && workspace.tools.gesture->kind() != GestureKind::Polygon) {
        finishGesture(workspace);
    }
}

void finishGesture(Workspace& workspace) {
    if (Gesture& gesture = *workspace.tools.gesture; gesture.kind() == GestureKind::Polygon) {
        gesture.points.pop_back(); // it was only following the pointer
        gesture.drafted = 0;
    }
    refreshDraft(workspace);
    if (const std::optional<Gesture> gesture = std::exchange(workspace.tools.gesture, std::nullopt)) {
        gesture->options.tool->handler.finish(workspace, *gesture);
    }
}

void refreshDraft(Workspace& workspace) {
    dropStalePick(workspace);
    std::optional<Gesture>& gesture = workspace.tools.gesture;
    if (!gesture || gesture->drafted == gesture->points.size()) {
        return;
    }
    if (!gesture->draft) {
        if (gesture->kind() == GestureKind::Stroke) {
            applyStretch(workspace);
        }
        return;
    }
    const ScopedTimer timer(&workspace.profiler.current, Stage::Edit);
    const Result<> updated = gesture->options.tool->handler.updateDraft(workspace, *gesture);
    gesture->drafted = gesture->points.size();
    if (!updated) {
        workspace.notify(updated.error().message, Notice::Kind::Failure);
        gesture.reset();
        return;
    }
    removeUprooted(workspace.level(), *gesture->draft);
}

void pickAt(Workspace& workspace, Point at) {
    const Level& level = workspace.level();
    for (const Layer& layer : level.layers) {
        const Point place = at - workspace.parallaxOffsetOf(layer);
        const TileGrid grid = gridOf(level, layer);
        std::optional<MaterialId> material = materialAt(layer.chunks, level.layout, toPixel(place));
        if (layer.map && layer.visible && pickCell(workspace.tools.pen, layer, grid.cellAt(place))) {
            material = mapCellAt(layer.map->cells, grid.cellAt(place)).material;
        } else if (material && layer.visible) {
            workspace.tools.pen.kind = TilePen::Kind::Material;
        } else {
            continue;
        }
        if (!layer.locked) {
            workspace.tools.layer = layer.id;
        }
        workspace.tools.material = (*level.materials)[*material].id;
        Level alone = level;
        alone.layers = {layer};
        workspace.tools.tint.color = withAlpha(shade(alone, {}, rectOf(toPixel(place))).at({}), 255);
        if (layer.hasTiles() && workspace.tools.pen.kind == TilePen::Kind::Material) {
            workspace.tools.tile = tileAt(layer.chunks, grid, grid.cellAt(place)).value_or(Tile()).form;
        }
    }
}

} // namespace scarp
