#include "core/editor/commands/groups.h"
#include "core/editor/tools/gesture.h"

namespace scarp {
namespace {

void undo(Workspace& workspace, const JsonReader& /*arguments*/) {
    std::optional<Gesture>& gesture = workspace.tools.gesture;
    if (!gesture || !gesture->draft) {
        gesture.reset(); // in play, a recorded undo has to mean the same without it
        workspace.history().moveTo(workspace.history().position() - 1);
    } else if (gesture->kind() == GestureKind::Polygon && gesture->points.size() > 2) {
        const auto lastCorner = gesture->points.end() - 2; // the point after it follows the pointer
        gesture->points.erase(lastCorner);
        gesture->drafted = 0;
    } else {
        gesture.reset(); // the newest change is the one in progress
    }
}

const char* nothingToUndo(const Workspace& workspace) {
    const bool hasDraft = workspace.tools.gesture && workspace.tools.gesture->draft;
    return hasDraft || workspace.history().canUndo() ? nullptr : "there is nothing to undo";
}

void redo(Workspace& workspace, const JsonReader& /*arguments*/) {
    workspace.history().moveTo(workspace.history().position() + 1);
}

const char* nothingToRedo(const Workspace& workspace) {
    return workspace.history().canRedo() ? nullptr : "there is nothing to redo";
}

void goTo(Workspace& workspace, const JsonReader& arguments) {
    History& history = workspace.history();
    const int step = arguments["step"].integer(0, static_cast<int>(history.steps().size()) - 1);
    if (arguments.status()) {
        history.moveTo(step);
    }
}

} // namespace

std::vector<Command> historyCommands() {
    return {
        {.id = "undo",
         .label = "Undo",
         .keys = {"Ctrl+Z"},
         .handler = Action{undo},
         .runsInScripts = true,
         .whyDisabled = nothingToUndo},
        {.id = "redo",
         .label = "Redo",
         .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
         .handler = Action{redo},
         .runsInScripts = true,
         .whyDisabled = nothingToRedo},
        {.id = "history.go",
         .label = "Go to a step",
         .parameters = {"step"},
         .handler = Action{goTo},
         .whyDisabled = notInPlay},
    };
}

} // namespace scarp
