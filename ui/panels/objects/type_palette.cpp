#include "ui/panels/objects/type_palette.h"

#include "core/editor/icons.h"
#include "core/editor/tools/objects/scatter_tool.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/panels/objects/object_picture.h"
#include "ui/panels/properties/target_list.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

struct PaletteEntry {
    Placing placing;
    const std::string& id;
    const std::string& name;
    std::span<const Object> objects;
    std::span<const LevelPath> paths = {};
};

std::vector<PaletteEntry> paletteEntries(const Level& level, std::string_view search) {
    std::vector<PaletteEntry> entries;
    const auto add = [&](const PaletteEntry& entry) {
        if (matchesSearch(entry.name, search) || matchesSearch(entry.id, search)) {
            entries.push_back(entry);
        }
    };
    for (const ObjectType& type : typesOf(level)) {
        add({Placing::Type, type.id, type.name, {&type.defaults, 1}});
    }
    for (const Prefab& prefab : prefabsOf(level)) {
        add({Placing::Prefab, prefab.id, prefab.name, prefab.contents.objects, prefab.contents.paths});
    }
    return entries;
}

void deleteType(Ui& ui, const ObjectType& type) {
    ui.dialog = deleteTypeDialog(ui.workspace, type);
    if (!ui.dialog) {
        ui.calls.push_back({"type.delete", {{"type", type.id}}});
    }
}

void showTypeMenu(Ui& ui, const ObjectType& type) {
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog({"type.set", {{"type", type.id}}}, type.name);
    }
    if (menuItem("Settings")) {
        ui.preferences.inspect(Inspected::Type);
    }
    const std::vector<std::size_t> instances = instancesOf(ui.level(), type.id);
    if (menuItem("Select its instances", nullptr, false, !instances.empty())) {
        const std::vector<std::string> ids = idsOf(ui.level(), {instances, {}});
        ui.selectedObjects = {ids.begin(), ids.end()};
        ui.triggers.emplace_back("tool.arrange");
    }
    ImGui::Separator();
    if (menuItem("Duplicate the type…")) {
        ui.dialog = duplicateTypeDialog(type);
    }
    if (menuItem("Delete the type")) {
        deleteType(ui, type);
    }
}

void showPrefabMenu(Ui& ui, const PaletteEntry& entry) {
    if (menuItem("Rename…")) {
        ui.dialog = renameDialog({"prefab.set", {{"prefab", entry.id}}}, entry.name);
    }
    if (menuItem("Delete the prefab")) {
        ui.calls.push_back({"prefab.delete", {{"prefab", entry.id}}});
    }
}

void showPaletteEntry(Ui& ui, const PaletteEntry& entry, SheetPictures& pictures, ImVec2 size) {
    const bool isPrefab = entry.placing == Placing::Prefab;
    std::string& selected = isPrefab ? ui.tools.prefab : ui.tools.type;
    const bool clicked = ImGui::InvisibleButton("entry", size);
    const bool opensMenu = contextMenu([&] {
        if (isPrefab) {
            showPrefabMenu(ui, entry);
        } else {
            showTypeMenu(ui, *typeNamed(ui.level(), entry.id));
        }
    });
    if (clicked || opensMenu) {
        selected = entry.id;
        ui.tools.placing = entry.placing;
        ui.preferences.inspected = Inspected::Type;
    }
    if (clicked && (ui.tools.tool->id != scatterToolId || isPrefab || !takesRoot(entry.objects[0].kind))) {
        ui.triggers.emplace_back("tool.place");
    }
    labelLastItem("Place " + entry.name);
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const bool active = ui.tools.placing == entry.placing && selected == entry.id;
    const Color behind = ImGui::IsItemHovered() ? theme::hovered : theme::field;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, to, theme::packed(active ? theme::selected : behind), px(4));
    const float foot = to.y - ImGui::GetFontSize() - px(2);
    drawObjectPicture(ui.level(), entry.objects, entry.paths, pictures, {from.x + px(4), from.y + px(4)},
                      {to.x - px(4), foot});
    const std::string name = fitted(entry.name, size.x - px(4));
    list.AddText({std::floor((from.x + to.x - ImGui::CalcTextSize(name.c_str()).x) / 2), foot},
                 theme::packed(active ? theme::accent : theme::text), name.c_str());
    if (isPrefab) {
        list.AddText({from.x + px(2), from.y}, theme::packed(theme::faint), icon::prefab);
    }
    if (isPrefab || name != entry.name) {
        tooltip(isPrefab ? entry.name + ", a prefab" : entry.name);
    }
}

} // namespace

void TypePalette::showButtons(Ui& ui) {
    const Level& level = ui.level();
    const ObjectType* type = ui.tools.placing == Placing::Type ? typeNamed(level, ui.tools.type) : nullptr;
    const Prefab* prefab =
        ui.tools.placing == Placing::Prefab ? prefabNamed(level, ui.tools.prefab) : nullptr;
    if (iconButton(icon::plus, "Add a type")) {
        ui.triggers.emplace_back("type.new");
    }
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(type == nullptr);
    if (iconButton(icon::copy, "Duplicate the type") && type != nullptr) {
        ui.dialog = duplicateTypeDialog(*type);
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(type == nullptr && prefab == nullptr);
    const bool deletes = iconButton(icon::trash, prefab != nullptr ? "Delete the prefab" : "Delete the type");
    ImGui::EndDisabled();
    if (deletes && prefab != nullptr) {
        ui.calls.push_back({"prefab.delete", {{"prefab", prefab->id}}});
    } else if (deletes && type != nullptr) {
        deleteType(ui, *type);
    }
}

void TypePalette::show(Ui& ui, SheetPictures& pictures) {
    if (!ui.level().types && !ui.level().prefabs) {
        if (textButton("New type…", {-FLT_MIN, 0})) {
            ui.triggers.emplace_back("type.new");
        }
        tooltip("A type gives many objects their sprite, shape, body and fields");
        return;
    }
    searchField("Search the types", search_);
    const std::vector<PaletteEntry> entries = paletteEntries(ui.level(), lowerCase(search_));
    ImGui::BeginChild("entries");
    if (entries.empty()) {
        text("None has that in its name.", theme::faint);
    }
    const float gap = px(3);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(static_cast<int>(room / px(52)), 1);
    const ImVec2 size = {std::max(std::floor(room / static_cast<float>(columns)) - gap, 1.0F), px(54)};
    const auto count = static_cast<int>(entries.size());
    const std::string& selected = ui.tools.placing == Placing::Prefab ? ui.tools.prefab : ui.tools.type;
    const auto active = std::ranges::find_if(entries, [&](const PaletteEntry& entry) {
        return entry.placing == ui.tools.placing && entry.id == selected;
    });
    if (active != entries.end() && std::exchange(revealed_, selected) != selected) {
        const auto row = (active - entries.begin()) / columns;
        const float top = static_cast<float>(row) * (size.y + gap);
        ImGui::SetScrollY(
            std::min(std::max(ImGui::GetScrollY(), top + size.y - ImGui::GetWindowHeight()), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    ImGuiListClipper clipper;
    clipper.Begin((count + columns - 1) / columns, size.y + gap);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart * columns; i < std::min(clipper.DisplayEnd * columns, count); ++i) {
            if (i % columns > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(i);
            showPaletteEntry(ui, entries[i], pictures, size);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace scarp
