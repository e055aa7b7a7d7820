#include "ui/panels/properties/value_editor.h"

#include "core/editor/icons.h"
#include "core/editor/project/project.h"
#include "core/level/definitions/enumeration.h"
#include "ui/dialogs/objects/object_dialogs.h"

namespace scarp {
namespace {

Call withItem(const PropertyRow& row, std::size_t item, const PropertyValue& value) {
    Property property = row.property;
    property.values()[item] = value;
    return withValue(*row.call, std::move(property));
}

bool isPicked(PropertyType type) {
    return type == PropertyType::Reference || type == PropertyType::PathReference ||
           type == PropertyType::Position;
}

/// A type goes from level to level, so its defaults cannot name what is in one.
bool isLeftToInstances(const PropertyRow& row) {
    return row.call->id == "type.set" && isPicked(row.property.valueType()) &&
           row.property.valueType() != PropertyType::Position;
}

void showPickButton(Ui& ui, const PropertyRow& row, std::size_t item, int place) {
    std::optional<TargetPick>& pick = ui.tools.pick;
    const bool on = pick && pick->property.name == row.property.name && pick->item == item &&
                    pick->call.id == row.call->id;
    const bool adds = row.property.isList() && item == row.property.items.size();
    const std::string tip = fmt::format(
        fmt::runtime(adds ? "Add to {} by clicking in the view" : "Pick {} in the view"), row.property.name);
    ImGui::BeginDisabled(ui.workspace.play != nullptr);
    if (rowButton(adds ? icon::plus : icon::target, tip, place, on)) {
        Property property = row.property;
        property.rules = {};
        pick = on ? std::nullopt
                  : std::optional(TargetPick{*row.call, std::move(property), item, ui.level(), false,
                                             levelName(ui.workspace)});
    }
    ImGui::EndDisabled();
}

/// Like editChoice(), for the user's own words, which are shown as they are.
std::optional<std::string> pickChoice(const Level& level, const PropertyRow& row,
                                      const std::string& current) {
    const bool mixed = row.entry == Entry::Mixed;
    const std::string_view shown = current.empty() ? std::string_view("None") : current;
    std::optional<std::string> picked;
    if (!beginDropDown("##value", mixed ? "Mixed" : shown, ImGuiComboFlags_HeightLarge)) {
        return picked;
    }
    if (row.property.type == PropertyType::SharedEnum &&
        listRow(-1, "None", !mixed && current.empty(), 0, theme::faint)) {
        picked = "";
    }
    int index = 0;
    for (const std::string& choice : choicesOf(level, row.property)) {
        if (listRow(index++, choice, !mixed && choice == current)) {
            picked = choice;
        }
    }
    ImGui::EndCombo();
    return picked;
}

/// For a switch, a number, a colour, a point or a text. Returns whether it has changed.
bool editPlainValue(const PropertyRow& row, PropertyValue& value) {
    const PropertyType type = row.property.valueType();
    if (type == PropertyType::LongText && row.entry == Entry::Live) {
        return textArea("##value", std::get<std::string>(value));
    }
    const double most = type == PropertyType::Integer ? INT32_MAX : 1e300;
    Between range = {row.property.rules.min.value_or(-most), row.property.rules.max.value_or(most)};
    if (type == PropertyType::Position) {
        range = {-limits::coordinate, limits::coordinate};
    }
    FormValue shown = std::visit(
        [&]<class T>(const T& each) -> FormValue {
            if constexpr (std::is_same_v<T, ForeignReference>) {
                return each.level;
            } else {
                return each;
            }
        },
        value);
    if (type == PropertyType::Integer) {
        shown = static_cast<int>(std::get<double>(value));
    }
    if (!editFormValue(shown, row.entry, range)) {
        return false;
    }
    std::visit(
        [&]<class T>(const T& each) {
            if constexpr (std::is_same_v<T, int>) {
                value = 1.0 * each;
            } else if constexpr (!std::is_same_v<T, FormChoice>) {
                value = each;
            }
        },
        shown);
    return true;
}

void addItem(Ui& ui, const PropertyRow& row) {
    Property list = row.property;
    list.items.push_back(plainestValue(list.itemType, choicesOf(ui.level(), list)));
    if (const auto values = choicesOf(ui.level(), list); !values.empty()) {
        list.items.back() = values.front();
    }
    clampToRange(list);
    ui.calls.push_back(withValue(*row.call, std::move(list)));
}

} // namespace

void ValueEditor::showTarget(Ui& ui, const PropertyRow& row, std::size_t item, int buttons) {
    const bool mixed = row.entry == Entry::Mixed;
    const PropertyValue current = mixed ? PropertyValue() : row.property.values()[item];
    const auto* foreign = std::get_if<ForeignReference>(&current);
    const auto scope = row.property.valueType() == PropertyType::Reference ? TargetList::Scope::ProjectObjects
                                                                           : TargetList::Scope::Paths;
    leaveRoomForButtons(buttons + 1);
    if (const auto picked = targets_.show(ui.workspace, scope, current, mixed ? "Mixed" : "None")) {
        ui.calls.push_back(withItem(row, item, *picked));
    }
    tooltip(foreign != nullptr ? formatValue(current) : row.property.rules.help);
    if (foreign == nullptr || !ui.workspace.project) {
        showPickButton(ui, row, item, buttons);
    } else if (rowButton(icon::enter, fmt::format("Go to {}", foreign->level), buttons)) {
        const Call call = {"project.switch", {{"level", foreign->level}}};
        ui.calls.push_back(foreign->object.empty() ? call : withArgument(call, "object", foreign->object));
    }
}

void ValueEditor::showValue(Ui& ui, const PropertyRow& row, std::size_t item, int buttons) {
    const PropertyType type = row.property.valueType();
    if (type == PropertyType::Reference || type == PropertyType::PathReference) {
        showTarget(ui, row, item, buttons);
        return;
    }
    PropertyValue value = row.property.values()[item];
    leaveRoomForButtons(type == PropertyType::File || type == PropertyType::Position ? buttons + 1 : buttons);
    if (type == PropertyType::Choice || type == PropertyType::SharedEnum) {
        if (const std::optional<std::string> picked =
                pickChoice(ui.level(), row, std::get<std::string>(value))) {
            ui.calls.push_back(withItem(row, item, *picked));
        }
    } else if (editPlainValue(row, value)) {
        submitChange(ui, row.entry, withItem(row, item, value));
    }
    tooltip(row.property.rules.help);
    if (type == PropertyType::Position) {
        showPickButton(ui, row, item, buttons);
    } else if (type == PropertyType::File &&
               rowButton(icon::folder, fmt::format("Choose a file for {}", row.property.name), buttons)) {
        ui.dialog =
            fileFieldDialog(ui.workspace, std::get<std::string>(value),
                            [row, item](const std::string& path) { return withItem(row, item, path); });
    }
}

void ValueEditor::show(Ui& ui, const PropertyRow& row, int buttons) {
    const Property& property = row.property;
    if (isLeftToInstances(row)) {
        ImGui::AlignTextToFramePadding();
        text("Set on instances", theme::faint);
    } else if (!property.isList()) {
        showValue(ui, row, 0, buttons);
    } else if (row.entry == Entry::Mixed) {
        leaveRoomForButtons(buttons);
        if (textButton("Mixed", {ImGui::CalcItemWidth(), 0})) {
            ui.calls.push_back(withValue(*row.call, property));
        }
        tooltip("Their lists differ. Click to give them all that of the one at the back.");
    } else {
        ImGui::AlignTextToFramePadding();
        text(counted(std::ssize(property.items), "item"), theme::faint);
        if (isPicked(property.itemType)) {
            showPickButton(ui, row, property.items.size(), buttons);
        } else if (rowButton(icon::plus, fmt::format("Add to {}", property.name), buttons)) {
            addItem(ui, row);
        }
    }
}

void ValueEditor::showItems(Ui& ui, const PropertyRow& row) {
    if (row.entry == Entry::Mixed || row.property.items.empty()) {
        return;
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(row.property.items.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::string name = fmt::format("{} {}", row.property.name, i + 1);
            ImGui::PushID(i);
            ImGui::AlignTextToFramePadding();
            text(fmt::format("  {}", i + 1), theme::faint);
            ImGui::SameLine(px(40));
            labelNextItem(name);
            showValue(ui, row, i, 2);
            ImGui::BeginDisabled(i == 0);
            const bool raised = rowButton(icon::up, fmt::format("Move {} up", name), 1);
            ImGui::EndDisabled();
            if (const bool removed = rowButton(icon::close, "Remove " + name); removed || raised) {
                Property list = row.property;
                if (removed) {
                    list.items.erase(list.items.begin() + i);
                } else {
                    std::swap(list.items[i], list.items[i - 1]);
                }
                ui.calls.push_back(withValue(*row.call, std::move(list)));
            }
            ImGui::PopID();
        }
    }
}

} // namespace scarp
