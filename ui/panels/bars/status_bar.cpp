#include "core/base/text.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/toy_controls.h"
#include "core/editor/project/project.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

std::string describeColliders(const ColliderCache& colliders, const PlaySession* play) {
    std::string count = colliders.refusal() ? "too many colliders, so there are none"
                                            : counted(colliders.count(), "collider");
    if (colliders.activeRegion().isOnEverything()) {
        return count;
    }
    if (play == nullptr) {
        return colliders.count() == 0 ? "colliders show closer in" : count + " nearby";
    }
    if (const std::int64_t waiting = play->playground.world().waiting(); waiting > 0) {
        return fmt::format("{} nearby, and no room for the ground of {} of the bodies", count,
                           withCommas(waiting));
    }
    return count + " nearby";
}

} // namespace

void showStatusBar(Ui& ui, const PlaySession* play) {
    if (showsOverview(ui.workspace)) {
        text(counted(std::ssize(ui.workspace.project->levels), "level") +
                 "  ·  The wheel zooms  ·  Drag the background to pan  ·  Right-click a level to rename or "
                 "remove it",
             theme::faint);
        return;
    }
    const Level& level = ui.level();
    std::string position;
    std::string material;
    if (ui.tools.pointer && level.layout.bounds().contains(toPixel(*ui.tools.pointer))) {
        const Pixel pixel = toPixel(*ui.tools.pointer);
        position = fmt::format("{}, {}", pixel.x, pixel.y);
        material = "Air";
        for (const Layer& layer : level.layers) {
            if (const std::optional<MaterialId> found =
                    materialAt(layer.chunks, level.layout,
                               toPixel(*ui.tools.pointer - ui.workspace.parallaxOffsetOf(layer)));
                found && (layer.solid || (layer.visible && layer.id == ui.workspace.activeLayer().id))) {
                material = (*level.materials)[*found].name;
            }
        }
    }
    const double percent = ui.workspace.view().camera.zoom * 100;
    std::string count = describeColliders(ui.workspace.terrain().colliders(), play);
    count += ui.workspace.view().overlays.paint ? "" : "      paint is hidden";
    const std::string readout = fmt::format("{} × {}      {:.{}f}%      {}", level.layout.width,
                                            level.layout.height, percent, percent < 10 ? 1 : 0, count);
    text(position);
    ImGui::SameLine(px(110));
    text(fitted(material, px(100)));
    ImGui::SameLine(px(220));
    const float room = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(readout.c_str()).x - px(24);
    if (ui.workspace.document.stress) {
        text(fitted("Stress is carving a copy. Your level is untouched.", room), theme::accent);
    } else if (ui.tools.holdsToy) {
        text(fitted(fmt::format("{}  ·  Right drags a body  ·  {} to {} pick a toy",
                                infoOf(ui.tools.toy).hint, keyOf(ui.workspace, toyTable.front().command),
                                keyOf(ui.workspace, toyTable.back().command)),
                    room),
             theme::faint);
    } else {
        text(fitted(activeTool(ui.workspace).hint, room), theme::faint);
    }
    ImGui::SameLine();
    rightText(readout, theme::faint);
}

} // namespace scarp
