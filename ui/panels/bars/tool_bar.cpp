#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void showToolBar(Ui& ui) {
    const float gap = px(7);
    const auto gaps = static_cast<float>(toolTable().back().group);
    const float room = ImGui::GetContentRegionAvail().y - gaps * gap;
    const float size = std::clamp(std::floor(room / static_cast<float>(toolTable().size())), px(18), px(32));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ToolGroup group = toolTable().front().group;
    for (const Tool& tool : toolTable()) {
        if (std::exchange(group, tool.group) != tool.group) {
            const float left = ImGui::GetWindowPos().x;
            const float top = ImGui::GetCursorScreenPos().y + std::floor(gap / 2);
            ImGui::GetWindowDrawList()->AddRectFilled({left + px(10), top},
                                                      {left + ImGui::GetWindowWidth() - px(10), top + px(1)},
                                                      theme::packed(theme::hovered));
            ImGui::Dummy({0, gap});
        }
        ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - size) / 2));
        commandButton(ui, tool.id, tool.icon, size);
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
