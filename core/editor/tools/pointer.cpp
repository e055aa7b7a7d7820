#include "core/editor/tools/pointer.h"

#include "core/editor/command.h"
#include "core/editor/play/play_session.h"
#include "core/editor/tools/cutout_tools.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/object_tools.h"
#include "core/io/json/json_fields.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {
namespace {

/// A brush only changes the chunks that its newest moves pass. Those are computed from the level before the
/// gesture, with the whole stroke, so the draft is exactly what the finished command will give.
Result<> patchDraft(const Level& base, Gesture& gesture, Call call) {
    const Layout& layout = base.layout;
    // A tile goes by its middle, which may be in the next chunk.
    int cell = 0;
    for (const Layer& layer : base.layers) {
        cell = layer.hasTiles() ? std::max(cell, layer.cell) : cell;
    }
    PixelRect swept;
    for (const Point point :
         std::span(gesture.points).subspan(std::max<std::size_t>(gesture.drafted, 1) - 1)) {
        swept = enclosing(swept, rectOf(toPixel(point)).grown(gesture.options.brushSize / 2 + 2 + cell));
    }
    const ChunkRect chunks = layout.chunksTouching(swept);
    if (chunks.empty()) {
        return {};
    }
    const PixelRect within = intersection(
        enclosing(layout.squareOf(chunks.origin()), layout.squareOf({chunks.right - 1, chunks.bottom - 1}))
            .grown(2 * cell),
        layout.bounds());

    call.arguments.push_back({"within", toJson(within)});
    Level patch = base;
    SCARP_TRY(applyEdit(patch, call));

    const auto take = [&](auto& into, const auto& from) {
        into =
            into.updated(chunks, [&](ChunkCoord at, const auto*) { return std::optional(from.share(at)); });
    };
    for (std::size_t i = 0; i < base.layers.size(); ++i) {
        take(gesture.draft.layers[i].chunks, patch.layers[i].chunks);
        take(gesture.draft.layers[i].paint, patch.layers[i].paint);
    }
    return {};
}

bool worksOnCutout(Tool tool) {
    return tool == Tool::Select || tool == Tool::Stamp;
}

void begin(Editor& editor, Point at, bool secondary) {
    const Layer& layer = editor.activeLayer();
    if (!layer.visible && !findLinked(editor.level(), layer)) {
        editor.notify(fmt::format("{} is hidden. Show it to draw on it.", layer.name));
        return;
    }
    if (editor.tools.tool == Tool::Stamp && !editor.clipboard) {
        editor.notify("Choose an image to stamp, or copy some ground first.");
        return;
    }
    editor.stress.reset();
    ToolState& tools = editor.tools;
    Gesture gesture = {editor.toolOptions(), {}, editor.level()};
    gesture.options.mode = secondary || tools.tool == Tool::Eraser ? BuildMode::Erase : tools.mode;
    gesture.options.tint.mode = secondary ? TintMode::Remove : tools.tint.mode;
    if (tools.constrained && tools.lastPoint && drawsStroke(tools.tool)) {
        gesture.points.push_back(placePoint(gesture.options, *tools.lastPoint));
    }
    if (tools.tool == Tool::Select && editor.selection && editor.selection->bounds().contains(toPixel(at))) {
        gesture.dragsSelection = true;
        gesture.options.selectBy = SelectBy::Rectangle; // which has a start and an end, as a drag does
    }
    gesture.points.push_back(placePoint(gesture.options, at));
    if (const Tool tool = shapeToolOf(gesture.options); !isFreehand(tool) && tool != Tool::Fill) {
        gesture.points.push_back(gesture.points.back()); // the end that follows the pointer
    }
    tools.gesture = std::move(gesture);
}

/// Working on ground that belongs to another layer is an easy slip, and looks like a fault.
void explainNoChange(Editor& editor, const Gesture& gesture) {
    const Level& level = editor.level();
    const auto isPassed = [&](const Layer& layer) {
        return layer.visible && !layer.locked &&
               std::any_of(gesture.points.begin(), gesture.points.end(), [&](Point point) {
                   return materialAt(layer.chunks, level.layout, toPixel(point)).has_value();
               });
    };
    const auto passed = std::find_if(level.layers.begin(), level.layers.end(), isPassed);
    if (passed != level.layers.end() && !isPassed(editor.activeLayer())) {
        editor.notify(fmt::format("That ground is on {}, and you are working on {}.", passed->name,
                                  editor.activeLayer().name));
    }
}

void addCorner(Editor& editor) {
    std::vector<Point>& points = editor.tools.gesture->points;
    const bool repeats = points.back() == points[points.size() - 2];
    if (points.size() > 3 && (repeats || length(points.back() - points[0]) < 8 * editor.screenPixel())) {
        finishGesture(editor);
    } else if (!repeats) {
        points.push_back(points.back());
    }
}

void useToy(Editor& editor, Point at, Toy toy) {
    Call call = {"play.use",
                 {{"toy", toJson(toy)}, {"at", toJson(toPixel(at))}, {"radius", editor.tools.blastRadius}}};
    if (toy == Toy::Gun) {
        call.arguments.push_back({"layer", editor.activeLayer().id});
        call.arguments.push_back({"material", editor.activeMaterial().id});
    }
    runOrNotify(editor, call);
}

/// The level moves on under a gesture in play, so there is no draft: a brush makes an edit of each stretch.
void brushInPlay(Editor& editor) {
    Gesture& gesture = *editor.tools.gesture;
    if (drawsStroke(gesture.options.tool)) {
        const Call call = *callOf(gesture);
        gesture.points = {gesture.points.back()};
        gesture.drafted = 1;
        if (!runOrNotify(editor, call)) {
            editor.tools.gesture.reset();
        }
    }
}

} // namespace

void pressPointer(Editor& editor, Point at, bool secondary) {
    commitAdjustment(editor);
    movePointer(editor, at);
    if (editor.play && !editor.isPlayingLive()) {
        return;
    }
    if (editor.tools.holdsToy) {
        useToy(editor, at, secondary ? Toy::Drag : editor.tools.toy);
    } else if (editor.tools.gesture) {
        if (shapeToolOf(editor.tools.gesture->options) == Tool::Polygon) {
            addCorner(editor);
        }
    } else if (editor.tools.tool == Tool::Picker) {
        pickAt(editor, at);
    } else if (worksOnObjects(editor.tools.tool)) {
        pressOnObjects(editor, at, secondary);
    } else if (!secondary || editor.tools.tool != Tool::Stamp) {
        begin(editor, at - editor.toolOffset(), secondary);
    }
}

void movePointer(Editor& editor, Point at) {
    ToolState& tools = editor.tools;
    tools.pointer = at;
    if (editor.isPlayingLive() && editor.play->toys.held() &&
        editor.play->toys.held()->at != toPoint(toPixel(at))) {
        runOrNotify(editor, {"play.aim", {{"at", toJson(toPixel(at))}}});
    }
    if (!tools.gesture || shapeToolOf(tools.gesture->options) == Tool::Fill) {
        return;
    }
    Gesture& gesture = *tools.gesture;
    std::vector<Point>& points = gesture.points;
    const bool freehand = isFreehand(shapeToolOf(gesture.options));
    const std::optional<Point> from =
        tools.constrained && !freehand ? std::optional(points[points.size() - 2]) : std::nullopt;
    const Point point = gesture.options.tool == Tool::Arrange
                            ? at
                            : placePoint(gesture.options, at - editor.toolOffset(), from);
    gesture.moved = gesture.moved || length(point - points.front()) > 3 * editor.screenPixel();
    if (point == points.back()) {
        return;
    }
    if (freehand) {
        points.push_back(point);
    } else {
        points.back() = point;
        gesture.drafted = 0;
    }
}

void releasePointer(Editor& editor) {
    if (editor.isPlayingLive() && editor.play->toys.held()) {
        runOrNotify(editor, {"play.release"});
    }
    if (editor.tools.gesture && shapeToolOf(editor.tools.gesture->options) != Tool::Polygon) {
        finishGesture(editor);
    }
}

void finishGesture(Editor& editor) {
    if (Gesture& gesture = *editor.tools.gesture; shapeToolOf(gesture.options) == Tool::Polygon) {
        gesture.points.pop_back(); // it was only following the pointer
        gesture.drafted = 0;
    }
    refreshDraft(editor);
    if (const std::optional<Gesture> gesture = std::exchange(editor.tools.gesture, std::nullopt)) {
        if (!worksOnObjects(gesture->options.tool) && !worksOnCutout(gesture->options.tool)) {
            editor.tools.lastPoint = gesture->points.back();
        }
        if (editor.play) {
            if (const std::optional<Call> call = callOf(*gesture); call && gesture->drafted == 0) {
                runOrNotify(editor, *call);
            }
        } else if (worksOnObjects(gesture->options.tool)) {
            finishObjectGesture(editor, *gesture);
        } else if (worksOnCutout(gesture->options.tool)) {
            finishCutoutGesture(editor, *gesture);
        } else if (gesture->draft != editor.level()) {
            commitDraft(editor, *callOf(*gesture), gesture->draft);
        } else {
            explainNoChange(editor, *gesture);
        }
    }
}

void refreshDraft(Editor& editor) {
    std::optional<Gesture>& gesture = editor.tools.gesture;
    if (!gesture || gesture->drafted == gesture->points.size()) {
        return;
    }
    if (editor.play) {
        brushInPlay(editor);
        return;
    }
    const ScopedTimer timer(&editor.recording.current, Stage::Edit);
    const bool onObjects = worksOnObjects(gesture->options.tool);
    const std::optional<Call> call = onObjects ? objectCallOf(editor, *gesture) : callOf(*gesture);
    Result<> applied;
    if (onObjects) {
        // A polygon may well cross itself on the way to where it is going.
        if (Level draft = editor.level(); !call || applyEdit(draft, *call)) {
            gesture->draft = std::move(draft);
        }
    } else if (worksOnCutout(gesture->options.tool)) {
        applied = cutoutDraft(editor, *gesture).map([&](const Level& level) { gesture->draft = level; });
    } else if (drawsStroke(gesture->options.tool)) {
        applied = patchDraft(editor.level(), *gesture, *call);
    } else {
        gesture->draft = editor.level();
        applied = call ? applyEdit(gesture->draft, *call) : Result<>();
    }
    gesture->drafted = gesture->points.size();
    if (!applied) {
        editor.notify(applied.error().message, Notice::Kind::Failure);
        gesture.reset();
    }
}

void pickAt(Editor& editor, Point at) {
    const Level& level = editor.level();
    for (const Layer& layer : level.layers) {
        const Point place = at - editor.parallaxOffsetOf(layer);
        const std::optional<MaterialId> material = materialAt(layer.chunks, level.layout, toPixel(place));
        if (!material || !layer.visible) {
            continue;
        }
        editor.tools.layer = layer.locked ? editor.tools.layer : layer.id;
        editor.tools.material = (*level.materials)[*material].id;
        Level alone = level;
        alone.layers = {layer};
        editor.tools.tint.color = withAlpha(shade(alone, {}, rectOf(toPixel(place))).at({}), 255);
        if (const TileGrid grid = gridOf(level, layer); layer.hasTiles()) {
            editor.tools.tile = tileAt(layer.chunks, grid, grid.cellAt(place)).value_or(Tile()).form;
        }
    }
}

} // namespace scarp
