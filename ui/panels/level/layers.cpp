#include "ui/panels/level/layers.h"

#include "core/editor/icons.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

#include <ranges>

namespace scarp {
namespace {

void showAddMenu(Ui& ui) {
    struct Preset {
        const char* label;
        const char* stem;
        Json::Object fields;
    };
    const std::array<Preset, 4> presets = {
        {{"Pixel layer", "layer", {}},
         {"Tile layer", "tiles", {{"kind", "tiles"}}},
         {"One-way platforms", "platforms", {{"kind", "tiles"}, {"oneWay", true}}},
         {"Scenery", "scenery", {{"solid", false}, {"destructible", false}, {"to", 0}}}}};
    for (const auto& [label, stem, fields] : presets) {
        if (menuItem(label)) {
            const bool first = !findLayer(ui.level(), stem);
            const std::string number = first ? "" : std::to_string(freeNumber(ui.level().layers, stem));
            ui.tools.layer = stem + number;
            Call& call = ui.calls.emplace_back("layer.add", fields);
            call.arguments.push_back({"id", ui.tools.layer});
            call.arguments.push_back(newUid());
            call.arguments.push_back({"name", sentenceCase(stem) + (first ? "" : " ") + number});
            ui.inspected = Inspected::Layer;
        }
    }
    commandMenuItem(ui, "image.background");
}

void showLayer(Ui& ui, const Layer& layer) {
    const float height = ImGui::GetFrameHeight();
    const ImVec2 start = ImGui::GetCursorPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool active = layer.id == ui.workspace.activeLayer().id;
    if (compat::overlappable([&] {
            return ImGui::Selectable("##row", active, ImGuiSelectableFlags_AllowDoubleClick, {0, height});
        })) {
        ui.tools.layer = layer.id;
        ui.inspected = Inspected::Layer;
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ui.preferences.inspector.folded = false;
        }
    }
    labelLastItem(layer.name);
    // A layer that has just become the active one, or has moved, is brought into sight.
    if (const auto row = static_cast<int>(ImGui::GetID(layer.id.c_str()));
        active && std::exchange(*ImGui::GetStateStorage()->GetIntRef(1), row) != row &&
        (start.y < ImGui::GetScrollY() ||
         start.y + height > ImGui::GetScrollY() + ImGui::GetWindowHeight())) {
        ImGui::SetScrollHereY();
    }
    std::string label;
    for (const auto& [shown, glyph] : {std::pair(layer.hasTiles(), icon::tiles),
                                       std::pair(layer.solid && layer.filter.oneWay, icon::oneWay),
                                       std::pair(findLinked(ui.level(), layer).has_value(), icon::link)}) {
        label += shown ? std::string(glyph) + " " : "";
    }
    textOnItem(height + px(6), label + layer.name, layer.visible ? theme::text : theme::faint,
               2 * height + px(4));

    const auto flag = [&](float x, const char* field, bool value, const char* glyph, const char* tip) {
        ImGui::SetCursorPos({start.x + x, start.y});
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, value ? 1 : 0.35F);
        if (iconButton(glyph, tip)) {
            ui.calls.push_back({"layer.set", {{"layer", layer.id}, {field, !value}}});
        }
        ImGui::PopStyleVar();
    };
    flag(0, "visible", layer.visible, layer.visible ? icon::tracer : icon::eyeShut,
         layer.visible ? "Hide" : "Show");
    flag(width - 2 * height, "locked", layer.locked, layer.locked ? icon::lock : icon::unlock,
         layer.locked ? "Unlock" : "Lock");
    flag(width - height, "solid", layer.solid, icon::solid,
         layer.solid ? "Solid: it has colliders" : "Scenery: it has no colliders");
}

} // namespace

void showLayerButtons(Ui& ui) {
    const std::vector<Layer>& layers = ui.workspace.level().layers;
    const Layer& active = ui.workspace.activeLayer();
    const auto index = &active - layers.data();
    const auto button = [](const char* glyph, const char* tip, bool enabled = true) {
        ImGui::BeginDisabled(!enabled);
        const bool pressed = iconButton(glyph, tip);
        ImGui::EndDisabled();
        ImGui::SameLine(0, 0);
        return pressed;
    };
    const std::string id = fmt::format("layer{}", freeNumber(layers, "layer"));
    if (button(icon::plus, "Add a layer")) {
        ImGui::OpenPopup("add");
    }
    if (button(icon::copy, "Duplicate the layer")) {
        ui.calls.push_back({"layer.duplicate", {{"layer", active.id}, {"id", id}, newUid()}});
        ui.tools.layer = id;
    }
    if (button(icon::wall, "Add a back wall: a darker copy behind the layer, which stays when you dig")) {
        ui.calls.push_back({"layer.backWall", {{"layer", active.id}, {"id", id}, newUid()}});
    }
    if (button(icon::up, "Bring forward", index + 1 < std::ssize(layers))) {
        ui.calls.push_back({"layer.move", {{"layer", active.id}, {"to", index + 1}}});
    }
    if (button(icon::down, "Send back", index > 0)) {
        ui.calls.push_back({"layer.move", {{"layer", active.id}, {"to", index - 1}}});
    }
    if (button(icon::trash, "Delete the layer", commandNamed("layer.delete").isAvailable(ui.workspace))) {
        ui.calls.push_back({"layer.delete", {{"layer", active.id}}});
    }
    ImGui::NewLine();
    if (ImGui::BeginPopup("add")) {
        showAddMenu(ui);
        ImGui::EndPopup();
    }
}

void showLayers(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const Layer& layer : std::views::reverse(ui.level().layers)) {
        ImGui::PushID(static_cast<int>(&layer - ui.level().layers.data()));
        showLayer(ui, layer);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
