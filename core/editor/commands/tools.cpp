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
    return {
        {.id = "tool.brush", .label = "Brush", .keys = {"B"}, .run = [](Editor& editor, const JsonReader&) { editor.tools.tool = Tool::Brush; },
         .isOn = [](const Editor& editor) { return editor.tools.tool == Tool::Brush; }},
        {.id = "tool.eraser", .label = "Eraser", .keys = {"E"}, .run = [](Editor& editor, const JsonReader&) { editor.tools.tool = Tool::Eraser; },
         .isOn = [](const Editor& editor) { return editor.tools.tool == Tool::Eraser; }},
{.id = "tool.larger", .label = "Larger brush", .keys = {"]"}, .run = largerBrush},
        {.id = "tool.smaller", .label = "Smaller brush", .keys = {"["}, .run = smallerBrush},
        {.id = "tool.cancel",
         .label = "Cancel the gesture",
         .keys = {"Esc"},
         .run = [](Editor& editor, const JsonReader&) { editor.tools.gesture.reset(); }},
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
}

} // namespace scarp
