#include "core/base/text.h"
#include "ui/panels/bars.h"
#include "ui/widgets.h"

namespace scarp {

void showStatusBar(Ui& ui) {
    const Level& level = ui.level();
    const ColliderCache& colliders = ui.editor.sandbox.terrain().colliders();
    std::string position;
    std::string material;
    if (ui.tools.pointer && level.layout.bounds().contains(toPixel(*ui.tools.pointer))) {
        const Pixel pixel = toPixel(*ui.tools.pointer);
        position = fmt::format("{}, {}", pixel.x, pixel.y);
        material = "Air";
        for (const Layer& layer : level.layers) {
            if (const std::optional<MaterialId> found = materialAt(layer.chunks, level.layout, pixel);
                found && layer.visible) {
                material = (*level.materials)[*found].name;
            }
        }
    }
    const double percent = ui.editor.camera.zoom * 100;
    const std::string figures =
        fmt::format("{} × {}      {:.{}f}%      {} colliders", level.layout.width, level.layout.height,
                    percent, percent < 10 ? 1 : 0, withCommas(colliders.count()));
    text(position);
    ImGui::SameLine(px(110));
    text(fitted(material, px(100)));
    ImGui::SameLine(px(220));
    const float room = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(figures.c_str()).x - px(24);
    if (ui.editor.stress) {
        text(fitted("Stress is carving a copy. Your level is untouched.", room), theme::accent);
    } else {
        text(fitted(infoOf(ui.tools.tool).hint, room), theme::faint);
    }
    ImGui::SameLine();
    rightText(figures, theme::faint);
}

} // namespace scarp
