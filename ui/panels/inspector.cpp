#include "ui/panels/inspector.h"

#include "ui/fields.h"

namespace scarp {
namespace {

void showId(std::string_view id) {
    formLabel("Id");
    text(fitted(id, ImGui::GetContentRegionAvail().x), theme::faint);
}

void showLink(Ui& ui, const Layer& layer) {
    const std::vector<Layer>& layers = ui.level().layers;
    const std::optional<std::size_t> linked = findLinked(ui.level(), layer);
    formLabel("Edit along with");
    if (linked) {
        if (ImGui::Button("##unlink", {-FLT_MIN, 0})) {
            ui.calls.push_back(
                {"layer.set", {{"layer", layer.link.empty() ? layers[*linked].id : layer.id}, {"link", ""}}});
        }
        textOnItem(px(8), "Unlink " + layers[*linked].name);
    } else if (ImGui::BeginCombo("##link", "No other layer")) {
        bool any = false;
        for (const Layer& other : layers) {
            if (other.id != layer.id && !findLinked(ui.level(), other)) {
                any = true;
                if (listRow(static_cast<int>(&other - layers.data()), other.name, false)) {
                    ui.calls.push_back({"layer.set", {{"layer", layer.id}, {"link", other.id}}});
                }
            }
        }
        if (!any) {
            text("Add a layer first", theme::faint);
        }
        ImGui::EndCombo();
    }
}

} // namespace

void showInspector(Ui& ui) {
    constexpr std::array<const char*, 3> subjects = {"Layer", "Material", "Level"};
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 3);
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        ImGui::PushStyleColor(
            ImGuiCol_Button,
            theme::packed(ui.inspected == static_cast<Inspected>(i) ? theme::chosen : theme::field));
        if (ImGui::Button(subjects[i], {width, 0})) {
            ui.inspected = static_cast<Inspected>(i);
        }
        ImGui::PopStyleColor();
        ImGui::SameLine(0, px(2));
    }
    ImGui::NewLine();

    // The values come from the level that is shown, which has the adjustment in progress.
    const Level& level = ui.level();
    if (ui.inspected == Inspected::Layer) {
        const Layer& layer = level.layers[findLayer(level, ui.editor.activeLayer().id).value_or(0)];
        ImGui::PushID(static_cast<int>(&layer - level.layers.data()));
        editFields(ui, layer, {"layer.set", {{"layer", layer.id}}}, {"kind", "link"});
        showLink(ui, layer);
        showId(layer.id);
    } else if (ui.inspected == Inspected::Material) {
        const MaterialId index = findMaterial(level, ui.editor.activeMaterial().id).value_or(0);
        const Material& material = (*level.materials)[index];
        ImGui::PushID(limits::layers + index);
        editFields(ui, material, {"material.set", {{"material", material.id}}});
        showId(material.id);
    } else {
        ImGui::PushID("level");
        formLabel("Size");
        if (ImGui::Button(fmt::format("{} × {}…", level.layout.width, level.layout.height).c_str(),
                          {-FLT_MIN, 0})) {
            ui.triggers.emplace_back("level.resize");
        }
        editFields(ui, level.settings, {"level.set"}, {"colliders", "tolerance"});
    }
    ImGui::PopID();
}

} // namespace scarp
