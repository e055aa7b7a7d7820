#include "core/editor/tools/stamp_tool.h"

#include "core/editor/document/cutout_pose.h"
#include "core/editor/icons.h"
#include "core/editor/key_bindings.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/io/json/json_fields.h"

namespace scarp {

/// A cutout in one pose, as the nearest tiles of one size.
struct TiledStamp {
    std::shared_ptr<const Cutout> source;
    CutoutPose pose;
    int cell = 0;
    Result<Cutout> tiles;
};

namespace {

/// The stops of the keys for larger and smaller.
constexpr std::array stampScales = {0.1, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};

/// Where the stamp goes for a pointer at `at`. There must be ground on the clipboard.
Rectangle placeOfStamp(const Workspace& workspace, Point at) {
    const Point size =
        toPoint(workspace.tools.settings<CutoutPose>().sizeOf(workspace.clipboard.ground->size()));
    const Pixel corner = toPixel(placePoint(activeTool(workspace), at - toolOffset(workspace) - size / 2));
    return {toPoint(corner), size.x, size.y};
}

Result<Cutout> nearestTiles(const Cutout& source, const CutoutPose& pose, const Layer& target) {
    const Result<Cutout> ground = posed(source, pose);
    SCARP_TRY(ground);
    const auto inWholeCells = [&](int side) { return (side + target.cell - 1) / target.cell * target.cell; };
    Level level = ground->level;
    level.layout.width = inWholeCells(level.layout.width);
    level.layout.height = inWholeCells(level.layout.height);
    level.layers = {newLayer(level.layout, target.id, target.name)};
    level.layers[0].kind = target.kind;
    level.layers[0].cell = target.cell;
    SCARP_TRY(pasteCutout(level, std::array<std::size_t, 1>{0}, ground->level, {}));
    return Cutout(std::move(level));
}

/// Null on a layer of pixels, and for a stamp that is refused or is too large to round while it is adjusted.
const Cutout* stampAsTiles(const Workspace& workspace, const CutoutPose& pose) {
    constexpr int largest = 1024;
    const Clipboard& clipboard = workspace.clipboard;
    const Layer& layer = workspace.activeLayer();
    if (const Pixel size = pose.sizeOf(clipboard.ground->size());
        !layer.hasTiles() || std::max(size.x, size.y) > largest) {
        return nullptr;
    }
    std::shared_ptr<const TiledStamp>& last = clipboard.tiled;
    if (!last || last->source != clipboard.ground || last->pose != pose || last->cell != layer.cell) {
        last = std::make_shared<const TiledStamp>(
            TiledStamp{clipboard.ground, pose, layer.cell, nearestTiles(*clipboard.ground, pose, layer)});
    }
    return last->tiles ? &*last->tiles : nullptr;
}

void drawStamp(const Cutout& cutout, const CutoutPose& pose, Point center, Color color, DrawList& drawList) {
    const auto placed = [&](Point point) { return center + pose.apply(point - toPoint(cutout.size()) / 2); };
    const Image& picture = *cutout.picture;
    const Point size = toPoint({picture.width, picture.height}) * cutout.pictureStep;
    drawList.quads.push_back(
        DrawList::quadOf(picture.bounds(), placed({}), pose.apply({size.x, 0}), pose.apply({0, size.y})));
    drawList.quads.back().picture = drawList.addPicture(cutout.picture);
    for (std::size_t i = 0; i < cutout.border.size(); i += 2) {
        drawList.line(placed(cutout.border[i]), placed(cutout.border[i + 1]), color);
    }
}

} // namespace

void pressToStamp(Workspace& workspace, Point at, bool secondary) {
    if (secondary || !checkLayerShows(workspace)) {
        return;
    }
    if (!workspace.clipboard.ground) {
        workspace.notify("Choose an image to stamp, or copy some ground first.");
        return;
    }
    beginGesture(workspace, activeTool(workspace), at);
}

void finishStamping(Workspace& workspace, const Gesture& gesture) {
    runOrNotify(workspace, *callOf(workspace, gesture));
    workspace.selection().ground.reset();
}

std::optional<Call> stampCall(const Workspace& workspace, const Gesture& gesture) {
    const Rectangle place = placeOfStamp(workspace, workspace.tools.pointer.value_or(gesture.points.back()));
    Call call = {"paste", {{"layer", gesture.options.layer}, {"at", toJson(place.corner)}}};
    writeFields(workspace.tools.settings<CutoutPose>(), call.arguments);
    return call;
}

void stampOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    form.beginGroup();
    if (form.button("Choose an image…", true)) {
        form.trigger("copyImage");
    }
    auto& pose = options.settings<CutoutPose>();
    auto percent = static_cast<int>(std::lround(pose.scale * 100));
    form.number("Scale", percent, static_cast<int>(CutoutPose::maxScale * 100), "%");
    form.help("Drag, or click to type", sizeKeys(workspace));
    pose.scale = percent / 100.0;
    form.angle("Angle", pose.angle);
    form.beginGroup();
    form.commandButton("tool.flipX", icon::flipX);
    form.commandButton("tool.flipY", icon::flipY);
    form.commandButton("tool.rotate", icon::rotate);
    if (form.button("Reset", pose != CutoutPose())) {
        pose = {};
    }
}

void adaptStamp(ActiveTool& active) {
    if (active.onTiles) {
        active.hint = "On this layer the stamp becomes whole tiles  ·  A pixel layer keeps its outline";
    }
}

void previewStamp(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    const std::shared_ptr<const Cutout>& cutout = workspace.clipboard.ground;
    if (!cutout) {
        previewStart(workspace, cursor, drawList);
        return;
    }
    const auto pose = workspace.tools.settings<CutoutPose>();
    const Rectangle place = placeOfStamp(workspace, *workspace.tools.pointer);
    if (const Cutout* tiles = stampAsTiles(workspace, pose)) {
        const Pixel corner =
            gridOf(workspace.level(), workspace.activeLayer()).aligned(toPixel(place.corner));
        drawStamp(*tiles, {}, toPoint(corner) + toPoint(tiles->size()) / 2, cursor.color, drawList);
    } else {
        drawStamp(*cutout, pose, place.center(), cursor.color, drawList);
    }
}

void turnStamp(ToolOptions& options, Turn turn) {
    auto& pose = options.settings<CutoutPose>();
    if (turn == Turn::Clockwise) {
        pose.angle = std::remainder(pose.angle + 90, 360) + 0.0;
        return;
    }
    bool& flipped = turn == Turn::FlipAcross ? pose.flipX : pose.flipY;
    flipped = !flipped;
    pose.angle = 0 - pose.angle;
}

void resizeStamp(ToolOptions& options, bool larger) {
    double& scale = options.settings<CutoutPose>().scale;
    if (larger && scale < stampScales.back()) {
        scale = *std::ranges::upper_bound(stampScales, scale);
    } else if (!larger && scale > stampScales.front()) {
        scale = *std::prev(std::ranges::lower_bound(stampScales, scale));
    }
}

} // namespace scarp
