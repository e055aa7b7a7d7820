#include "core/base/text.h"
#include "core/editor/play/play_session.h"
#include "core/editor/tools/gesture.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

std::string_view hintFor(const ToolOptions& options) {
    if (options.onTiles && options.tool == Tool::Line) {
        return "A diagonal line lays slopes  ·  Right digs  ·  Shift keeps to 45°";
    }
    if (options.onTiles && options.tool == Tool::Smooth) {
        return "Drag over steps to fill their corners with slopes";
    }
    if (options.tool == Tool::Place && shapeToolOf(options) == Tool::Polygon) {
        return "Click each corner  ·  Enter or the first corner ends it";
    }
    return infoOf(options.tool).hint;
}

} // namespace

void showStatusBar(Ui& ui) {
    const Level& level = ui.level();
    const ColliderCache& colliders = ui.editor.terrain().colliders();
    std::string position;
    std::string material;
    if (ui.tools.pointer && level.layout.bounds().contains(toPixel(*ui.tools.pointer))) {
        const Pixel pixel = toPixel(*ui.tools.pointer);
        position = fmt::format("{}, {}", pixel.x, pixel.y);
        material = "Air";
        for (const Layer& layer : level.layers) {
            if (const std::optional<MaterialId> found =
                    materialAt(layer.chunks, level.layout,
                               toPixel(*ui.tools.pointer - ui.editor.parallaxOffsetOf(layer)));
                found && (layer.solid || (layer.visible && layer.id == ui.editor.activeLayer().id))) {
                material = (*level.materials)[*found].name;
            }
        }
    }
    const double percent = ui.editor.camera.zoom * 100;
    std::string count = colliders.refusal() ? "too many colliders, so there are none"
                                            : counted(colliders.count(), "collider");
    if (!colliders.activeRegion().isOnEverything()) {
        count = colliders.count() == 0 && !ui.editor.play ? "colliders show closer in" : count + " nearby";
        if (const auto waiting = ui.editor.play ? ui.editor.play->playground.world().waiting() : 0;
            waiting > 0) {
            count += fmt::format(", and no room for the ground of {} of the bodies", withCommas(waiting));
        }
    }
    count += ui.editor.overlays.paint ? "" : "      paint is hidden";
    const std::string readout = fmt::format("{} × {}      {:.{}f}%      {}", level.layout.width,
                                            level.layout.height, percent, percent < 10 ? 1 : 0, count);
    text(position);
    ImGui::SameLine(px(110));
    text(fitted(material, px(100)));
    ImGui::SameLine(px(220));
    const float room = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(readout.c_str()).x - px(24);
    if (ui.editor.stress) {
        text(fitted("Stress is carving a copy. Your level is untouched.", room), theme::accent);
    } else if (ui.tools.holdsToy) {
        text(fitted(fmt::format("{}  ·  Right drags a body  ·  1 to 9 pick a toy",
                                toyTable[static_cast<std::size_t>(ui.tools.toy)].hint),
                    room),
             theme::faint);
    } else {
        text(fitted(hintFor(ui.editor.toolOptions()), room), theme::faint);
    }
    ImGui::SameLine();
    rightText(readout, theme::faint);
}

} // namespace scarp
