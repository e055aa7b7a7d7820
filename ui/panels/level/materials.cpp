#include "ui/panels/level/materials.h"

#include "core/editor/icons.h"
#include "core/level/edit/edit.h"
#include "core/shading/shade.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void MaterialsPanel::showButtons(Ui& ui) {
    const Material& active = ui.workspace.activeMaterial();
    if (iconButton(icon::plus, "Add a material like this one")) {
        const int number = freeNumber(*ui.level().materials, "material");
        ui.tools.material = fmt::format("material{}", number);
        ui.calls.push_back({"material.add",
                            {{"id", ui.tools.material},
                             newUid(),
                             {"like", active.id},
                             {"name", fmt::format("Material {}", number)}}});
        ui.preferences.inspector.folded = false;
        ui.inspected = Inspected::Material;
    }
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(!commandNamed("material.delete").isAvailable(ui.workspace));
    if (iconButton(icon::trash, "Delete this material. Ground that is made of it takes the first.")) {
        ui.calls.push_back({"material.delete", {{"material", active.id}}});
    }
    ImGui::EndDisabled();
}

void MaterialsPanel::refresh(const Level& level) {
    constexpr int side = 32;
    materials_ = level.materials;
    swatches_.resize(materials_->size());
    Level sample = newLevel({side, side + 1, side}).value();
    sample.materials = materials_;
    for (std::size_t i = 0; i < swatches_.size(); ++i) {
        editTerrain(sample, 0, Rectangle{{0, 1}, side, side}, Ink::fill(static_cast<MaterialId>(i)));
        swatches_[i].set(shade(sample, {}, {0, 1, side, side + 1})); // under a row of air, for the trim
    }
}

void MaterialsPanel::show(Ui& ui) {
    if (materials_ != ui.level().materials) {
        refresh(ui.level());
    }
    const float side = px(31);
    for (std::size_t i = 0; i < swatches_.size(); ++i) {
        const Material& material = (*materials_)[i];
        if (i > 0) {
            ImGui::SameLine(0, px(1));
        }
        if (ImGui::GetContentRegionAvail().x < side) {
            ImGui::NewLine();
        }
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::InvisibleButton("swatch", {side, side})) {
            ui.tools.material = material.id;
            ui.tools.pen.kind = TilePen::Kind::Material;
            ui.inspected = Inspected::Material;
        }
        ImGui::PopID();
        labelLastItem(material.name);
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        if (const bool active = material.id == ui.workspace.activeMaterial().id;
            active || ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                from, to, theme::packed(active ? theme::accent : theme::faint), px(3));
        }
        swatches_[i].drawWithin({from.x + px(2), from.y + px(2)}, {to.x - px(2), to.y - px(2)});
        tooltip(fmt::format(
            "{}\nFriction {}, restitution {}, {}", material.name, material.friction, material.restitution,
            material.indestructible ? "indestructible" : fmt::format("hardness {}", material.hardness)));
    }
}

} // namespace scarp
