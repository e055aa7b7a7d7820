#include "ui/panels/layers.h"

#include "ui/icons.h"
#include "ui/imgui_compat.h"
#include "ui/widgets.h"

#include <ranges>

namespace scarp {
namespace {

void addLayer(Ui& ui) {
    int number = 2;
    while (findLayer(ui.level(), fmt::format("layer{}", number))) {
        ++number;
    }
    ui.tools.layer = fmt::format("layer{}", number);
    ui.calls.push_back({"layer.add", {{"id", ui.tools.layer}, {"name", fmt::format("Layer {}", number)}}});
}

void showLayer(Ui& ui, const Layer& layer) {
    const float height = ImGui::GetFrameHeight();
    const ImVec2 start = ImGui::GetCursorPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool active = layer.id == ui.editor.activeLayer().id;
    if (compat::overlappable([&] { return ImGui::Selectable("##row", active, 0, {0, height}); })) {
        ui.tools.layer = layer.id;
    }
    textOnItem(height + px(10), layer.name, layer.visible ? theme::text : theme::faint, height + px(8));

    ImGui::SetCursorPos(start);
    if (iconButton(layer.visible ? icon::eye : icon::eyeShut, layer.visible ? "Hide" : "Show")) {
        ui.calls.push_back({"layer.set", {{"layer", layer.id}, {"visible", !layer.visible}}});
    }
    ImGui::SetCursorPos({start.x + width - height, start.y});
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, layer.solid ? 1 : 0.3F);
    if (iconButton(icon::solid, layer.solid ? "Solid: it has colliders" : "Scenery: it has no colliders")) {
        ui.calls.push_back({"layer.set", {{"layer", layer.id}, {"solid", !layer.solid}}});
    }
    ImGui::PopStyleVar();
}

} // namespace

void showLayers(Ui& ui) {
    heading("Layers", 2);
    if (iconButton(icon::plus, "Add a layer")) {
        addLayer(ui);
    }
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(!commandNamed("layer.delete").isAvailable(ui.editor));
    if (iconButton(icon::trash, "Delete the layer")) {
        ui.calls.push_back({"layer.delete", {{"layer", ui.editor.activeLayer().id}}});
    }
    ImGui::EndDisabled();

    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const Layer& layer : std::views::reverse(ui.level().layers)) {
        ImGui::PushID(static_cast<int>(&layer - ui.level().layers.data()));
        showLayer(ui, layer);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace scarp
