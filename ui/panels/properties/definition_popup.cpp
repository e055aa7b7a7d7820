#include "ui/panels/properties/definition_popup.h"

#include "core/editor/icons.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/objects/conversion.h"
#include "ui/widgets/imgui_compat.h"

#include <fmt/ranges.h>

namespace scarp {
namespace {

void showLimit(const char* label, std::optional<double>& limit) {
    ImGui::PushID(label);
    formLabel(label);
    std::string words = limit ? fmt::format("{}", *limit) : "";
    if (textField("##limit", words, "No limit")) {
        std::ranges::replace(words, ',', '.');
        const std::vector<double> numbers = parseNumbers(words);
        limit = numbers.size() == 1 ? std::optional(numbers[0]) : std::nullopt;
    }
    ImGui::PopID();
}

bool isNumeric(const Property& property) {
    return property.valueType() == PropertyType::Integer || property.valueType() == PropertyType::Number;
}

void showOrderButtons(Ui& ui, std::span<const PropertyRow> rows, const std::string& name, const Call& call) {
    std::vector<std::string> names;
    std::ranges::transform(rows, std::back_inserter(names),
                           [](const PropertyRow& row) { return row.property.name; });
    const auto place = std::ranges::find(names, name) - names.begin();
    for (const int step : {-1, 1}) {
        ImGui::SameLine(0, step < 0 ? px(8) : 0);
        ImGui::BeginDisabled(place + step < 0 || std::max(place, place + step) >= std::ssize(names));
        if (iconButton(step < 0 ? icon::up : icon::down,
                       step < 0 ? "Move the field up" : "Move the field down")) {
            std::swap(names[place], names[place + step]);
            ui.calls.push_back(withArgument(call, "order", toJsonList(names)));
        }
        ImGui::EndDisabled();
    }
}

} // namespace

std::vector<std::string> splitAtCommas(std::string_view text) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        std::string_view part = text.substr(0, text.find(','));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
        part = part.substr(0, part.find_last_not_of(' ') + 1);
        if (!part.empty() && std::count(parts.begin(), parts.end(), part) == 0) {
            parts.emplace_back(part);
        }
    }
    return parts;
}

void DefinitionPopup::open(const PropertyRow* row) {
    original_ = row != nullptr ? std::optional(*row) : std::nullopt;
    draft_ = row != nullptr ? row->property : Property{"", PropertyType::Integer, 0.0};
    values_ = fmt::to_string(fmt::join(draft_.choices, ", "));
    ImGui::OpenPopup("definition");
}

bool DefinitionPopup::needsValues() const {
    return draft_.valueType() == PropertyType::Choice ||
           (draft_.valueType() == PropertyType::SharedEnum && draft_.enumId.empty());
}

void DefinitionPopup::showEnumChoice(const Level& level) {
    const Enumeration* current = enumNamed(level, draft_.enumId);
    formLabel("Enum");
    if (!beginDropDown("##enum", current != nullptr ? std::string_view(current->name) : "A new enum")) {
        return;
    }
    if (listRow(-1, "A new enum", current == nullptr, 0, theme::faint)) {
        draft_.enumId.clear();
    }
    int index = 0;
    for (const Enumeration& each : enumsOf(level)) {
        if (listRow(index++, each.name, &each == current)) {
            draft_.enumId = each.id;
        }
    }
    ImGui::EndCombo();
}

void DefinitionPopup::showTypeRows(const Level& level) {
    formLabel("Name");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    if (textField("##name", draft_.name) && draft_.name == "message") {
        draft_.type = PropertyType::Text; // which is what play shows
    }
    formRow("Type", draft_.type);
    if (draft_.isList()) {
        constexpr auto names = namesOf(PropertyType::List);
        auto index = static_cast<std::size_t>(draft_.itemType);
        ImGui::PushID("of");
        formLabel("Of");
        editChoice(index, std::span(names).first(static_cast<std::size_t>(PropertyType::List)));
        ImGui::PopID();
        draft_.itemType = static_cast<PropertyType>(index);
    }
    if (draft_.valueType() == PropertyType::SharedEnum) {
        showEnumChoice(level);
    }
    if (needsValues()) {
        formLabel(draft_.valueType() == PropertyType::Choice ? "Choices" : "Values");
        if (textField("##choices", values_, "easy, hard")) {
            draft_.choices = splitAtCommas(values_);
        }
    }
}

void DefinitionPopup::showRuleRows() {
    if (isNumeric(draft_)) {
        showLimit("Least", draft_.rules.min);
        showLimit("Most", draft_.rules.max);
    }
    formRow("Required", draft_.rules.required);
    tooltip("An instance that lacks a value is listed under Problems");
    formRow("Help", draft_.rules.help);
}

/// With no value, so that the command converts the default and those of the instances.
Call DefinitionPopup::changeOfField(const Call& call) const {
    const auto limitOf = [&](std::optional<double> limit) {
        return limit && isNumeric(draft_) ? Json(*limit) : Json();
    };
    Json::Object field = {{"type", toJson(draft_.type)},
                          {"min", limitOf(draft_.rules.min)},
                          {"max", limitOf(draft_.rules.max)},
                          {"required", draft_.rules.required},
                          {"help", draft_.rules.help}};
    if (draft_.isList()) {
        field.push_back({"of", toJson(draft_.itemType)});
    }
    if (draft_.valueType() == PropertyType::Choice) {
        field.push_back({"choices", toJsonList(draft_.choices)});
    } else if (draft_.valueType() == PropertyType::SharedEnum) {
        field.push_back({"enum", draft_.enumId});
    }
    const bool renames = original_ && original_->property.name != draft_.name;
    return withArgument(
        renames ? withArgument(call, "rename", Json::Object{{original_->property.name, draft_.name}}) : call,
        "properties", Json::Object{{draft_.name, std::move(field)}});
}

Call DefinitionPopup::changeOfProperty(const Level& level, const Call& call) const {
    Property property =
        retyped({draft_.name, PropertyType::Text, {}}, draft_.type, draft_.choices, draft_.itemType);
    if (property.valueType() == PropertyType::SharedEnum) {
        property.enumId = draft_.enumId;
    }
    Json::Object changes;
    if (original_) {
        const bool isNewEnum = enumNamed(level, property.enumId) == nullptr;
        property = converted(original_->property, property,
                             isNewEnum ? std::span(draft_.choices) : choicesOf(level, property))
                       .value_or(property);
    }
    if (original_ && original_->property.name != draft_.name) {
        changes.push_back({original_->property.name, Json()});
    }
    changes.push_back({draft_.name, toJson(property)});
    return withArgument(call, "properties", std::move(changes));
}

bool DefinitionPopup::show(Ui& ui, std::span<const PropertyRow> rows, const Call& call) {
    if (!beginForm("definition")) {
        return false;
    }
    const bool isField = call.id == "type.set";
    const bool listening = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    const bool mixed = original_ && original_->entry == Entry::Mixed;
    const std::string oldName = original_ ? original_->property.name : "";
    strongText(fmt::format("{} {}", original_ ? "Change the" : "A new", isField ? "field" : "property"));
    ImGui::Dummy({px(270), 0});
    if (mixed) {
        wrappedText("Its values differ, so rename or retype it on one object at a time.", theme::faint);
    } else {
        showTypeRows(ui.level());
    }
    if (isField) {
        showRuleRows();
    }
    const FieldRules& rules = draft_.rules;
    const bool taken = draft_.name != oldName && std::ranges::any_of(rows, [&](const PropertyRow& row) {
                           return row.property.name == draft_.name;
                       });
    const bool reversed = isField && isNumeric(draft_) && rules.min && rules.max && *rules.min > *rules.max;
    if (taken || reversed) {
        text(taken ? "That name is taken." : "The least is above the most.", theme::bad);
    }
    const bool complete =
        !mixed && !taken && !reversed && !draft_.name.empty() && (!needsValues() || !draft_.choices.empty());
    ImGui::BeginDisabled(!complete);
    const bool accepted = primaryButton(original_ ? "Change" : "Add", px(96)) ||
                          (complete && listening && compat::keyPressed("Enter"));
    ImGui::EndDisabled();
    ImGui::SameLine();
    const bool removed = original_ && textButton("Remove", {px(96), 0});
    if (original_ && isField) {
        showOrderButtons(ui, rows, oldName, call);
    }

    const Call& target = original_ ? *original_->call : call;
    if (accepted && needsValues() && draft_.valueType() == PropertyType::SharedEnum) {
        const Call add = {"enum.add", namedArguments(enumsOf(ui.level()), draft_.name)};
        draft_.enumId = *add.arguments[0].value.as<std::string>();
        ui.calls.push_back(withArgument(add, "values", toJsonList(draft_.choices)));
    }
    if (accepted) {
        ui.calls.push_back(isField ? changeOfField(target) : changeOfProperty(ui.level(), target));
    } else if (removed) {
        ui.calls.push_back(withArgument(target, "properties", Json::Object{{oldName, Json()}}));
    }
    if (accepted || removed) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return accepted && draft_.name != oldName;
}

} // namespace scarp
