#pragma once

#include "core/io/json_fields.h"
#include "ui/widgets.h"

// A form for any type that lists its fields as core/level/fields.h describes.

namespace scarp {

// Each returns whether the value changed, and keeps it within its range whatever is typed.
bool editField(bool& value);
bool editField(std::string& value);
bool editField(Color& value);
bool editField(double& value, Between range);
bool editField(int& value, Between range);
bool editField(Point& value, Between range);
bool editField(Categories& value);
bool editChoice(std::size_t& index, std::span<const std::string_view> names);

template <class Enum>
requires std::is_enum_v<Enum>
bool editField(Enum& value) {
    auto index = static_cast<std::size_t>(value);
    const bool changed = editChoice(index, namesOf(value));
    value = static_cast<Enum>(index);
    return changed;
}

/// What a field is for, where its name does not say; otherwise empty.
[[nodiscard]] std::string_view hintForField(std::string_view name);

/// One labelled row of a form.
template <class T, class... Range>
bool formRow(std::string_view label, T& value, Range... range) {
    ImGui::PushID(label.data(), label.data() + label.size());
    formLabel(label);
    const bool changed = editField(value, range...);
    ImGui::PopID();
    return changed;
}

/// A row for each field that has a widget, but those in `skipped`. A change adjusts the level by `call` with
/// that field added.
template <class T>
void editFields(Ui& ui, T copy, const Call& call, const std::vector<std::string_view>& skipped = {}) {
    T::fields(copy, [&](const char* name, auto& field, auto... range) {
        if constexpr (requires { editField(field, range...); }) {
            if (std::find(skipped.begin(), skipped.end(), name) == skipped.end()) {
                if (formRow(sentenceCase(name), field, range...)) {
                    ui.adjustments.emplace_back(call).arguments.push_back({name, toJson(field)});
                }
                tooltip(hintForField(name));
            }
        }
    });
}

} // namespace scarp
