#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/tools/object_tools.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/cutout.h"
#include "core/level/edit/edit.h"
#include "core/level/objects/references.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// Makes `selection` the editor's, in its new place, as one undo step.
void place(Editor& editor, const JsonReader& arguments, Selection selection, const char* label) {
    selection.at = selection.aligned(selection.at);
    if (const Result<Level> level = selection.placed(); report(arguments, level) && arguments.status()) {
        editor.history().commit(label, *level);
        selection.with = *level;
        editor.tools.objects.clear();
        editor.selection = std::move(selection);
    }
}

/// The part of `mask` in the smallest rectangle round the ground under it, on any of the layers.
Mask groundUnder(const Mask& mask, const Level& level, std::span<const std::size_t> layers) {
    PixelRect bounds;
    for (const std::size_t layer : layers) {
        bounds =
            enclosing(bounds, clipToGround(mask, level.layers[layer].chunks, level.layout, true).bounds());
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

void selectGround(Editor& editor, const JsonReader& arguments) {
    const Level& level = editor.level();
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    // A linked tile layer decides too, so that its tiles come whole.
    const TileGrid grid = gridOf(level, level.layers[layers.back()]);

    const Mask mask = groundUnder(grid.snapped(readMask(level, layers[0], arguments)), level, layers);
    if (!arguments.status()) {
        return;
    }
    editor.selection.reset();
    if (!mask.bounds().empty()) {
        Level without = level;
        for (const std::size_t layer : layers) {
            editTerrain(without, layer, mask, Ink::erase());
        }
        editor.selection = {std::make_shared<const Cutout>(copyCutout(level, layers, mask)),
                            mask.bounds().origin(), layers, without, level};
    }
}

void moveSelection(Editor& editor, const JsonReader& arguments) {
    Selection selection = *editor.selection;
    const Point to = toPoint(selection.at) + arguments["by"].point(anywhere);
    selection.at = toPixel(
        {std::clamp(to.x, anywhere.low, anywhere.high), std::clamp(to.y, anywhere.low, anywhere.high)});
    place(editor, arguments, std::move(selection), "Move");
}

void copy(Editor& editor, const JsonReader& /*arguments*/) {
    editor.copiedObjects.clear();
    if (editor.selection) {
        editor.clipboard = editor.selection->cutout;
        return;
    }
    for (const std::size_t index : editor.selectedObjects()) {
        editor.copiedObjects.push_back(editor.level().objects[index]);
    }
}

void discard(Editor& editor, const JsonReader& arguments, const char* label) {
    if (editor.selection) {
        editor.history().commit(label, editor.selection->without);
        editor.selection.reset();
    } else {
        const Call call = {"object.delete", {{"object", selectedIds(editor)}}};
        report(arguments, run(editor, call));
    }
}

void deleteSelection(Editor& editor, const JsonReader& arguments) {
    discard(editor, arguments, "Delete");
}

void cut(Editor& editor, const JsonReader& arguments) {
    copy(editor, arguments);
    discard(editor, arguments, "Cut");
}

void pasteObjects(Editor& editor, const JsonReader& arguments) {
    Level level = editor.level();
    const std::size_t first = level.objects.size();
    const Point offset = toPoint(toPixel(editor.pointerOrCenter() - centerOf(editor.copiedObjects)));
    if (report(arguments, addCopies(level, editor.copiedObjects, offset))) {
        editor.history().commit("Paste", std::move(level));
        editor.tools.tool = Tool::Arrange;
        selectObjectsFrom(editor, first);
    }
}

void duplicateSelection(Editor& editor, const JsonReader& arguments) {
    const std::size_t first = editor.level().objects.size();
    const int step = editor.tools.grid;
    const Call call = {"object.duplicate",
                       {{"object", selectedIds(editor)}, {"by", toJson(Pixel{step, step})}}};
    if (report(arguments, run(editor, call))) {
        selectObjectsFrom(editor, first);
    }
}

void selectAll(Editor& editor, const JsonReader& arguments) {
    if (worksOnObjects(editor.tools.tool)) {
        selectObjectsFrom(editor, 0);
        return;
    }
    const Layout& layout = editor.level().layout;
    const ObjectShape all = Rectangle{{}, 1.0 * layout.width, 1.0 * layout.height};
    const Call call = {"select", {{"layer", editor.activeLayer().id}, {"shape", toJson(all)}}};
    if (report(arguments, run(editor, call))) {
        editor.tools.tool = Tool::Select;
    }
}

void paste(Editor& editor, const JsonReader& arguments) {
    if (!editor.clipboard || (!editor.copiedObjects.empty() && !arguments["layer"].present())) {
        pasteObjects(editor, arguments);
        return;
    }
    const Level& level = editor.level();
    const Json active = Json::Object{{"layer", editor.activeLayer().id}};
    const JsonReader fallback(active);
    const std::vector<std::size_t> layers =
        readTargets(level, arguments["layer"].present() ? arguments : fallback);
    report(arguments, fallback.status());

    const Point middle = editor.pointerOrCenter() - editor.toolOffset();
    const Point corner = arguments["at"].present() ? arguments["at"].point(anywhere)
                                                   : middle - toPoint(editor.clipboard->size()) / 2;
    place(editor, arguments, {editor.clipboard, toPixel(corner), layers, level, level}, "Paste");
    if (arguments.status() && editor.tools.tool != Tool::Stamp) {
        editor.tools.tool = Tool::Select; // so that a drag moves the cutout rather than draws on it
    }
}

void copyImage(Editor& editor, const JsonReader& arguments) {
    if (const Result<OpenedLevel> opened = openLevel(arguments["path"].text()); report(arguments, opened)) {
        Level level = opened->level;
        level.layers = {level.layers[findLayer(level, "terrain").value_or(level.layers.size() - 1)]};
        level.objects = {};
        editor.clipboard = std::make_shared<const Cutout>(std::move(level));
        editor.copiedObjects.clear();
        editor.tools.tool = Tool::Stamp;
    }
}

const char* needsSelection(const Editor& editor) {
    return editor.selection ? nullptr : "nothing is selected";
}

const char* needsObjects(const Editor& editor) {
    return editor.selectedObjects().empty() ? "no object is chosen" : notInLivePlay(editor);
}

const char* needsEither(const Editor& editor) {
    return editor.selectedObjects().empty() && !editor.selection ? needsSelection(editor)
                                                                 : notInLivePlay(editor);
}

const char* needsClipboard(const Editor& editor) {
    return editor.clipboard || !editor.copiedObjects.empty() ? notInLivePlay(editor)
                                                             : "nothing has been copied";
}

Command onSelection(std::string_view id, std::string_view label, std::string_view key,
                    std::function<void(Editor&, const JsonReader&)> run) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{std::move(run)},
            .runsInScripts = true,
            .whyDisabled = needsEither};
}

/// By a pixel, or by a cell where things keep to a grid.
Command nudging(std::string_view id, std::string_view label, std::string_view key, Point direction) {
    const auto nudge = [direction](Editor& editor, const JsonReader& arguments) {
        const ToolOptions options = editor.toolOptions();
        const Json by = toJson(direction * (options.snap ? options.grid : 1));
        Call call = {editor.selection ? "selection.move" : "object.move"};
        if (!editor.selection) {
            call.arguments.push_back({"object", selectedIds(editor)});
        }
        call.arguments.push_back({"by", by});
        report(arguments, run(editor, call));
    };
    return {.id = id, .label = label, .keys = {key}, .handler = Action{nudge}, .whyDisabled = needsEither};
}

/// About the middle of the cutout.
Command turning(std::string_view id, const char* label, std::string_view key, Turn turn) {
    return onSelection(id, label, key, [label, turn](Editor& editor, const JsonReader& arguments) {
        if (!editor.selection) {
            const Call call = {"object.turn", {{"object", selectedIds(editor)}, {"turn", toJson(turn)}}};
            report(arguments, run(editor, call));
            return;
        }
        Selection selection = *editor.selection;
        const Pixel before = selection.cutout->size();
        selection.cutout = std::make_shared<const Cutout>(turned(selection.cutout->level, turn));
        const Pixel shrunk = before - selection.cutout->size();
        int step = 1; // rounding towards zero makes two quarter turns cancel
        for (const std::size_t layer : selection.layers) {
            step = std::max(step, gridOf(editor.level(), editor.level().layers[layer]).cell);
        }
        selection.at = selection.at + Pixel{shrunk.x / 2 / step * step, shrunk.y / 2 / step * step};
        place(editor, arguments, std::move(selection), label);
    });
}

} // namespace

std::vector<Command> selectionCommands() {
    return {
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
        onSelection("selection.none", "Select nothing", "Ctrl+D",
                    [](Editor& editor, const JsonReader&) {
                        editor.selection.reset();
                        editor.tools.objects.clear();
                    }),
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
        onSelection("selection.delete", "Delete", "Delete", deleteSelection),
        onSelection("cut", "Cut", "Ctrl+X", cut),
        onSelection("copy", "Copy", "Ctrl+C", copy),
        {.id = "paste",
         .label = "Paste",
         .keys = {"Ctrl+V"},
         .parameters = {"layer", "at"},
         .handler = Action{paste},
         .runsInScripts = true,
         .whyDisabled = needsClipboard},
        {.id = "copyImage",
         .label = "Stamp an image…",
         .parameters = {"path"},
         .handler = Action{copyImage},
         .runsInScripts = true,
         .whyDisabled = notInLivePlay},
        turning("selection.flipX", "Flip left to right", "Shift+H", Turn::FlipAcross),
        turning("selection.flipY", "Flip upside down", "Shift+V", Turn::FlipDown),
        turning("selection.rotate", "Rotate clockwise", "Shift+R", Turn::Clockwise),
    };
}

} // namespace scarp
