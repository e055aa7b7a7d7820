#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/commands/objects/object_menu.h"
#include "core/editor/tools/pointer.h"
#include "core/formats/image/brush_tip.h"
#include "core/level/tile_map/tile_stamp.h"

#include <bit>
#include <utility>

namespace scarp {
namespace {

/// Steps grow with the brush, and a step down undoes a step up.
int brushStep(int size) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size / 4, 1))));
}

void stepSize(int& size, int max, bool larger) {
    size = std::clamp(larger ? size + brushStep(size) : size - brushStep(size - 1), 1, max);
}

void resizeBrush(Workspace& workspace, bool larger) {
    ToolState& tools = workspace.tools;
    if (tools.holdsToy) {
        stepSize(tools.blastRadius, ToolOptions::maxBlast, larger);
    } else if (tools.tool->resize != nullptr) {
        tools.tool->resize(tools, larger);
    } else if (activeTool(workspace).onTiles) {
        stepSize(tools.tileBrush, ToolOptions::maxTileBrush, larger);
    } else {
        stepSize(tools.brushSize, ToolOptions::maxBrush, larger);
    }
}

void useTip(Workspace& workspace, const JsonReader& arguments) {
    if (const Result<Mask> tip = loadTip(arguments["path"].text()); report(arguments, tip)) {
        workspace.tools.tip = std::make_shared<const Mask>(*tip);
        workspace.tools.squareBrush = false;
    }
}

void selectTool(Workspace& workspace, const Tool& tool) {
    workspace.tools.tool = &tool;
    workspace.tools.holdsToy = false;
    workspace.tools.gesture.reset();
    workspace.tools.pick.reset();
    if (tool.target == ToolTarget::Paint) {
        workspace.view().overlays.paint = true;
    }
    if (!tool.worksOnObjects()) {
        workspace.selection().objects.clear();
    }
}

void nextTile(Workspace& workspace, const JsonReader& /*arguments*/) {
    selectTool(workspace, toolNamed("tool.brush"));
    workspace.tools.pen.kind = TilePen::Kind::Material;
    workspace.tools.tile =
        static_cast<TileForm>((static_cast<std::size_t>(workspace.tools.tile) + 1) % tileSymbols.size());
}

const char* needsTilePen(const Workspace& workspace) {
    return activeTool(workspace).pen.kind == TilePen::Kind::Tiles ? nullptr : "no tile is picked";
}

const char* needsSomethingToTurn(const Workspace& workspace) {
    return workspace.tools.tool->turn != nullptr ? nullptr : needsTilePen(workspace);
}

Command turningPen(std::string_view id, std::string_view label, std::string_view key, Turn turn) {
    const auto turnPen = [turn](Workspace& workspace, const JsonReader&) {
        if (workspace.tools.tool->turn != nullptr) {
            workspace.tools.tool->turn(workspace.tools, turn);
            return;
        }
        std::shared_ptr<const TileStamp>& stamp = workspace.tools.pen.stamp;
        stamp = std::make_shared<const TileStamp>(turned(*stamp, turn));
    };
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{turnPen},
            .whyDisabled = needsSomethingToTurn};
}

void blastAtPointer(Workspace& workspace, const JsonReader& arguments) {
    const Point at = toPoint(toPixel(workspace.pointerOrCenter()));
    const Call call = {
        "blast",
        {{"at", Json::Array{at.x, at.y}}, {"radius", workspace.level().settings.pixelsPerMeter * 1.5}}};
    report(arguments, run(workspace, call));
}

void cancel(Workspace& workspace, const JsonReader& /*arguments*/) {
    if (!std::exchange(workspace.tools.pick, std::nullopt) &&
        !std::exchange(workspace.tools.gesture, std::nullopt)) {
        workspace.selection().ground.reset();
        workspace.selection().objects.clear();
    }
}

void dropBall(Workspace& workspace, const JsonReader& /*arguments*/) {
    const Camera& camera = workspace.view().camera;
    // Half a metre across, unless that would be too small to see.
    const double radius =
        std::max(workspace.level().settings.pixelsPerMeter / 4, std::min(5 / camera.zoom, 32.0));
    workspace.sandbox.dropBall(workspace.pointerOrCenter(), radius);
}

} // namespace

std::vector<Command> toolCommands() {
    std::vector<Command> commands = {
        {.id = "tool.larger",
         .label = "Larger brush",
         .keys = {"]"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) { resizeBrush(workspace, true); }}},
        {.id = "tool.smaller",
         .label = "Smaller brush",
         .keys = {"["},
         .handler = Action{[](Workspace& workspace, const JsonReader&) { resizeBrush(workspace, false); }}},
        {.id = "tool.tip",
         .label = "Use an image as the brush…",
         .parameters = {"path"},
         .handler = Action{useTip}},
        {.id = "tool.nextTile",
         .label = "Next block or slope",
         .keys = {"Z"},
         .handler = Action{nextTile},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return workspace.activeLayer().hasTiles() ? nullptr : "the layer has no tiles";
             }},
        turningPen("tool.flipX", "Flip the tiles or the stamp left to right", "Shift+X", Turn::FlipAcross),
        turningPen("tool.flipY", "Flip the tiles or the stamp upside down", "Shift+Y", Turn::FlipDown),
        turningPen("tool.rotate", "Rotate the tiles or the stamp", "Shift+Z", Turn::Clockwise),
        {.id = "tool.scatter",
         .label = "Scatter the picked tiles by their weights",
         .keys = {"Shift+S"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) {
             workspace.tools.pen.scatters = !workspace.tools.pen.scatters;
         }},
         .whyDisabled = needsTilePen,
         .isOn = [](const Workspace& workspace) { return workspace.tools.pen.scatters; }},
        {.id = "tool.blast",
         .label = "Blast at the cursor",
         .keys = {"X"},
         .handler = Action{blastAtPointer}},
        {.id = "tool.cancel",
         .label = "Cancel, or select nothing",
         .keys = {"Esc"},
         .handler = Action{cancel}},
        {.id = "tool.finish",
         .label = "End the polygon or path",
         .keys = {"Enter"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) { finishGesture(workspace); }},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return workspace.tools.gesture ? nullptr : "nothing is being drawn";
             }},
        {.id = "ball.drop",
         .label = "Drop a ball",
         .keys = {"D"},
         .handler = Action{dropBall},
         .whyDisabled = notInPlay},
        {.id = "ball.clear",
         .label = "Remove the balls",
         .keys = {"Shift+D"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) { workspace.sandbox.clearBalls(); }},
         .whyDisabled =
             [](const Workspace& workspace) {
                 return workspace.sandbox.balls().empty() ? "there are no balls" : nullptr;
             }},
    };
    for (const Tool& tool : toolTable()) {
        const auto select = [&tool](Workspace& workspace, const JsonReader&) { selectTool(workspace, tool); };
        const auto isSelected = [&tool](const Workspace& workspace) {
            return workspace.tools.tool == &tool && !workspace.tools.holdsToy;
        };
        commands.push_back({.id = tool.id,
                            .label = tool.name,
                            .keys = {tool.key},
                            .handler = Action{select},
                            .whyDisabled = tool.worksInPlay() ? nullptr : notInPlay,
                            .isOn = isSelected});
    }
    std::ranges::copy(objectMenuCommands(), std::back_inserter(commands));
    return commands;
}

} // namespace scarp
