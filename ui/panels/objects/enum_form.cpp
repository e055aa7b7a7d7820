#include "ui/panels/objects/enum_form.h"

#include "core/editor/icons.h"
#include "core/level/definitions/enumeration.h"
#include "ui/panels/properties/definition_popup.h"

namespace scarp {
namespace {

void showEnumValues(Ui& ui, const Enumeration& enumeration, const Call& call) {
    const auto changeValues = [&](const auto& change) {
        std::vector<std::string> values = enumeration.values;
        change(values);
        ui.calls.push_back(withArgument(call, "values", toJsonList(values)));
    };
    for (int i = 0; i < std::ssize(enumeration.values); ++i) {
        const std::string& value = enumeration.values[i];
        ImGui::PushID(i);
        leaveRoomForButtons(2);
        labelNextItem("Value " + value);
        if (const std::optional<std::string> name = enteredText("##value", value)) {
            ui.calls.push_back(withArgument(call, "rename", Json::Object{{value, *name}}));
        }
        ImGui::BeginDisabled(i == 0);
        if (rowButton(icon::up, fmt::format("Move {} up", value), 1)) {
            changeValues([&](std::vector<std::string>& values) { std::swap(values[i], values[i - 1]); });
        }
        ImGui::EndDisabled();
        ImGui::BeginDisabled(enumeration.values.size() == 1);
        if (rowButton(icon::close, "Remove " + value)) {
            changeValues([&](std::vector<std::string>& values) { values.erase(values.begin() + i); });
        }
        ImGui::EndDisabled();
        ImGui::PopID();
    }
    leaveRoomForButtons(2);
    labelNextItem("Add a value");
    if (const std::optional<std::string> added = enteredText("##new", "", "Add a value")) {
        changeValues([&](std::vector<std::string>& values) {
            std::ranges::copy(splitAtCommas(*added), std::back_inserter(values));
        });
    }
}

void showEnum(Ui& ui, const Enumeration& enumeration) {
    const Call call = {"enum.set", {{"enum", enumeration.id}}};
    const ImGuiID key = ImGui::GetID("unfolded");
    const bool unfolded = ImGui::GetStateStorage()->GetBool(key);
    if (iconButton(unfolded ? icon::unfolded : icon::folded,
                   fmt::format("The values of {}", enumeration.name))) {
        ImGui::GetStateStorage()->SetBool(key, !unfolded);
    }
    ImGui::SameLine(0, 0);
    leaveRoomForButtons(1);
    labelNextItem("Enum " + enumeration.name);
    if (const std::optional<std::string> name = enteredText("##name", enumeration.name)) {
        ui.calls.push_back(withArgument(call, "name", *name));
    }
    if (rowButton(icon::trash, fmt::format("Delete {}. Its fields become choices.", enumeration.name))) {
        ui.calls.push_back({"enum.delete", {{"enum", enumeration.id}}});
    }
    if (unfolded) {
        ImGui::Indent(ImGui::GetFrameHeight() + px(12));
        showEnumValues(ui, enumeration, call);
        ImGui::Unindent(ImGui::GetFrameHeight() + px(12));
    }
}

} // namespace

void showEnums(Ui& ui) {
    ImGui::PushID("enums");
    heading("Enums", 1);
    if (iconButton(icon::plus, "Add an enum: a list of names that fields of many types can choose from")) {
        const std::string id = fmt::format("enum{}", freeNumber(enumsOf(ui.level()), "enum"));
        ui.calls.push_back(
            {"enum.add", {{"id", id}, newUid(), {"name", "New enum"}, {"values", Json::Array{"first"}}}});
        ImGui::PushID(id.c_str());
        ImGui::GetStateStorage()->SetBool(ImGui::GetID("unfolded"), true);
        ImGui::PopID();
    }
    for (const Enumeration& enumeration : enumsOf(ui.level())) {
        ImGui::PushID(enumeration.id.c_str());
        showEnum(ui, enumeration);
        ImGui::PopID();
    }
    ImGui::PopID();
}

} // namespace scarp
