#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void showToolBar(Ui& ui) {
    const auto count = static_cast<float>(toolTable().size());
    const float size = std::clamp(std::floor(ImGui::GetContentRegionAvail().y / count), px(19), px(32));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Tool& tool : toolTable()) {
        ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - size) / 2));
        commandButton(ui, tool.id, tool.icon, size);
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
