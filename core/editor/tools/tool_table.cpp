#include "core/editor/tools/tool_table.h"

#include "core/base/check.h"
#include "core/editor/icons.h"
#include "core/editor/tools/cutout_gestures.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/editor/tools/machines/joint_tools.h"
#include "core/editor/tools/objects/object_gestures.h"
#include "core/editor/tools/objects/object_marks.h"
#include "core/editor/tools/objects/path_tool.h"
#include "core/editor/tools/objects/placing.h"
#include "core/editor/tools/objects/scatter_tool.h"
#include "core/editor/tools/options_form.h"
#include "core/editor/tools/pointer.h"
#include "core/editor/tools/preview.h"
#include "core/editor/tools/tile_tools.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/smooth.h"

namespace scarp {
namespace {

// Tools that build and dig.

FillMode fillModeOf(BuildMode mode) {
    switch (mode) {
    case BuildMode::Over:
    case BuildMode::UnderPaint: return FillMode::Over;
    case BuildMode::Behind: return FillMode::Behind;
    default: return FillMode::Add;
    }
}

/// Whether it lays blocks and slopes of a material.
bool laysForms(const ActiveTool& options) {
    return options.onTiles && options.pen.kind == TilePen::Kind::Material;
}

void addMaterialAndMode(Call& call, const ActiveTool& options) {
    call.arguments.push_back({"material", options.material});
    call.arguments.push_back({"mode", toJson(fillModeOf(options.mode))});
}

std::optional<Call> buildCall(const Workspace& /*workspace*/, const Gesture& gesture) {
    if (gesture.options.mode == BuildMode::Erase) {
        return callWithShape("erase", gesture);
    }
    const TilePen& pen = gesture.options.pen;
    const bool keepsArt = gesture.options.mode == BuildMode::UnderPaint;
    Call call = pen.kind == TilePen::Kind::Tiles && !keepsArt ? stampingCall(gesture)
                                                              : callWithShape("fill", gesture);
    addMaterialAndMode(call, gesture.options);
    if (keepsArt) {
        call.arguments.push_back({"keepPaint", true});
    } else if (pen.kind == TilePen::Kind::Terrain) {
        call.arguments.push_back({"autotile", pen.autoTile});
    }
    return call;
}

void buildOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    form.choice("Mode", options.mode, 164);
    if (options.mode == BuildMode::UnderPaint) {
        form.help("Changes what the ground is made of, and keeps its art. 9 hides the art.", "");
    }
    if (activeTool(workspace).pen.kind == TilePen::Kind::Tiles) {
        form.beginGroup();
        form.commandButton("tool.flipX", icon::flipX);
        form.commandButton("tool.flipY", icon::flipY);
        form.commandButton("tool.rotate", icon::rotate);
        form.commandButton("tool.scatter", icon::scatter);
    }
}

void sizeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    if (activeTool(workspace).onTiles) {
        form.number("Size", options.tileBrush, ToolOptions::maxTileBrush,
                    options.tileBrush == 1 ? "tile" : "tiles");
    } else {
        form.number("Size", options.brushSize, ToolOptions::maxBrush, "px");
    }
    form.help("Drag, or click to type", "[ and ]");
    form.brushShape(options);
}

// Brush.

std::optional<Call> brushCall(const Workspace& workspace, const Gesture& gesture) {
    std::optional<Call> call = buildCall(workspace, gesture);
    if (laysForms(gesture.options) && gesture.options.mode != BuildMode::Erase) {
        call->arguments.push_back({"tile", toJson(gesture.options.tile)});
    }
    return call;
}

void brushOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    sizeOptions(workspace, options, form);
    buildOptions(workspace, options, form);
    if (laysForms(activeTool(workspace))) {
        form.tileForm(options.tile);
    }
}

// Line.

std::optional<Call> lineCall(const Workspace& workspace, const Gesture& gesture) {
    const ActiveTool& options = gesture.options;
    if (!laysForms(options) || options.mode == BuildMode::Erase) {
        return buildCall(workspace, gesture);
    }
    const TileGrid grid = {{}, options.grid};
    Call call = {"tiles.line",
                 {{"layer", options.layer},
                  {"from", toJson(grid.cellAt(gesture.points.front()))},
                  {"to", toJson(grid.cellAt(gesture.points.back()))}}};
    addMaterialAndMode(call, options);
    return call;
}

void lineOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    if (!activeTool(workspace).onTiles) {
        sizeOptions(workspace, options, form);
    }
    buildOptions(workspace, options, form);
}

void adaptLine(ActiveTool& active) {
    if (active.onTiles) {
        active.tileBrush = 1;
    }
    if (laysForms(active)) {
        active.hint = "A diagonal line lays slopes  ·  Right digs  ·  Shift keeps to 45°";
    }
}

// Smooth.

struct SmoothSettings {
    int reach = defaultSmoothReach;
};

std::optional<Call> smoothCall(const Workspace& /*workspace*/, const Gesture& gesture) {
    Call call = callWithShape("smooth", gesture);
    call.arguments.push_back({"reach", gesture.options.settings<SmoothSettings>().reach});
    return call;
}

void smoothOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    sizeOptions(workspace, options, form);
    if (!activeTool(workspace).onTiles) {
        form.number("Reach", options.settings<SmoothSettings>().reach, limits::smoothing, "px");
    }
}

void adaptSmooth(ActiveTool& active) {
    if (active.onTiles) {
        active.hint = "Drag over steps to fill their corners with slopes";
    }
}

// Paint.

std::optional<Call> paintCall(const Workspace& /*workspace*/, const Gesture& gesture) {
    Call call = callWithShape("paint", gesture);
    writeFields(gesture.options.tint, call.arguments);
    return call;
}

void paintOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    sizeOptions(workspace, options, form);
    form.color("Colour", options.tint.color);
    form.choice("Mode", options.tint.mode, 96);
    form.percent("Opacity", options.tint.opacity);
    form.percent("Softness", options.tint.softness);
}

// Stamp.

std::optional<Call> stampCall(const Workspace& workspace, const Gesture& gesture) {
    const Pixel corner = stampCorner(workspace, workspace.tools.pointer.value_or(gesture.points.back()));
    return Call("paste", {{"layer", gesture.options.layer}, {"at", toJson(corner)}});
}

void stampOptions(const Workspace& /*workspace*/, ToolOptions& /*options*/, OptionsForm& form) {
    form.beginGroup();
    if (form.button("Choose an image…", true)) {
        form.trigger("copyImage");
    }
}

// Select.

std::optional<Call> selectCall(const Workspace& /*workspace*/, const Gesture& gesture) {
    if (!gesture.dragsSelection) {
        return callWithShape("select", gesture);
    }
    if (dragOf(gesture) == Pixel()) {
        return std::nullopt;
    }
    return Call("selection.move", {{"by", toJson(dragOf(gesture))}});
}

void selectOptions(const Workspace& /*workspace*/, ToolOptions& options, OptionsForm& form) {
    form.choice("By", options.selectBy, 150);
    form.commandButton("selection.flipX", icon::flipX);
    form.commandButton("selection.flipY", icon::flipY);
    form.commandButton("selection.rotate", icon::rotate);
    form.commandButton("selection.delete", icon::trash);
}

void adaptSelect(ActiveTool& active) {
    if (active.selectBy == SelectBy::Lasso) {
        active.gesture = GestureKind::Lasso;
    } else if (active.selectBy == SelectBy::Connected) {
        active.gesture = GestureKind::Connected;
    }
}

// Picker.

void adaptPicker(ActiveTool& active) {
    if (active.onTileMap) {
        active.gesture = GestureKind::Rectangle;
        active.hint = "Click to take a tile, a terrain or a material  ·  Drag to take a block of tiles";
    }
}

constexpr auto toolRows = std::to_array<Tool>({
    {.id = "tool.brush",
     .name = "Brush",
     .key = "B",
     .icon = icon::brush,
     .hint = "Left builds  ·  Right digs  ·  Shift+click draws a line  ·  Alt+click picks",
     .gesture = GestureKind::Stroke,
     .handler = editsGround,
     .command = brushCall,
     .preview = previewTileBrush,
     .options = brushOptions},
    {.id = "tool.eraser",
     .name = "Eraser",
     .key = "E",
     .icon = icon::eraser,
     .hint = "Drag to dig  ·  Shift+click digs a line",
     .gesture = GestureKind::Stroke,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewBrush,
     .options = sizeOptions,
     .adapt = [](ActiveTool& active) { active.mode = BuildMode::Erase; }},
    {.id = "tool.line",
     .name = "Line",
     .key = "L",
     .icon = icon::line,
     .hint = "Left builds  ·  Right digs  ·  Shift keeps to 45°",
     .gesture = GestureKind::Line,
     .handler = editsGround,
     .command = lineCall,
     .preview = previewBrush,
     .options = lineOptions,
     .adapt = adaptLine},
    {.id = "tool.rectangle",
     .name = "Rectangle",
     .key = "R",
     .icon = icon::rectangle,
     .hint = "Left builds  ·  Right digs  ·  Shift makes a square",
     .gesture = GestureKind::Rectangle,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewStart,
     .options = buildOptions},
    {.id = "tool.ellipse",
     .name = "Ellipse",
     .key = "O",
     .icon = icon::ellipse,
     .hint = "Left builds  ·  Right digs  ·  Shift makes a circle",
     .gesture = GestureKind::Ellipse,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewStart,
     .options = buildOptions},
    {.id = "tool.polygon",
     .name = "Polygon",
     .key = "G",
     .icon = icon::polygon,
     .hint = "Click each corner  ·  Enter or the first corner ends it  ·  Begin with Right to dig",
     .gesture = GestureKind::Polygon,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewStart,
     .options = buildOptions},
    {.id = "tool.lasso",
     .name = "Lasso",
     .key = "Q",
     .icon = icon::lasso,
     .hint = "Draw round an area  ·  Left builds  ·  Right digs",
     .gesture = GestureKind::Lasso,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewStart,
     .options = buildOptions},
    {.id = "tool.fill",
     .name = "Flood fill",
     .key = "F",
     .icon = icon::fill,
     .hint = "Left fills joined air or one material  ·  Right digs it out",
     .gesture = GestureKind::Flood,
     .handler = editsGround,
     .command = buildCall,
     .preview = previewStart,
     .options = buildOptions},
    {.id = "tool.smooth",
     .name = "Smooth",
     .key = "S",
     .icon = icon::smooth,
     .hint = "Drag over an edge; go over it again for more",
     .gesture = GestureKind::Stroke,
     .handler = editsGround,
     .command = smoothCall,
     .preview = previewBrush,
     .options = smoothOptions,
     .adapt = adaptSmooth},
    {.id = "tool.paint",
     .name = "Paint colour",
     .key = "P",
     .icon = icon::paint,
     .hint = "Left paints  ·  Right removes paint  ·  Colliders stay as they are",
     .target = ToolTarget::Paint,
     .gesture = GestureKind::Stroke,
     .handler = editsGround,
     .command = paintCall,
     .preview = previewBrush,
     .options = paintOptions},
    {.id = "tool.stamp",
     .name = "Stamp",
     .key = "T",
     .icon = icon::stamp,
     .hint = "Click to lay down the image, or whatever was last copied",
     .target = ToolTarget::Cutout,
     .gesture = GestureKind::Drop,
     .handler = stampsGround,
     .command = stampCall,
     .preview = previewStamp,
     .options = stampOptions},
    {.id = "tool.select",
     .name = "Select",
     .key = "M",
     .icon = icon::select,
     .hint = "Drag round ground to select it  ·  Drag the selection to move it",
     .target = ToolTarget::Cutout,
     .gesture = GestureKind::Rectangle,
     .handler = selectsGround,
     .command = selectCall,
     .preview = previewStart,
     .options = selectOptions,
     .adapt = adaptSelect},
    {.id = "tool.picker",
     .name = "Picker",
     .key = "I",
     .icon = icon::picker,
     .hint = "Click to take a material, its layer and its colour",
     .gesture = GestureKind::Pick,
     .handler = picks,
     .preview = previewStart,
     .adapt = adaptPicker},
    {.id = "tool.place",
     .name = "Place an object",
     .key = "A",
     .icon = icon::place,
     .hint = "Click to place one, or drag out its size  ·  Right deletes",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Rectangle,
     .handler = editsObjects,
     .command = placeCall,
     .preview = previewNewObjects,
     .options = placeOptions,
     .adapt = adaptPlace},
    {.id = scatterToolId,
     .name = "Scatter",
     .key = "C",
     .icon = icon::leaf,
     .hint = "Drag along the ground to strew decorations  ·  Right clears them",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Stroke,
     .handler = scattersObjects,
     .command = scatterCall,
     .preview = previewBrush,
     .options = scatterOptions,
     .adapt = adaptScatter},
    {.id = "tool.arrange",
     .name = "Move objects",
     .key = "V",
     .icon = icon::arrange,
     .hint = "Drag objects or handles  ·  Shift adds  ·  Ctrl picks one of a group  ·  Right deletes",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Drag,
     .handler = editsObjects,
     .command = gripCall,
     .preview = previewHit,
     .options = arrangeOptions},
    {.id = "tool.path",
     .name = "Path",
     .key = "W",
     .icon = icon::path,
     .hint = "Click each point  ·  Enter ends it, and the first point closes it  ·  Right deletes a point",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Polygon,
     .handler = editsObjects,
     .command = pathCall,
     .preview = previewPathStart,
     .options = pathOptions,
     .adapt = [](ActiveTool& active) { active.drawsLine = true; }},
    {.id = "tool.joint",
     .name = "Joint",
     .key = "J",
     .icon = icon::joint,
     .hint = "Click an object to join it to what is behind it  ·  Right deletes",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Drag,
     .handler = placesJoints,
     .command = jointCall,
     .preview = previewHolders,
     .options = jointOptions,
     .adapt = adaptJoint},
    {.id = "tool.chain",
     .name = "Rope or bridge",
     .key = "K",
     .icon = icon::link,
     .hint = "Drag from one end to the other  ·  Shift keeps it level or upright  ·  Right deletes",
     .target = ToolTarget::Objects,
     .gesture = GestureKind::Drag,
     .handler = drawsChains,
     .command = chainCall,
     .preview = previewHolders,
     .options = chainOptions},
});

} // namespace

std::span<const Tool> toolTable() {
    return toolRows;
}

const Tool& toolNamed(std::string_view id) {
    const auto found = std::ranges::find(toolTable(), id, &Tool::id);
    SCARP_CHECK(found != toolTable().end());
    return *found;
}

} // namespace scarp
