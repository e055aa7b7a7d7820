#include "ui/panels/level/materials.h"

#include "core/editor/icons.h"
#include "core/level/edit/edit.h"
#include "core/shading/shade.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

void duplicateMaterial(Ui& ui, const Material& material) {
    const int number = freeNumber(*ui.level().materials, "material");
    ui.tools.material = fmt::format("material{}", number);
    ui.calls.push_back(
        {"material.add",
         {{"id", ui.tools.material}, newUid(), {"like", material.id}, {"name", material.name + " copy"}}});
    ui.preferences.inspect(Inspected::Material);
}

void showMaterialMenu(Ui& ui, const Material& material) {
    const Json::Member named = {"material", material.id};
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog({"material.set", {named}}, material.name);
    }
    if (menuItem("Settings")) {
        ui.preferences.inspect(Inspected::Material);
    }
    commandMenuItems(ui, {"material.texture", ""});
    if (menuItem("Duplicate the material")) {
        duplicateMaterial(ui, material);
    }
    if (beginMenu("Delete, and replace it with", commandNamed("material.delete").isAvailable(ui.workspace))) {
        const std::vector<Material>& materials = *ui.level().materials;
        for (int i = 0; i < std::ssize(materials); ++i) {
            if (materials[i].id != material.id && listRow(i, materials[i].name, false, px(160))) {
                ui.calls.push_back({"material.delete", {named, {"with", materials[i].id}}});
                ui.tools.material = materials[i].id;
            }
        }
        ImGui::EndMenu();
    }
}

} // namespace

void MaterialsPanel::showButtons(Ui& ui) {
    const Material& active = ui.workspace.activeMaterial();
    if (iconButton(icon::plus, "Add a material like this one")) {
        duplicateMaterial(ui, active);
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
    for (int i = 0; i < std::ssize(swatches_); ++i) {
        const Material& material = (*materials_)[i];
        ImGui::PushID(i);
        const bool clicked =
            swatchButton(i, material.name, px(31), material.id == ui.workspace.activeMaterial().id);
        const auto [from, to] = insideOfSwatch();
        swatches_[i].drawWithin(from, to, theme::field); // which shows where a material is clear
        if (contextMenu([&] { showMaterialMenu(ui, material); }) || clicked) {
            ui.tools.material = material.id;
            ui.tools.pen.kind = TilePen::Kind::Material;
            ui.preferences.inspected = Inspected::Material;
        }
        ImGui::PopID();
        tooltip(fmt::format(
            "{}\nFriction {}, restitution {}, {}", material.name, material.friction, material.restitution,
            material.indestructible ? "indestructible" : fmt::format("hardness {}", material.hardness)));
    }
}

} // namespace scarp
