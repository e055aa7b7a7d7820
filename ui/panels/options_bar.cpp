#include "ui/icons.h"
#include "ui/panels/bars.h"
#include "ui/widgets.h"

namespace scarp {

void showOptionsBar(Ui& ui) {
    commandButton(ui, "tool.brush", icon::brush);
    ImGui::SameLine(0, px(4));
    commandButton(ui, "tool.eraser", icon::eraser);
    ImGui::SameLine(0, px(20));
    text("Size", theme::faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(150));
    ImGui::SliderInt("##size", &ui.tools.brushSize, 1, ToolState::largestBrush, "%d px",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    tooltip("Brush size", "[ and ]");

    constexpr std::array<std::pair<const char*, const char*>, 7> buttons = {
        {{"undo", icon::undo},
         {"redo", icon::redo},
         {"ball.drop", icon::ball},
         {"view.colliders", icon::colliders},
         {"view.quadtree", icon::quadtree},
         {"view.chunks", icon::chunks},
         {"view.fit", icon::fit}}};
    ImGui::SameLine();
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(),
                 ImGui::GetWindowWidth() - buttons.size() * (ImGui::GetFrameHeight() + px(4)) - px(6)));
    for (const auto& [id, glyph] : buttons) {
        commandButton(ui, id, glyph);
        ImGui::SameLine(0, px(4));
    }
}

} // namespace scarp
