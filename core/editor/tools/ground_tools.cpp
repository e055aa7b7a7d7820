#include "core/editor/tools/ground_tools.h"

#include "core/editor/icons.h"
#include "core/editor/key_bindings.h"
#include "core/editor/tools/tile_tools.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/smooth.h"

namespace scarp {
namespace {

struct SmoothSettings {
    int reach = defaultSmoothReach;
};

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

} // namespace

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
        form.help("Changes what the ground is made of, and keeps its art. This key hides the art:",
                  keyOf(workspace, "view.paint"));
    }
    if (activeTool(workspace).pen.kind == TilePen::Kind::Tiles) {
        form.beginGroup();
        form.commandButton("tool.flipX", icon::flipX);
        form.commandButton("tool.flipY", icon::flipY);
        form.commandButton("tool.rotate", icon::rotate);
        form.commandButton("tool.scatter", icon::dice);
    }
}

void sizeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form) {
    if (activeTool(workspace).onTiles) {
        form.number("Size", options.tileBrush, ToolOptions::maxTileBrush,
                    options.tileBrush == 1 ? "tile" : "tiles");
    } else {
        form.number("Size", options.brushSize, ToolOptions::maxBrush, "px");
    }
    form.help("Drag, or click to type", sizeKeys(workspace));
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

// Picker.

void adaptPicker(ActiveTool& active) {
    if (active.onTileMap) {
        active.gesture = GestureKind::Rectangle;
        active.hint = "Click to take a tile, a terrain or a material  ·  Drag to take a block of tiles";
    }
}

} // namespace scarp
