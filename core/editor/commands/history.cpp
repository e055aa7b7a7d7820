#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/project/level_list.h"
#include "core/editor/project/project_history.h"
#include "core/editor/tools/gesture.h"

namespace scarp {
namespace {

void undo(Workspace& workspace, const JsonReader& arguments) {
    std::optional<Gesture>& gesture = workspace.tools.gesture;
    if (showsOverview(workspace)) {
        undoMove(*workspace.project);
    } else if (!gesture || !gesture->draft) {
        gesture.reset(); // in play, a recorded undo has to mean the same without it
        report(arguments, moveInHistory(workspace, workspace.history().position() - 1));
    } else if (gesture->kind() == GestureKind::Polygon && gesture->points.size() > 2) {
        const auto lastCorner = gesture->points.end() - 2; // the point after it follows the pointer
        gesture->points.erase(lastCorner);
        gesture->drafted = 0;
    } else {
        gesture.reset(); // the newest change is the one in progress
    }
}

const char* nothingToUndo(const Workspace& workspace) {
    if (showsOverview(workspace)) {
        return workspace.project->undoMoves.empty() ? "no level has been moved" : nullptr;
    }
    const bool hasDraft = workspace.tools.gesture && workspace.tools.gesture->draft;
    return hasDraft || workspace.history().canUndo() ? nullptr : "there is nothing to undo";
}

void redo(Workspace& workspace, const JsonReader& arguments) {
    if (showsOverview(workspace)) {
        redoMove(*workspace.project);
    } else {
        report(arguments, moveInHistory(workspace, workspace.history().position() + 1));
    }
}

const char* nothingToRedo(const Workspace& workspace) {
    if (showsOverview(workspace)) {
        return workspace.project->redoMoves.empty() ? "no move has been undone" : nullptr;
    }
    return workspace.history().canRedo() ? nullptr : "there is nothing to redo";
}

void goTo(Workspace& workspace, const JsonReader& arguments) {
    const History& history = workspace.history();
    const int step = arguments["step"].integer(0, static_cast<int>(history.steps().size()) - 1);
    if (arguments.status()) {
        report(arguments, moveInHistory(workspace, step));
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
