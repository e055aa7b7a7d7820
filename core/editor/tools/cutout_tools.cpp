#include "core/editor/tools/cutout_tools.h"

#include "core/editor/command.h"
#include "core/editor/tools/gesture.h"
#include "core/io/json/json_fields.h"

namespace scarp {

Pixel stampCorner(const Editor& editor, Point at) {
    return toPixel(
        placePoint(editor.toolOptions(), at - editor.toolOffset() - toPoint(editor.clipboard->size()) / 2));
}

Pixel dragOf(const Gesture& gesture) {
    return gesture.dragsSelection ? toPixel(gesture.points.back() - gesture.points.front()) : Pixel();
}

Result<Level> cutoutDraft(const Editor& editor, const Gesture& gesture) {
    return dragOf(gesture) != Pixel() && editor.selection ? editor.selection->placed(dragOf(gesture))
                                                          : editor.level();
}

void finishCutoutGesture(Editor& editor, const Gesture& gesture) {
    if (gesture.options.tool == Tool::Stamp) {
        const Pixel corner = stampCorner(editor, editor.tools.pointer.value_or(gesture.points.back()));
        runOrNotify(editor, {"paste", {{"layer", gesture.options.layer}, {"at", toJson(corner)}}});
        editor.selection.reset();
    } else if (gesture.dragsSelection) {
        if (dragOf(gesture) != Pixel()) {
            runOrNotify(editor, {"selection.move", {{"by", toJson(dragOf(gesture))}}});
        }
    } else if (const std::optional<Call> call = callOf(gesture)) {
        runOrNotify(editor, *call);
    } else {
        editor.selection.reset();
    }
}

} // namespace scarp
