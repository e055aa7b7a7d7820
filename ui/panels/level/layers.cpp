#include "ui/panels/level/layers.h"

#include "core/editor/icons.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/list_gestures.h"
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
            ui.preferences.inspected = Inspected::Layer;
        }
    }
    commandMenuItem(ui, "image.background");
}

/// What a button in the list's title does, and an item of a layer's menu.
struct LayerAction {
    const char* icon;
    const char* label;
    Call call;
    bool enabled = true;
    const char* tip = label;
};

std::vector<LayerAction> actionsFor(const Ui& ui, const Layer& layer) {
    const std::vector<Layer>& layers = ui.workspace.level().layers;
    const auto index = std::ranges::find(layers, layer.id, &Layer::id) - layers.begin();
    const Json::Member named = {"layer", layer.id};
    const Json::Member free = {"id", fmt::format("layer{}", freeNumber(layers, "layer"))};
    return {{icon::copy, "Duplicate the layer", {"layer.duplicate", {named, free}}},
            {icon::wall,
             "Add a back wall",
             {"layer.backWall", {named, free}},
             true,
             "Add a back wall: a darker copy behind the layer, which stays when you dig"},
            {icon::up,
             "Bring forward",
             {"layer.move", {named, {"to", index + 1}}},
             index + 1 < std::ssize(layers)},
            {icon::down, "Send back", {"layer.move", {named, {"to", index - 1}}}, index > 0},
            {icon::trash,
             "Delete the layer",
             {"layer.delete", {named}},
             commandNamed("layer.delete").isAvailable(ui.workspace)}};
}

void carryOut(Ui& ui, Call call) {
    if (const auto& [key, id] = call.arguments.back(); key == "id") {
        if (call.id == "layer.duplicate") {
            ui.tools.layer = *id.as<std::string>();
        }
        call.arguments.push_back(newUid());
    }
    ui.calls.push_back(std::move(call));
}

void showLayerMenu(Ui& ui, const Layer& layer) {
    const Call set = {"layer.set", {{"layer", layer.id}}};
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog(set, layer.name);
    }
    if (menuItem("Settings")) {
        ui.preferences.inspect(Inspected::Layer);
    }
    ImGui::Separator();
    for (const auto& [label, field, on] :
         {std::tuple("Visible", "visible", layer.visible), std::tuple("Locked", "locked", layer.locked),
          std::tuple("Solid", "solid", layer.solid)}) {
        if (menuItem(label, nullptr, on)) {
            ui.calls.push_back(withArgument(set, field, !on));
        }
    }
    ImGui::Separator();
    if (layer.hasTiles()) {
        commandMenuItems(ui, {"tiles.retile", "tiles.toPixels", ""});
    }
    for (LayerAction& action : actionsFor(ui, layer)) {
        if (menuItem(action.label, nullptr, false, action.enabled)) {
            carryOut(ui, std::move(action.call));
        }
    }
}

void showLayer(Ui& ui, const Layer& layer, ListDrag& drag) {
    const float height = ImGui::GetFrameHeight();
    const ImVec2 start = ImGui::GetCursorPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool active = layer.id == ui.workspace.activeLayer().id;
    if (compat::rowUnderButtons(active, height)) {
        ui.tools.layer = layer.id;
        ui.preferences.inspected = Inspected::Layer;
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ui.preferences.inspector.open();
        }
    }
    labelLastItem(layer.name);
    drag.addRow(layer.name);
    if (contextMenu([&] { showLayerMenu(ui, layer); })) {
        ui.tools.layer = layer.id;
    }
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
    flag(0, "visible", layer.visible, layer.visible ? icon::eye : icon::eyeShut,
         layer.visible ? "Hide" : "Show");
    flag(width - 2 * height, "locked", layer.locked, layer.locked ? icon::lock : icon::unlock,
         layer.locked ? "Unlock" : "Lock");
    flag(width - height, "solid", layer.solid, icon::solid,
         layer.solid ? "Solid: it has colliders" : "Scenery: it has no colliders");
}

} // namespace

void showLayerButtons(Ui& ui) {
    if (iconButton(icon::plus, "Add a layer")) {
        ImGui::OpenPopup("add");
    }
    for (LayerAction& action : actionsFor(ui, ui.workspace.activeLayer())) {
        ImGui::SameLine(0, 0);
        ImGui::BeginDisabled(!action.enabled);
        if (iconButton(action.icon, action.tip)) {
            carryOut(ui, std::move(action.call));
        }
        ImGui::EndDisabled();
    }
    popupMenu("add", [&] { showAddMenu(ui); });
}

void showLayers(Ui& ui) {
    const std::vector<Layer>& layers = ui.level().layers;
    ListDrag drag("layer");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const Layer& layer : std::views::reverse(layers)) {
        ImGui::PushID(static_cast<int>(&layer - layers.data()));
        showLayer(ui, layer, drag);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    // The list runs from the front to the back, and the level's layers the other way.
    const int last = static_cast<int>(layers.size()) - 1;
    if (const std::optional<RowMove> move = drag.finish(); move && move->from <= last) {
        ui.calls.push_back(
            {"layer.move", {{"layer", layers[last - move->from].id}, {"to", last - move->to}}});
    }
}

} // namespace scarp
