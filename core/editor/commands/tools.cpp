#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/tools/pointer.h"

#include <bit>
#include <utility>

namespace scarp {
namespace {

/// Steps grow with the brush, and a step down undoes a step up.
int brushStep(int size) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size / 4, 1))));
}

void resizeBrush(Editor& editor, bool larger) {
    const bool onTiles = editor.toolOptions().onTiles;
    ToolState& tools = editor.tools;
    int& size = tools.holdsToy ? tools.blastRadius : (onTiles ? tools.tileBrush : tools.brushSize);
    size = std::clamp(larger ? size + brushStep(size) : size - brushStep(size - 1), 1,
                      tools.holdsToy ? ToolState::maxBlast
                                     : (onTiles ? ToolState::maxTileBrush : ToolState::maxBrush));
}

void useTip(Editor& editor, const JsonReader& arguments) {
    if (const Result<Mask> tip = loadTip(arguments["path"].text()); report(arguments, tip)) {
        editor.tools.tip = std::make_shared<const Mask>(*tip);
        editor.tools.squareBrush = false;
    }
}

void selectTool(Editor& editor, Tool tool) {
    editor.tools.tool = tool;
    editor.overlays.paint = editor.overlays.paint || tool == Tool::Paint;
    editor.tools.holdsToy = false;
    editor.tools.gesture.reset();
    if (!worksOnObjects(tool)) {
        editor.tools.objects.clear();
    }
}

void nextTile(Editor& editor, const JsonReader& /*arguments*/) {
    selectTool(editor, Tool::Brush);
    editor.tools.tile =
        static_cast<TileForm>((static_cast<std::size_t>(editor.tools.tile) + 1) % tileSymbols.size());
}

void blastAtPointer(Editor& editor, const JsonReader& arguments) {
    const Point at = toPoint(toPixel(editor.pointerOrCenter()));
    const Call call = {
        "blast", {{"at", Json::Array{at.x, at.y}}, {"radius", editor.level().settings.pixelsPerMeter * 1.5}}};
    report(arguments, run(editor, call));
}

void cancel(Editor& editor, const JsonReader& /*arguments*/) {
    if (!std::exchange(editor.tools.gesture, std::nullopt)) {
        editor.selection.reset();
        editor.tools.objects.clear();
    }
}

void dropBall(Editor& editor, const JsonReader& /*arguments*/) {
    const Camera& camera = editor.camera;
    // Half a metre across, unless that would be too small to see.
    const double radius =
        std::max(editor.level().settings.pixelsPerMeter / 4, std::min(5 / camera.zoom, 32.0));
    editor.sandbox.dropBall(editor.pointerOrCenter(), radius);
}

} // namespace

std::vector<Command> toolCommands() {
    std::vector<Command> commands = {
        {.id = "tool.larger",
         .label = "Larger brush",
         .keys = {"]"},
         .handler = Action{[](Editor& editor, const JsonReader&) { resizeBrush(editor, true); }}},
        {.id = "tool.smaller",
         .label = "Smaller brush",
         .keys = {"["},
         .handler = Action{[](Editor& editor, const JsonReader&) { resizeBrush(editor, false); }}},
        {.id = "tool.tip",
         .label = "Use an image as the brush…",
         .parameters = {"path"},
         .handler = Action{useTip}},
        {.id = "tool.nextTile",
         .label = "Next block or slope",
         .keys = {"Z"},
         .handler = Action{nextTile},
         .whyDisabled =
             [](const Editor& editor) {
                 return editor.activeLayer().hasTiles() ? nullptr : "the layer has no tiles";
             }},
        {.id = "tool.blast",
         .label = "Blast at the cursor",
         .keys = {"X"},
         .handler = Action{blastAtPointer}},
        {.id = "tool.cancel",
         .label = "Cancel, or select nothing",
         .keys = {"Esc"},
         .handler = Action{cancel}},
        {.id = "tool.finish",
         .label = "Close the polygon",
         .keys = {"Enter"},
         .handler = Action{[](Editor& editor, const JsonReader&) { finishGesture(editor); }},
         .whyDisabled =
             [](const Editor& editor) { return editor.tools.gesture ? nullptr : "nothing is being drawn"; }},
        {.id = "ball.drop",
         .label = "Drop a ball",
         .keys = {"D"},
         .handler = Action{dropBall},
         .whyDisabled = notInPlay},
        {.id = "ball.clear",
         .label = "Remove the balls",
         .keys = {"Shift+D"},
         .handler = Action{[](Editor& editor, const JsonReader&) { editor.sandbox.clearBalls(); }},
         .whyDisabled =
             [](const Editor& editor) {
                 return editor.sandbox.balls().empty() ? "there are no balls" : nullptr;
             }},
    };
    for (std::size_t i = 0; i < toolTable.size(); ++i) {
        const auto tool = static_cast<Tool>(i);
        commands.push_back(
            {.id = infoOf(tool).command,
             .label = infoOf(tool).name,
             .keys = {infoOf(tool).key},
             .handler = Action{[tool](Editor& editor, const JsonReader&) { selectTool(editor, tool); }},
             .whyDisabled = worksInPlay(tool) ? nullptr : notInPlay,
             .isOn = [tool](const Editor& editor) {
                 return editor.tools.tool == tool && !editor.tools.holdsToy;
             }});
    }
    return commands;
}

} // namespace scarp
