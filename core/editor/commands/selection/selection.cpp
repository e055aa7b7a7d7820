#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/commands/selection/selection_commands.h"
#include "core/editor/document/cutout_pose.h"
#include "core/editor/document/rooted_objects.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/objects/selected_objects.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/cutout.h"
#include "core/level/edit/edit.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_cutout.h"
#include "core/level/tile_map/map_edit.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// The part of `mask` in the smallest rectangle round the ground under it, on any of the layers.
Mask groundUnder(const Mask& mask, const Level& level, std::span<const std::size_t> layers) {
    PixelRect bounds;
    for (const std::size_t layer : layers) {
        const Layer& each = level.layers[layer];
        if (const TileGrid grid = gridOf(level, each); each.map) { // not all tiles have ground
            bounds = enclosing(
                bounds,
                grid.pixelsOf(cellsForMode(*each.map, grid.cellsUnder(mask), FillMode::Over)).bounds());
        } else {
            bounds = enclosing(bounds, clipToGround(mask, each.chunks, level.layout, true).bounds());
        }
    }
    for (const std::size_t layer : layers) {
        const TileGrid grid = gridOf(level, level.layers[layer]);
        bounds = grid.areaOf(grid.touching(bounds));
    }
    bounds = intersection(bounds, mask.bounds());
    return maskOver(bounds.left, bounds.right, [&](Mask& tight, int x) {
        mask.forEachSpan(x, bounds.top, bounds.bottom, [&](int begin, int end) {
            tight.add({bounds.top + begin, bounds.top + end});
        });
    });
}

void selectGround(Workspace& workspace, const JsonReader& arguments) {
    const Level& level = workspace.level();
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    // A linked tile layer decides too, so that its tiles come whole.
    const TileGrid grid = gridOf(level, level.layers[layers.back()]);

    const Mask mask = groundUnder(grid.snapped(readMask(level, layers[0], arguments)), level, layers);
    if (!arguments.status()) {
        return;
    }
    workspace.selection().ground.reset();
    if (!mask.bounds().empty()) {
        Level without = level;
        for (const std::size_t layer : layers) {
            editTerrain(without, layer, mask, Ink::erase());
        }
        const auto cutout = std::make_shared<Cutout>(copyCutout(level, layers, mask));
        if (!workspace.play) {
            cutout->rooted = liftRooted(level, without, mask.bounds().origin());
        }
        workspace.selection().ground = {cutout, mask.bounds().origin(), layers, without, level, true};
    }
}

void moveSelection(Workspace& workspace, const JsonReader& arguments) {
    GroundSelection selection = *workspace.selection().ground;
    const Point to = toPoint(selection.at) + arguments["by"].point(anywhere);
    selection.at = toPixel(
        {std::clamp(to.x, anywhere.low, anywhere.high), std::clamp(to.y, anywhere.low, anywhere.high)});
    placeSelection(workspace, arguments, std::move(selection), "Move");
}

void deleteSelection(Workspace& workspace, const JsonReader& arguments) {
    discardSelection(workspace, arguments, "Delete");
}

void duplicateSelection(Workspace& workspace, const JsonReader& arguments) {
    const Level& level = workspace.level();
    const int step = workspace.tools.grid;
    addAndSelect(workspace, arguments, level, copiesOf(level, workspace.selection().indicesIn(level)),
                 toPoint({step, step}), "Duplicate objects");
}

void selectAll(Workspace& workspace, const JsonReader& arguments) {
    if (workspace.tools.tool->worksOnObjects()) {
        const Level& level = workspace.level();
        workspace.selection() = {};
        workspace.view().overlays.objects = true;
        const auto select = [&](const auto& item) {
            if (item.visible && !item.locked) {
                workspace.selection().objects.insert(item.id);
            }
        };
        std::ranges::for_each(level.objects, select);
        std::ranges::for_each(level.paths, select);
        return;
    }
    const Layout& layout = workspace.level().layout;
    const ObjectShape all = Rectangle{{}, 1.0 * layout.width, 1.0 * layout.height};
    const Call call = {"select", {{"layer", workspace.activeLayer().id}, {"shape", toJson(all)}}};
    if (report(arguments, run(workspace, call))) {
        workspace.tools.tool = &toolNamed("tool.select");
    }
}

const char* needsSelection(const Workspace& workspace) {
    return workspace.selection().ground ? nullptr : "nothing is selected";
}

const char* needsObjects(const Workspace& workspace) {
    return !workspace.selection().hasObjectsIn(workspace.level()) ? "no object is selected"
                                                                  : notInLivePlay(workspace);
}

const char* needsAnything(const Workspace& workspace) {
    return selectedOf(workspace)->joints.empty() ? needsEither(workspace) : notInLivePlay(workspace);
}

/// By a pixel, or by a cell where things keep to a grid.
Command nudging(std::string_view id, std::string_view label, std::string_view key, Point direction) {
    const auto nudge = [direction](Workspace& workspace, const JsonReader& arguments) {
        const ActiveTool options = activeTool(workspace);
        const Json by = toJson(direction * (options.snap ? options.grid : 1));
        Call call = {workspace.selection().ground ? "selection.move" : "object.move"};
        if (!workspace.selection().ground) {
            call.arguments.push_back({"object", selectedIds(workspace)});
        }
        call.arguments.push_back({"by", by});
        report(arguments, run(workspace, call));
    };
    return {.id = id, .label = label, .keys = {key}, .handler = Action{nudge}, .whyDisabled = needsEither};
}

/// About the middle of the cutout.
Command turning(std::string_view id, const char* label, std::string_view key, Turn turn) {
    return onSelection(id, label, key, [label, turn](Workspace& workspace, const JsonReader& arguments) {
        if (!workspace.selection().ground) {
            const Call call = {"object.turn", {{"object", selectedIds(workspace)}, {"turn", toJson(turn)}}};
            report(arguments, run(workspace, call));
            return;
        }
        GroundSelection selection = *workspace.selection().ground;
        const Pixel before = selection.cutout->size();
        selection.cutout = std::make_shared<const Cutout>(turned(*selection.cutout, std::array{turn}));
        const Pixel shrunk = before - selection.cutout->size();
        int step = 1; // rounding towards zero makes two quarter turns cancel
        for (const std::size_t layer : selection.layers) {
            step = std::max(step, gridOf(workspace.level(), workspace.level().layers[layer]).cell);
        }
        selection.at = selection.at + Pixel{shrunk.x / 2 / step * step, shrunk.y / 2 / step * step};
        placeSelection(workspace, arguments, std::move(selection), label);
    });
}

} // namespace

void placeSelection(Workspace& workspace, const JsonReader& arguments, GroundSelection selection,
                    const char* label) {
    selection.at = selection.aligned(selection.at);
    if (const Result<Level> level = selection.placed(); report(arguments, level) && arguments.status()) {
        if (std::string loss = describeUprooted(workspace.level(), *level); !loss.empty()) {
            workspace.notify(std::move(loss));
        }
        workspace.history().commit(label, *level);
        selection.with = *level;
        workspace.selection().objects.clear();
        workspace.selection().ground = std::move(selection);
    }
}

void discardSelection(Workspace& workspace, const JsonReader& arguments, const char* label) {
    if (const std::optional<GroundSelection>& ground = workspace.selection().ground) {
        Level level = ground->without;
        removeLifted(level, *ground);
        workspace.history().commit(label, std::move(level));
        workspace.selection().ground.reset();
    } else if (workspace.selection().hasObjectsIn(workspace.level())) {
        report(arguments, run(workspace, {"object.delete", {{"object", selectedIds(workspace)}}}));
    } else {
        report(arguments, run(workspace, {"joint.delete", {{"joint", selectedJointIds(workspace)}}}));
    }
}

void addAndSelect(Workspace& workspace, const JsonReader& arguments, Level level, ObjectSet copies,
                  Point offset, const char* label) {
    if (const auto ids = addCopies(level, std::move(copies), offset); report(arguments, ids)) {
        workspace.history().commit(label, std::move(level));
        workspace.selection() = {std::nullopt, {ids->begin(), ids->end()}};
        workspace.view().overlays.objects = true;
    }
}

const char* needsEither(const Workspace& workspace) {
    return !workspace.selection().hasObjectsIn(workspace.level()) && !workspace.selection().ground
               ? needsSelection(workspace)
               : notInLivePlay(workspace);
}

Command onSelection(std::string_view id, std::string_view label, std::string_view key,
                    std::function<void(Workspace&, const JsonReader&)> run,
                    const char* (*whyDisabled)(const Workspace&)) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{std::move(run)},
            .runsInScripts = true,
            .whyDisabled = whyDisabled};
}

std::vector<Command> selectionCommands() {
    std::vector<Command> all = {
        {.id = "select",
         .label = "Select",
         .parameters = {"layer", "shape"},
         .handler = Action{selectGround},
         .runsInScripts = true},
        {.id = "selection.move",
         .label = "Move",
         .parameters = {"by"},
         .handler = Action{moveSelection},
         .runsInScripts = true,
         .whyDisabled = needsSelection},
        onSelection(
            "selection.none", "Select nothing", "Ctrl+D",
            [](Workspace& workspace, const JsonReader&) {
                workspace.selection().ground.reset();
                workspace.selection().objects.clear();
            },
            needsAnything),
        {.id = "selection.all",
         .label = "Select all",
         .keys = {"Ctrl+A"},
         .handler = Action{selectAll},
         .whyDisabled = notInPlay},
        {.id = "selection.duplicate",
         .label = "Duplicate objects",
         .keys = {"Ctrl+J"},
         .handler = Action{duplicateSelection},
         .whyDisabled = needsObjects},
        nudging("selection.left", "Nudge left", "Left", {-1, 0}),
        nudging("selection.right", "Nudge right", "Right", {1, 0}),
        nudging("selection.up", "Nudge up", "Up", {0, -1}),
        nudging("selection.down", "Nudge down", "Down", {0, 1}),
        onSelection("selection.delete", "Delete", "Delete", deleteSelection, needsAnything),
    };
    std::ranges::move(clipboardCommands(), std::back_inserter(all));
    all.insert(all.end(), {
                              turning("selection.flipX", "Flip left to right", "Shift+H", Turn::FlipAcross),
                              turning("selection.flipY", "Flip upside down", "Shift+V", Turn::FlipDown),
                              turning("selection.rotate", "Rotate clockwise", "Shift+R", Turn::Clockwise),
                          });
    return all;
}

} // namespace scarp
