#include "core/editor/tools/flood_preview.h"

#include "core/editor/tools/gesture.h"

namespace scarp {
namespace {

/// Columns that are alike are drawn as one, and those that share a screen pixel are drawn as the first.
void drawMask(const Mask& mask, PixelRect view, int step, Color color, DrawList& drawList) {
    const PixelRect area = intersection(mask.bounds(), view);
    for (int left = area.left, right = left; left < area.right; left = right) {
        const std::span<const Span> spans = mask.column(left);
        while (right < area.right && std::ranges::equal(mask.column(right), spans)) {
            right = std::min(right + step, area.right);
        }
        mask.forEachSpan(left, area.top, area.bottom, [&](int begin, int end) {
            drawList.fill(PixelRect{left, area.top + begin, right, area.top + end}, color);
        });
    }
}

} // namespace

void FloodPreview::draw(const Workspace& workspace, DrawList& drawList) {
    const ToolState& tools = workspace.tools;
    const Level& level = workspace.level();
    const GestureKind kind = activeTool(workspace).gesture;
    const bool floods = kind == GestureKind::Flood || kind == GestureKind::Connected;
    if (!floods || !tools.pointer || tools.gesture || tools.holdsToy ||
        level.layout.bounds().area() > maxPixels) {
        return;
    }
    const Layer& layer = workspace.activeLayer();
    const Point shift = toolOffset(workspace);
    const Pixel seed = toPixel(*tools.pointer - shift);
    const bool selecting = kind == GestureKind::Connected;
    const bool builds = !selecting && tools.mode != BuildMode::Erase;
    const Inputs inputs = {layer.chunks,
                           layer.map ? layer.map->cells : CellGrid(),
                           level.layout,
                           gridOf(level, layer).cell,
                           selecting,
                           builds ? std::optional(findMaterial(level, workspace.activeMaterial().id).value())
                                  : std::nullopt,
                           materialAt(layer.chunks, level.layout, seed)};
    if (!builds && !inputs.seed) {
        return;
    }
    if (inputs != inputs_ || (seed != seed_ && !region_.contains(seed))) {
        inputs_ = inputs;
        seed_ = seed;
        region_ = floodOn(level, &layer - level.layers.data(), seed, selecting, inputs.filling);
    }
    DrawList own;
    const Color color =
        builds && !inputs.seed ? withAlpha(workspace.activeMaterial().color, 90) : rgb(0xffffff, 60);
    drawMask(region_, workspace.view().camera.visible().moved(Pixel{} - toPixel(shift)).grown(1),
             std::max(static_cast<int>(1 / workspace.view().camera.zoom), 1), color, own);
    own.move(shift);
    drawList.append(own);
}

} // namespace scarp
