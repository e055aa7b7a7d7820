#include "core/editor/commands/groups.h"
#include "core/editor/tools/gesture.h"

namespace scarp {
namespace {

void undo(Editor& editor, const JsonReader& /*arguments*/) {
    std::optional<Gesture>& gesture = editor.tools.gesture;
    if (editor.play) {
        gesture.reset(); // a recorded undo has to mean the same without it
    }
    if (gesture && shapeToolOf(gesture->options) == Tool::Polygon && gesture->points.size() > 2) {
        gesture->points.erase(gesture->points.end() -
                              2); // the last corner; the point after it follows the pointer
        gesture->drafted = 0;
    } else if (gesture) {
        gesture.reset(); // the newest change is the one in progress
    } else {
        editor.history().moveTo(editor.history().position() - 1);
    }
}

const char* nothingToUndo(const Editor& editor) {
    return (editor.tools.gesture && !editor.play) || editor.history().canUndo() ? nullptr
                                                                                : "there is nothing to undo";
}

void redo(Editor& editor, const JsonReader& /*arguments*/) {
    editor.history().moveTo(editor.history().position() + 1);
}

const char* nothingToRedo(const Editor& editor) {
    return editor.history().canRedo() ? nullptr : "there is nothing to redo";
}

void goTo(Editor& editor, const JsonReader& arguments) {
    History& history = editor.history();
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
