#include "core/editor/tools/cutout_gestures.h"

#include "core/editor/command.h"
#include "core/editor/tools/ground_gestures.h"

namespace scarp {

Pixel stampCorner(const Workspace& workspace, Point at) {
    const Point half = toPoint(workspace.clipboard.ground->size()) / 2;
    return toPixel(placePoint(activeTool(workspace), at - toolOffset(workspace) - half));
}

Pixel dragOf(const Gesture& gesture) {
    return gesture.dragsSelection ? toPixel(gesture.points.back() - gesture.points.front()) : Pixel();
}

void pressToSelect(Workspace& workspace, Point at, bool secondary) {
    if (!checkLayerShows(workspace)) {
        return;
    }
    ActiveTool options = activeTool(workspace);
    if (secondary) {
        options.mode = BuildMode::Erase; // which only shows in the outline's colour
    }
    const std::optional<GroundSelection>& selection = workspace.selection().ground;
    const bool onSelection = selection && selection->bounds().contains(toPixel(at - toolOffset(workspace)));
    if (onSelection) {
        options.gesture = GestureKind::Rectangle; // which has a start and an end, and snaps
    }
    beginGesture(workspace, options, at).dragsSelection = onSelection;
}

void pressToStamp(Workspace& workspace, Point at, bool secondary) {
    if (secondary || !checkLayerShows(workspace)) {
        return;
    }
    if (!workspace.clipboard.ground) {
        workspace.notify("Choose an image to stamp, or copy some ground first.");
        return;
    }
    beginGesture(workspace, activeTool(workspace), at);
}

Result<> updateCutoutDraft(const Workspace& workspace, Gesture& gesture) {
    const std::optional<GroundSelection>& selection = workspace.selection().ground;
    if (!selection || dragOf(gesture) == Pixel()) {
        gesture.draft = workspace.level();
        return {};
    }
    Result<Level> moved = selection->placed(dragOf(gesture));
    SCARP_TRY(moved);
    gesture.draft = std::move(*moved);
    return {};
}

void finishSelecting(Workspace& workspace, const Gesture& gesture) {
    if (const std::optional<Call> call = callOf(workspace, gesture)) {
        runOrNotify(workspace, *call);
    } else if (!gesture.dragsSelection) {
        workspace.selection().ground.reset();
    }
}

void finishStamping(Workspace& workspace, const Gesture& gesture) {
    runOrNotify(workspace, *callOf(workspace, gesture));
    workspace.selection().ground.reset();
}

} // namespace scarp
