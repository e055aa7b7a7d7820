#include "ui/widgets/fields.h"

namespace scarp {
namespace {

/// How much a number changes for each pixel that it is dragged.
float dragSpeed(Between range) {
    constexpr double gravitySpan = 2000; // wide, but its values are small
    const double span = range.high - range.low;
    if (span <= 20) {
        return 0.01F;
    }
    return span < 100 || span == gravitySpan ? 0.1F : 0.5F;
}

} // namespace

bool editNumbers(std::span<double> values, Between range, float speed) {
    const std::vector<double> old(values.begin(), values.end());
    if (!ImGui::DragScalarN("##value", ImGuiDataType_Double, values.data(), static_cast<int>(values.size()),
                            speed > 0 ? speed : dragSpeed(range), &range.low, &range.high, "%.6g")) {
        return false;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] != old[i]) {
            values[i] = std::isfinite(values[i])
                            ? std::clamp(std::round(values[i] * 1e4) / 1e4, range.low, range.high)
                            : old[i];
        }
    }
    return true;
}

bool editField(bool& value) {
    return ImGui::Checkbox("##value", &value);
}

bool editField(std::string& value) {
    return textField("##value", value);
}

bool editField(Color& value) {
    return colorField("##value", value);
}

bool editField(double& value, Between range) {
    return editNumbers({&value, 1}, range);
}

bool editField(int& value, Between range) {
    const auto low = static_cast<int>(range.low);
    const auto high = static_cast<int>(range.high);
    const bool changed = ImGui::DragInt("##value", &value, high - low > 1000 ? 2 : 0.25F, low, high);
    value = std::clamp(value, low, high);
    return changed;
}

bool editField(Point& value, Between range) {
    std::array numbers = {value.x, value.y};
    const bool changed = editNumbers(numbers, range);
    value = {numbers[0], numbers[1]};
    return changed;
}

bool editField(Pixel& value, Between range) {
    const auto low = static_cast<int>(range.low);
    const auto high = static_cast<int>(range.high);
    std::array numbers = {value.x, value.y};
    const bool changed = ImGui::DragInt2("##value", numbers.data(), 0.2F, low, high);
    value = {std::clamp(numbers[0], low, high), std::clamp(numbers[1], low, high)};
    return changed;
}

bool editField(Categories& value) {
    constexpr int count = 16;
    std::string summary;
    for (int bit = 0; bit < count; ++bit) {
        summary +=
            (value.bits >> bit & 1) != 0 ? fmt::format("{}{}", summary.empty() ? "" : ", ", bit + 1) : "";
    }
    unsigned bits = value.bits;
    if (bits == 0 || bits == UINT16_MAX) {
        summary = bits == 0 ? "None" : "All";
    }
    if (ImGui::BeginCombo("##value", summary.c_str(), ImGuiComboFlags_HeightLarge)) {
        ImGui::CheckboxFlags("All", &bits, UINT16_MAX);
        for (int bit = 0; bit < count; ++bit) {
            if (bit % 4 != 0) {
                ImGui::SameLine(px(8) + px(56) * static_cast<float>(bit % 4));
            }
            ImGui::CheckboxFlags(std::to_string(bit + 1).c_str(), &bits, 1U << bit);
        }
        ImGui::EndCombo();
    }
    return std::exchange(value.bits, static_cast<std::uint16_t>(bits)) != bits;
}

bool editChoice(std::size_t& index, std::span<const std::string_view> names) {
    const std::size_t old = index;
    if (ImGui::BeginCombo("##value", index < names.size() ? sentenceCase(names[index]).c_str() : "Mixed",
                          ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string label = sentenceCase(names[i]);
            if (ImGui::Selectable(label.c_str(), i == old)) {
                index = i;
            }
            labelLastItem(label);
        }
        ImGui::EndCombo();
    }
    return index != old;
}

} // namespace scarp
