#include "core/editor/tools/tool_options.h"

#include "core/editor/tools/tile_tools.h"
#include "core/editor/workspace.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"

namespace scarp {

ActiveTool activeTool(const Workspace& workspace) {
    const Tool& tool = *workspace.tools.tool;
    const Layer& layer = workspace.activeLayer();
    ActiveTool active = {workspace.tools, tool.gesture, tool.hint, layer.hasTiles() && tool.worksOnCells()};
    active.onTileMap = layer.map.has_value();
    active.pen.kind = active.onTiles ? usableKindOf(active.pen, workspace.level()) : TilePen::Kind::Material;
    active.layer = layer.id;
    active.material = workspace.activeMaterial().id;
    if ((active.placing == Placing::Type && typeNamed(workspace.level(), active.type) == nullptr) ||
        (active.placing == Placing::Prefab && prefabNamed(workspace.level(), active.prefab) == nullptr)) {
        active.placing = Placing::Plain;
    }
    if (tool.adapt != nullptr) {
        tool.adapt(active);
    }
    if (workspace.tools.pick) {
        active.hint = hintOf(*workspace.tools.pick);
    }
    if (active.onTiles) {
        active.snap = true;
        active.grid = layer.cell;
        active.brushSize = layer.cell * active.tileBrush;
        if (active.tileBrush <= 2) {
            active.squareBrush = true;
        }
        if (active.squareBrush || active.brushSize > limits::brush) {
            active.tip.reset();
        }
    }
    return active;
}

Point toolOffset(const Workspace& workspace) {
    if (workspace.tools.tool->worksOnObjects() || workspace.tools.holdsToy) {
        return {};
    }
    return workspace.parallaxOffsetOf(workspace.activeLayer());
}

} // namespace scarp
