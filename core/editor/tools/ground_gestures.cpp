#include "core/editor/tools/ground_gestures.h"

#include "core/editor/command.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/craters.h"
#include "core/level/edit/linked_layers.h"

namespace scarp {
namespace {

/// A brush only changes the chunks that its newest moves pass. Those are computed from the level before the
/// gesture, with the whole stroke, so the draft is exactly what the finished command will give. With
/// `editsCells` the command goes to the draft itself, since rules reach past the brush, and a cell comes out
/// the same however often it is laid.
Result<> patchDraft(const Level& base, Gesture& gesture, Call call, bool editsCells) {
    const Layout& layout = base.layout;
    // A tile goes by its middle, which may be in the next chunk.
    int cell = 0;
    for (const Layer& layer : base.layers) {
        if (layer.hasTiles()) {
            cell = std::max(cell, layer.cell);
        }
    }
    const bool hasCraters =
        std::ranges::any_of(base.layers, [](const Layer& layer) { return layer.craters != ChunkGrid(); });
    const int margin = cell + (hasCraters ? cratersForgottenWithin : 0);
    PixelRect swept;
    for (const Point point :
         std::span(gesture.points).subspan(std::max<std::size_t>(gesture.drafted, 1) - 1)) {
        swept = enclosing(swept, rectOf(toPixel(point)).grown(gesture.options.brushSize / 2 + 2 + margin));
    }
    const ChunkRect chunks = layout.chunksTouching(swept);
    if (chunks.empty()) {
        return {};
    }
    const PixelRect patched =
        enclosing(layout.squareOf(chunks.origin()), layout.squareOf({chunks.right - 1, chunks.bottom - 1}));
    const PixelRect within = intersection(editsCells ? swept : patched.grown(2 * margin), layout.bounds());

    call.arguments.push_back({"within", toJson(within)});
    if (editsCells) {
        return applyEdit(*gesture.draft, call);
    }
    Level patch = base;
    SCARP_TRY(applyEdit(patch, call));

    const auto take = [&](auto& into, const auto& from) {
        into =
            into.updated(chunks, [&](ChunkCoord at, const auto*) { return std::optional(from.share(at)); });
    };
    for (std::size_t i = 0; i < base.layers.size(); ++i) {
        take(gesture.draft->layers[i].chunks, patch.layers[i].chunks);
        take(gesture.draft->layers[i].paint, patch.layers[i].paint);
        if (base.layers[i].craters != ChunkGrid()) {
            take(gesture.draft->layers[i].craters, patch.layers[i].craters);
        }
    }
    return {};
}

/// Working on ground that belongs to another layer is an easy slip, and looks like a fault.
void explainNoChange(Workspace& workspace, const Gesture& gesture) {
    const Level& level = workspace.level();
    const auto isPassed = [&](const Layer& layer) {
        return layer.visible && !layer.locked &&
               std::any_of(gesture.points.begin(), gesture.points.end(), [&](Point point) {
                   return materialAt(layer.chunks, level.layout, toPixel(point)).has_value();
               });
    };
    const auto passed = std::find_if(level.layers.begin(), level.layers.end(), isPassed);
    if (passed != level.layers.end() && !isPassed(workspace.activeLayer())) {
        workspace.notify(fmt::format("That ground is on {}, and you are working on {}.", passed->name,
                                     workspace.activeLayer().name));
    }
}

} // namespace

bool checkLayerShows(Workspace& workspace) {
    const Layer& layer = workspace.activeLayer();
    if (!layer.visible && !findLinked(workspace.level(), layer)) {
        workspace.notify(fmt::format("{} is hidden. Show it to draw on it.", layer.name));
        return false;
    }
    return true;
}

Gesture& beginGesture(Workspace& workspace, const ActiveTool& options, Point at) {
    workspace.document.stress.reset();
    ToolState& tools = workspace.tools;
    Gesture gesture = {options, {}};
    if (!workspace.play) {
        gesture.draft = workspace.level();
    }
    if (tools.constrained && tools.lastPoint && gesture.kind() == GestureKind::Stroke) {
        gesture.points.push_back(placePoint(options, *tools.lastPoint));
    }
    gesture.points.push_back(placePoint(options, at - toolOffset(workspace)));
    if (!isFreehand(gesture.kind()) && !isClick(gesture.kind())) {
        gesture.points.push_back(gesture.points.back()); // the end that follows the pointer
    }
    tools.gesture = std::move(gesture);
    return *tools.gesture;
}

void pressOnGround(Workspace& workspace, Point at, bool secondary) {
    if (!checkLayerShows(workspace)) {
        return;
    }
    ActiveTool options = activeTool(workspace);
    if (secondary) {
        options.mode = BuildMode::Erase;
        options.tint.mode = TintMode::Remove;
    }
    beginGesture(workspace, options, at);
}

Result<> updateGroundDraft(const Workspace& workspace, Gesture& gesture) {
    const std::optional<Call> call = callOf(workspace, gesture);
    const Level& level = workspace.level();
    const auto hasMap = [&](std::size_t layer) { return level.layers[layer].map.has_value(); };
    const bool editsCells =
        gesture.options.tool->worksOnCells() &&
        (gesture.options.pen.kind != TilePen::Kind::Material ||
         std::ranges::any_of(withLinked(level, findLayer(level, gesture.options.layer).value_or(0)), hasMap));
    // Smoothing goes by a cell's neighbours, so it has to start from the level each time.
    if (call && gesture.kind() == GestureKind::Stroke && (!editsCells || call->id != "smooth")) {
        return patchDraft(level, gesture, *call, editsCells);
    }
    gesture.draft = workspace.level();
    return call ? applyEdit(*gesture.draft, *call) : Result<>();
}

void finishOnGround(Workspace& workspace, const Gesture& gesture) {
    workspace.tools.lastPoint = gesture.points.back();
    if (!gesture.draft) {
        const bool alreadyApplied = gesture.drafted > 0; // a stretch at a time
        if (const std::optional<Call> call = callOf(workspace, gesture); call && !alreadyApplied) {
            runOrNotify(workspace, *call);
        }
    } else if (*gesture.draft != workspace.level()) {
        commitDraft(workspace, *callOf(workspace, gesture), *gesture.draft);
    } else {
        explainNoChange(workspace, gesture);
    }
}

} // namespace scarp
