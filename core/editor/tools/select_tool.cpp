#include "core/editor/tools/select_tool.h"

#include "core/editor/command.h"
#include "core/editor/icons.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/io/json/json_fields.h"

namespace scarp {

Pixel dragOf(const Gesture& gesture) {
    return gesture.dragsSelection ? toPixel(gesture.points.back() - gesture.points.front()) : Pixel();
}

void pressToSelect(Workspace& workspace, Point at, bool secondary) {
    if (secondary) {
        workspace.tools.menu = {at};
        return;
    }
    if (!checkLayerShows(workspace)) {
        return;
    }
    ActiveTool options = activeTool(workspace);
    const std::optional<GroundSelection>& selection = workspace.selection().ground;
    const bool onSelection = selection && selection->bounds().contains(toPixel(at - toolOffset(workspace)));
    if (onSelection) {
        options.gesture = GestureKind::Rectangle; // which has a start and an end, and snaps
    }
    beginGesture(workspace, options, at).dragsSelection = onSelection;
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

std::optional<Call> selectCall(const Workspace& /*workspace*/, const Gesture& gesture) {
    if (!gesture.dragsSelection) {
        return callWithShape("select", gesture);
    }
    if (dragOf(gesture) == Pixel()) {
        return std::nullopt;
    }
    return Call("selection.move", {{"by", toJson(dragOf(gesture))}});
}

void selectOptions(const Workspace& /*workspace*/, ToolOptions& options, OptionsForm& form) {
    form.choice("By", options.selectBy, 150);
    form.commandButton("selection.flipX", icon::flipX);
    form.commandButton("selection.flipY", icon::flipY);
    form.commandButton("selection.rotate", icon::rotate);
    form.commandButton("selection.delete", icon::trash);
}

void adaptSelect(ActiveTool& active) {
    if (active.selectBy == SelectBy::Lasso) {
        active.gesture = GestureKind::Lasso;
    } else if (active.selectBy == SelectBy::Connected) {
        active.gesture = GestureKind::Connected;
    }
}

} // namespace scarp
