#pragma once

#include "core/io/json/json_fields.h"
#include "ui/widgets/widgets.h"

// A form for any type that lists its fields as core/level/fields.h describes.

namespace scarp {

// Each returns whether the value changed, and keeps it within its range whatever is typed.
bool editField(bool& value);
bool editField(std::string& value);
bool editField(Color& value);
bool editField(double& value, Between range);
bool editField(int& value, Between range);
bool editField(Point& value, Between range);
bool editField(Pixel& value, Between range);
bool editField(Categories& value);
/// `speed` is the change for each pixel that one is dragged, or 0 for what suits the range.
bool editNumbers(std::span<double> values, Between range, float speed = 0);
/// An index past the names shows as "Mixed".
bool editChoice(std::size_t& index, std::span<const std::string_view> names);

template <class Enum>
requires std::is_enum_v<Enum>
bool editField(Enum& value) {
    auto index = static_cast<std::size_t>(value);
    const bool changed = editChoice(index, namesOf(value));
    value = static_cast<Enum>(index);
    return changed;
}

/// One labelled row of a form.
template <class T, class... Range>
bool formRow(std::string_view label, T& value, Range... range) {
    ImGui::PushID(label.data(), label.data() + label.size());
    formLabel(label);
    const bool changed = editField(value, range...);
    ImGui::PopID();
    return changed;
}

template <class T>
concept HasPlainWidget = requires(T& value) {
    editField(value);
};

template <class T>
concept HasWidget = HasPlainWidget<T> || requires(T& value) {
    editField(value, Between());
};

template <HasWidget T>
bool fieldRow(std::string_view name, T& value, const FieldInfo& info) {
    bool changed = false;
    if constexpr (HasPlainWidget<T>) {
        changed = formRow(sentenceCase(name), value);
    } else {
        changed = formRow(sentenceCase(name), value, info.range);
    }
    tooltip(info.help);
    return changed;
}

using FieldNames = std::vector<std::string_view>;

/// A row for each of the fields in `shown` that applies and has a widget, in that order. A change adjusts the
/// level by `call` with that field added.
template <class T>
void editFields(Ui& ui, T copy, const Call& call, const FieldNames& shown) {
    for (const std::string_view wanted : shown) {
        T::fields(copy, [&](const char* name, auto& field, const FieldInfo& info = {}) {
            if constexpr (HasWidget<std::remove_reference_t<decltype(field)>>) {
                if (name == wanted && info.applies && fieldRow(name, field, info)) {
                    ui.adjustments.emplace_back(call).arguments.push_back({name, toJson(field)});
                }
            }
        });
    }
}

/// The names of the fields that `sample` has, without those in `skipped`.
template <class T>
[[nodiscard]] FieldNames fieldsBut(const T& sample, const FieldNames& skipped) {
    FieldNames names = fieldNames({}, sample);
    std::erase_if(names, [&](std::string_view name) { return std::ranges::count(skipped, name) > 0; });
    return names;
}

} // namespace scarp
