#include "core/editor/tools.h"
#include "core/editor/commands/groups.h"

#include <bit>

namespace scarp {
namespace {

/// Steps grow with the brush, and a step down undoes a step up.
int brushStep(int size) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size / 4, 1))));
}

void largerBrush(Editor& editor, const JsonReader& /*arguments*/) {
    int& size = editor.tools.brushSize;
    size = std::min(size + brushStep(size), ToolState::largestBrush);
}

void smallerBrush(Editor& editor, const JsonReader& /*arguments*/) {
    int& size = editor.tools.brushSize;
    size = std::max(size - brushStep(size - 1), 1);
}

void dropBall(Editor& editor, const JsonReader& /*arguments*/) {
    const Camera& camera = editor.camera;
    // Half a metre across, unless that would be too small to see.
    const double radius =
        std::max(editor.level().settings.pixelsPerMeter / 4, std::min(5 / camera.zoom, 32.0));
    editor.sandbox.dropBall(editor.tools.pointer.value_or(camera.toLevel(camera.screenCenter())), radius);
}

} // namespace

std::vector<Command> toolCommands() {
    std::vector<Command> commands = {
        {.id = "tool.larger", .label = "Larger brush", .keys = {"]"}, .run = largerBrush},
        {.id = "tool.smaller", .label = "Smaller brush", .keys = {"["}, .run = smallerBrush},
        {.id = "tool.cancel",
         .label = "Cancel, or select nothing",
         .keys = {"Esc"},
         .run =
             [](Editor& editor, const JsonReader&) {
                 editor.tools.gesture ? editor.tools.gesture.reset() : editor.selection.reset();
             }},
        {.id = "tool.finish",
         .label = "Close the polygon",
         .keys = {"Enter"},
         .run = [](Editor& editor, const JsonReader&) { finishGesture(editor); },
         .obstacle =
             [](const Editor& editor) { return editor.tools.gesture ? nullptr : "nothing is being drawn"; }},
        {.id = "ball.drop", .label = "Drop a ball", .keys = {"D"}, .run = dropBall},
        {.id = "ball.clear",
         .label = "Remove the balls",
         .keys = {"Shift+D"},
         .run = [](Editor& editor, const JsonReader&) { editor.sandbox.clearBalls(); },
         .obstacle =
             [](const Editor& editor) {
                 return editor.sandbox.balls().empty() ? "there are no balls" : nullptr;
             }},
    };
    for (std::size_t i = 0; i < toolTable.size(); ++i) {
        const auto tool = static_cast<Tool>(i);
        commands.push_back({.id = infoOf(tool).command,
                            .label = infoOf(tool).name,
                            .keys = {infoOf(tool).key},
                            .run =
                                [tool](Editor& editor, const JsonReader&) {
                                    editor.tools.tool = tool;
                                    editor.tools.gesture.reset();
                                },
                            .isOn = [tool](const Editor& editor) { return editor.tools.tool == tool; }});
    }
    return commands;
}

} // namespace scarp
