#include "ui/panels/level/history.h"

#include "ui/widgets/widgets.h"

namespace scarp {

void HistoryPanel::show(Ui& ui) {
    const History& history = ui.workspace.history();
    const auto current = static_cast<int>(history.position());
    if (std::exchange(position_, history.position()) != history.position()) {
        const float top = static_cast<float>(current) * ImGui::GetTextLineHeightWithSpacing();
        const float least = top + 2 * ImGui::GetTextLineHeightWithSpacing() - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
    }
    ImGui::Dummy({0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(history.steps().size()));
    while (clipper.Step()) {
        for (int step = clipper.DisplayStart; step < clipper.DisplayEnd; ++step) {
            if (listRow(step, history.steps()[step].label, step == current, 0,
                        step > current ? theme::faint : theme::text)) {
                ui.calls.push_back({"history.go", {{"step", step}}});
            }
        }
    }
}

} // namespace scarp
