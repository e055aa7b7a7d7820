#include "ui/widgets/fields.h"

namespace scarp {
namespace {

bool editNumbers(std::span<double> values, Between range) {
    const std::vector<double> old(values.begin(), values.end());
    const double span = range.high - range.low;
    constexpr double gravitySpan = 2000; // wide, but its values are small
    const float speed = span <= 20 ? 0.01F : (span == gravitySpan || span < 100 ? 0.1F : 0.5F);
    if (!ImGui::DragScalarN("##value", ImGuiDataType_Double, values.data(), static_cast<int>(values.size()),
                            speed, &range.low, &range.high, "%.6g")) {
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

} // namespace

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

bool editField(Categories& value) {
    constexpr int count = 16;
    std::string summary;
    for (int bit = 0; bit < count; ++bit) {
        summary +=
            (value.bits >> bit & 1) != 0 ? fmt::format("{}{}", summary.empty() ? "" : ", ", bit + 1) : "";
    }
    unsigned bits = value.bits;
    if (ImGui::BeginCombo("##value", bits == UINT16_MAX ? "All" : (bits == 0 ? "None" : summary.c_str()),
                          ImGuiComboFlags_HeightLarge)) {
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

std::string_view hintForField(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 20> hints = {{
        {"body", "Static stays put, dynamic falls and is pushed, and a sensor only notices what enters it"},
        {"borders", "Which of the level's edges are walls"},
        {"bullet", "Never passes through other moving bodies, however fast it is"},
        {"category", "The collision categories that this layer is in"},
        {"cell", "Pixels along a tile's side. What is on the layer becomes the nearest tiles."},
        {"combine", "Subtracts it from, or blends it with, the shapes behind it that it touches"},
        {"fogDensity", "How fast colours fade: at 1, to 37% in 100 pixels"},
        {"debris", "In play, what is cut loose falls. Without it, the layer holds up whatever touches it."},
        {"density", "Kilograms to a square metre"},
        {"destructible", "Whether blasts dig into it. The editor's own tools always do."},
        {"gravity", "Metres a second squared, right and down"},
        {"hardness", "A blast's radius is divided by this"},
        {"indestructible", "Blasts leave it alone; the eraser does not"},
        {"mask", "The collision categories that this layer stops"},
        {"oneWay", "Only stops what comes down on it"},
        {"parallax",
         "How fast it scrolls, across and down: below 1 is far away, and above 1 is close. Pan to see it."},
        {"restitution", "Bounce, from 0 for none to 1"},
        {"solid", "Whether it has colliders, or is only scenery"},
        {"trim", "How many pixels under the open air take the trim colour"},
        {"velocity", "Pixels a second at the start, right and down"},
    }};
    const auto* const found =
        std::find_if(hints.begin(), hints.end(), [&](const auto& hint) { return hint.first == name; });
    return found != hints.end() ? found->second : "";
}

bool editChoice(std::size_t& index, std::span<const std::string_view> names) {
    const std::size_t old = index;
    if (ImGui::BeginCombo("##value", sentenceCase(names[index]).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (ImGui::Selectable(sentenceCase(names[i]).c_str(), i == old)) {
                index = i;
            }
        }
        ImGui::EndCombo();
    }
    return index != old;
}

} // namespace scarp
