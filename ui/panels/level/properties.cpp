#include "ui/panels/level/properties.h"

#include "core/editor/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/imgui_compat.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scarp {
namespace {

Call changing(Call call, Json::Object properties) {
    call.arguments.push_back({"properties", std::move(properties)});
    return call;
}

/// Like editChoice(), for the user's own words, which are shown as they are.
bool editOwnChoice(std::string& value, const std::vector<std::string>& choices) {
    bool changed = false;
    if (beginDropDown("##value", value)) {
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (listRow(static_cast<int>(i), choices[i], choices[i] == value)) {
                changed = std::exchange(value, choices[i]) != choices[i];
            }
        }
        ImGui::EndCombo();
    }
    return changed;
}

bool editValue(const Level& level, Property& property) {
    switch (property.type) {
    case PropertyType::Bool: return editField(std::get<bool>(property.value));
    case PropertyType::Integer: {
        auto whole = static_cast<int>(std::get<double>(property.value));
        const bool changed = ImGui::DragInt("##value", &whole, 0.25F);
        property.value = 1.0 * std::max(whole, -INT32_MAX);
        return changed;
    }
    case PropertyType::Number: return editField(std::get<double>(property.value), {-1e300, 1e300});
    case PropertyType::Rgb: return editField(std::get<Color>(property.value));
    case PropertyType::Choice: return editOwnChoice(std::get<std::string>(property.value), property.choices);
    case PropertyType::Reference: {
        const std::optional<std::string> picked =
            pickObject(level, std::get<std::string>(property.value), "None");
        property.value = picked.value_or(std::get<std::string>(property.value));
        return picked.has_value();
    }
    default: return editField(std::get<std::string>(property.value));
    }
}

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

} // namespace

std::optional<std::string> pickObject(const Level& level, std::string_view current, const char* none) {
    const Result<std::size_t> index = current.empty() ? fail("none") : findObject(level, current);
    std::optional<std::string> picked;
    if (!beginDropDown("##object", index ? level.objects[*index].name : none)) {
        return picked;
    }
    if (listRow(-1, "None", !index, 0, theme::faint)) {
        picked = "";
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(level.objects.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Object& object = level.objects[i];
            if (listRow(i,
                        object.name == object.id ? object.id : fmt::format("{} ({})", object.name, object.id),
                        object.id == current)) {
                picked = object.id;
            }
        }
    }
    ImGui::EndCombo();
    return picked;
}

void PropertiesForm::show(Ui& ui, const Properties& properties, const Call& call) {
    ImGui::Separator();
    heading("Properties", 1);
    if (iconButton(icon::plus, "Add a property of your own, for the game to read")) {
        open({"", PropertyType::Integer, 0.0});
    }
    for (std::size_t i = 0; i < properties.size(); ++i) {
        Property property = properties[i];
        ImGui::PushID(static_cast<int>(i));
        formLabel(property.name);
        const float right =
            ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
        ImGui::SetNextItemWidth(right - ImGui::GetCursorPosX() - px(2));
        if (editValue(ui.level(), property)) {
            ui.adjustments.push_back(changing(call, {{property.name, toJson(property)}}));
        }
        ImGui::SameLine(right);
        const bool more = iconButton(icon::more, "Rename, retype or remove");
        ImGui::PopID();
        if (more) {
            open(property);
        }
    }
    if (framesToReveal_ > 0 && --framesToReveal_ == 0) {
        ImGui::SetScrollHereY(1);
    }
    if (beginForm("definition")) {
        showDefinition(ui, properties, call);
        ImGui::EndPopup();
    }
}

void PropertiesForm::open(const Property& property) {
    draft_ = property;
    original_ = property.name;
    choices_ = fmt::to_string(fmt::join(property.choices, ", "));
    ImGui::OpenPopup("definition");
}

void PropertiesForm::showDefinition(Ui& ui, const Properties& properties, const Call& call) {
    const auto named = [&](const std::string& name) {
        return std::find_if(properties.begin(), properties.end(),
                            [&](const Property& each) { return each.name == name; });
    };
    const bool listening = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    strongText(original_.empty() ? "A new property" : "Change the property");
    ImGui::Dummy({px(270), 0});
    formLabel("Name");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    if (textField("##name", draft_.name) && draft_.name == "message") {
        draft_.type = PropertyType::Text; // which is what play shows
    }
    formRow("Type", draft_.type);
    if (draft_.type == PropertyType::Choice) {
        formLabel("Choices");
        if (textField("##choices", choices_, "easy, hard")) {
            draft_.choices = splitAtCommas(choices_);
        }
    }
    const bool taken = draft_.name != original_ && named(draft_.name) != properties.end();
    if (taken) {
        text("That name is taken.", theme::bad);
    }
    const bool complete =
        !taken && !draft_.name.empty() && (draft_.type != PropertyType::Choice || !draft_.choices.empty());
    ImGui::BeginDisabled(!complete);
    const bool accepted = primaryButton(original_.empty() ? "Add" : "Change", px(96)) ||
                          (complete && listening && compat::keyPressed("Enter"));
    ImGui::EndDisabled();
    ImGui::SameLine();
    const bool removed = !original_.empty() && textButton("Remove", {px(96), 0});
    if (!accepted && !removed) {
        return;
    }
    const auto old = named(original_);
    Json::Object changes;
    if (old != properties.end() && (removed || draft_.name != original_)) {
        changes.push_back({original_, Json()});
    }
    if (accepted) {
        changes.push_back({draft_.name, toJson(retyped(old != properties.end() ? *old : Property(),
                                                       draft_.type, draft_.choices))});
    }
    ui.calls.push_back(changing(call, std::move(changes)));
    framesToReveal_ = draft_.name != original_ ? 1 : 0;
    ImGui::CloseCurrentPopup();
}

} // namespace scarp
