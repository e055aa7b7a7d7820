#include "ui/panels/level/swatches.h"

#include "core/editor/icons.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Returns whether the swatch is to be removed.
bool showSwatchMenu(const Ui& ui, Color& swatch) {
    if (menuItem("Replace with the brush's colour", nullptr, false, swatch != ui.tools.tint.color)) {
        swatch = ui.tools.tint.color;
    }
    return menuItem("Remove the swatch");
}

} // namespace

void showSwatchButtons(Ui& ui) {
    std::vector<Color>& swatches = ui.preferences.swatches;
    ImGui::BeginDisabled(std::ranges::count(swatches, ui.tools.tint.color) > 0);
    if (iconButton(icon::plus, "Keep the brush's colour as a swatch")) {
        swatches.push_back(ui.tools.tint.color);
    }
    ImGui::EndDisabled();
}

void showSwatches(Ui& ui) {
    std::vector<Color>& swatches = ui.preferences.swatches;
    if (swatches.empty() && textButton("Bring back the standard colours", {-FLT_MIN, 0})) {
        swatches = defaultSwatches();
    }
    std::optional<int> removed;
    ListDrag drag("swatch", ListFlow::Across);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(1), px(1)});
    for (int i = 0; i < std::ssize(swatches); ++i) {
        Color& swatch = swatches[i];
        const std::string name = formatColor(swatch);
        ImGui::PushID(i);
        if (swatchButton(i, name, px(24), swatch == ui.tools.tint.color)) {
            ui.tools.tint.color = swatch;
        }
        const auto [from, to] = insideOfSwatch();
        ImGui::GetWindowDrawList()->AddRectFilled(from, to, theme::packed(swatch), px(2));
        tooltip(name);
        drag.addRow(name);
        contextMenu([&] {
            if (showSwatchMenu(ui, swatch)) {
                removed = i;
            }
        });
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    const std::optional<RowMove> move = drag.finish();
    if (removed) {
        swatches.erase(swatches.begin() + *removed);
    } else if (move && move->from < std::ssize(swatches)) {
        const Color moved = swatches[move->from];
        swatches.erase(swatches.begin() + move->from);
        swatches.insert(swatches.begin() + move->to, moved);
    }
}

} // namespace scarp
