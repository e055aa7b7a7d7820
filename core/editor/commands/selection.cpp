#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/level/edit.h"
#include "core/level/piece.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// Makes `selection` the editor's, in its new place, as one undo step.
void place(Editor& editor, const JsonReader& arguments, Selection selection, const char* label) {
    if (const Result<Level> level = selection.placed(); report(arguments, level) && arguments.status()) {
        editor.document.history.commit(label, *level);
        selection.with = *level;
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
    Mask tight(bounds.left, bounds.width());
    for (int x = bounds.left; x < bounds.right; ++x) {
        mask.forEachSpan(x, bounds.top, bounds.bottom, [&](int begin, int end) {
            tight.add({bounds.top + begin, bounds.top + end});
        });
        tight.endColumn();
    }
    return tight;
}

void select(Editor& editor, const JsonReader& arguments) {
    const Level& level = editor.level();
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const Mask mask = groundUnder(readMask(level, layers[0], arguments), level, layers);
    if (!arguments.status()) {
        return;
    }
    editor.selection.reset();
    if (!mask.bounds().empty()) {
        Level without = level;
        for (const std::size_t layer : layers) {
            editTerrain(without, layer, mask, Ink::erase());
        }
        editor.selection = {std::make_shared<const Piece>(copyPiece(level, layers, mask)),
                            mask.bounds().origin(), layers, without, level};
    }
}

void move(Editor& editor, const JsonReader& arguments) {
    Selection selection = *editor.selection;
    const Point to = toPoint(selection.at) + arguments["by"].point(anywhere);
    selection.at = toPixel(
        {std::clamp(to.x, anywhere.low, anywhere.high), std::clamp(to.y, anywhere.low, anywhere.high)});
    place(editor, arguments, std::move(selection), "Move");
}

void copy(Editor& editor, const JsonReader& /*arguments*/) {
    editor.clipboard = editor.selection->piece;
}

void remove(Editor& editor, const JsonReader& /*arguments*/) {
    editor.document.history.commit("Delete", editor.selection->without);
    editor.selection.reset();
}

void cut(Editor& editor, const JsonReader& /*arguments*/) {
    editor.clipboard = editor.selection->piece;
    editor.document.history.commit("Cut", editor.selection->without);
    editor.selection.reset();
}

void paste(Editor& editor, const JsonReader& arguments) {
    const Level& level = editor.level();
    const Json active = Json::Object{{"layer", editor.activeLayer().id}};
    const JsonReader fallback(active);
    const std::vector<std::size_t> layers =
        readTargets(level, arguments["layer"].present() ? arguments : fallback);
    report(arguments, fallback.status());

    const Point middle = editor.tools.pointer.value_or(editor.camera.toLevel(editor.camera.screenCenter()));
    const Point corner = arguments["at"].present() ? arguments["at"].point(anywhere)
                                                   : middle - toPoint(editor.clipboard->size()) / 2;
    place(editor, arguments, {editor.clipboard, toPixel(corner), layers, level, level}, "Paste");
    if (arguments.status() && editor.tools.tool != Tool::Stamp) {
        editor.tools.tool = Tool::Select; // so that a drag moves the piece rather than draws on it
    }
}

void copyImage(Editor& editor, const JsonReader& arguments) {
    if (const Result<Opened> opened = openLevel(arguments["path"].text()); report(arguments, opened)) {
        Level level = opened->level;
        level.layers = {level.layers[findLayer(level, "terrain").value_or(level.layers.size() - 1)]};
        editor.clipboard = std::make_shared<const Piece>(std::move(level));
        editor.tools.tool = Tool::Stamp;
    }
}

const char* needsSelection(const Editor& editor) {
    return editor.selection ? nullptr : "nothing is selected";
}

const char* needsClipboard(const Editor& editor) {
    return editor.clipboard ? nullptr : "nothing has been copied";
}

Command onSelection(std::string_view id, std::string_view label, std::string_view key,
                    std::function<void(Editor&, const JsonReader&)> run) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .run = std::move(run),
            .runsInScripts = true,
            .obstacle = needsSelection};
}

/// About the middle of the piece.
Command turning(std::string_view id, const char* label, std::string_view key, Turn turn) {
    return onSelection(id, label, key, [label, turn](Editor& editor, const JsonReader& arguments) {
        Selection selection = *editor.selection;
        const Pixel before = selection.piece->size();
        selection.piece = std::make_shared<const Piece>(turned(selection.piece->level, turn));
        const Pixel shrunk = before - selection.piece->size();
        selection.at = selection.at + Pixel{shrunk.x / 2, shrunk.y / 2};
        place(editor, arguments, std::move(selection), label);
    });
}

} // namespace

std::vector<Command> selectionCommands() {
    return {
        {.id = "select",
         .label = "Select",
         .parameters = {"layer", "shape"},
         .run = select,
         .runsInScripts = true},
        {.id = "selection.move",
         .label = "Move",
         .parameters = {"by"},
         .run = move,
         .runsInScripts = true,
         .obstacle = needsSelection},
        onSelection("selection.none", "Select nothing", "Ctrl+D",
                    [](Editor& editor, const JsonReader&) { editor.selection.reset(); }),
        onSelection("selection.delete", "Delete", "Delete", remove),
        onSelection("cut", "Cut", "Ctrl+X", cut),
        onSelection("copy", "Copy", "Ctrl+C", copy),
        {.id = "paste",
         .label = "Paste",
         .keys = {"Ctrl+V"},
         .parameters = {"layer", "at"},
         .run = paste,
         .runsInScripts = true,
         .obstacle = needsClipboard},
        {.id = "copyImage",
         .label = "Stamp an image…",
         .parameters = {"path"},
         .run = copyImage,
         .runsInScripts = true},
        turning("selection.flipX", "Flip left to right", "Shift+H", Turn::FlipAcross),
        turning("selection.flipY", "Flip upside down", "Shift+V", Turn::FlipDown),
        turning("selection.rotate", "Rotate clockwise", "Shift+R", Turn::Clockwise),
    };
}

} // namespace scarp
