#include "ui/widgets/shared_rows.h"

#include "core/editor/icons.h"

#include <charconv>

namespace scarp {
namespace {

std::string spelled(const FormValue& value) {
    if (const auto* point = std::get_if<Point>(&value)) {
        return fmt::format("{:.6g}, {:.6g}", point->x, point->y);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{:.6g}", *number);
    }
    return std::holds_alternative<int>(value) ? std::to_string(std::get<int>(value))
                                              : std::get<std::string>(value);
}

/// For a number, a point or a text.
bool editByTyping(FormValue& value, bool mixed, Between range) {
    std::optional<std::string> words =
        enteredText("##typed", mixed ? "" : spelled(value), mixed ? "Mixed" : "");
    if (!words) {
        return false;
    }
    if (std::holds_alternative<std::string>(value)) {
        value = *words;
        return true;
    }
    const bool isPoint = std::holds_alternative<Point>(value);
    if (!isPoint) {
        std::ranges::replace(*words, ',', '.');
    }
    std::vector<double> numbers = parseNumbers(*words);
    if (numbers.empty() || numbers.size() > (isPoint ? 2U : 1U)) {
        return false;
    }
    for (double& number : numbers) {
        number = std::clamp(number, range.low, range.high);
    }
    if (isPoint) {
        value = Point{numbers.front(), numbers.back()};
    } else if (std::holds_alternative<int>(value)) {
        value = static_cast<int>(std::lround(numbers[0]));
    } else {
        value = numbers[0];
    }
    return true;
}

void noteMixed() {
    ImGui::SameLine();
    text("Mixed", theme::faint);
}

bool editSwitch(bool& value, bool mixed) {
    if (!mixed) {
        return editField(value);
    }
    unsigned someBits = 1;
    value = true;
    const bool clicked = ImGui::CheckboxFlags("##value", &someBits, 3);
    noteMixed();
    return clicked;
}

bool editSharedColor(Color& value, bool mixed) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width =
        ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
    const bool changed = editField(value);
    // It is the same widget either way, so that its picker stays open once they are alike.
    if (mixed && !ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner,
                                                  {corner.x + width, corner.y + ImGui::GetFrameHeight()},
                                                  theme::packed(theme::field), px(4));
        textOnItem(px(8), "Mixed", theme::faint);
    }
    return changed;
}

} // namespace

Json formValueToJson(const FormValue& value) {
    return std::visit(
        []<class T>(const T& each) -> Json {
            if constexpr (std::is_same_v<T, FormChoice>) {
                return each.names[each.index];
            } else {
                return toJson(each);
            }
        },
        value);
}

bool rowLabel(const RowLabel& label) {
    const float left = ImGui::GetCursorPosX();
    const float width = formLabelWidth();
    const float height = ImGui::GetFrameHeight();
    ImGui::InvisibleButton("label", {std::max(width - (label.own ? height : px(4)), 1.0F), height});
    const Color color = label.own ? theme::accent : theme::faint;
    textOnItem(0, label.words, label.wrong ? theme::bad : color);
    if (ImGui::IsItemHovered()) {
        tooltip(label.help.empty() ? std::string(label.words)
                                   : fmt::format("{}: {}", label.words, label.help));
    }
    bool reverted = false;
    if (label.own) {
        ImGui::SameLine(0, 0);
        reverted = iconButton(icon::revert, fmt::format("Revert {} to the type's", label.words));
    }
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width);
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem(label.words);
    if (label.mixed) {
        labelNextItem(fmt::format("{}: mixed", label.words));
    }
    return reverted;
}

bool editFormValue(FormValue& value, Entry entry, Between range, float speed) {
    const bool mixed = entry == Entry::Mixed;
    if (auto* flag = std::get_if<bool>(&value)) {
        return editSwitch(*flag, mixed);
    }
    if (auto* color = std::get_if<Color>(&value)) {
        return editSharedColor(*color, mixed);
    }
    if (auto* choice = std::get_if<FormChoice>(&value)) {
        choice->index = mixed ? choice->names.size() : choice->index;
        return editChoice(choice->index, choice->names);
    }
    if (entry != Entry::Live) {
        return editByTyping(value, mixed, range);
    }
    if (auto* whole = std::get_if<int>(&value)) {
        const auto low = static_cast<int>(range.low);
        const auto high = static_cast<int>(range.high);
        const bool changed = ImGui::DragInt("##value", whole, 0.25F, low, high);
        *whole = std::clamp(*whole, low, high);
        return changed;
    }
    if (auto* point = std::get_if<Point>(&value)) {
        std::array numbers = {point->x, point->y};
        const bool changed = editNumbers(numbers, range, speed);
        *point = {numbers[0], numbers[1]};
        return changed;
    }
    auto* number = std::get_if<double>(&value);
    return number != nullptr ? editNumbers({number, 1}, range, speed)
                             : editField(std::get<std::string>(value));
}

void submitChange(Ui& ui, Entry entry, Call change) {
    const bool isFinal = entry != Entry::Live && !ImGui::IsAnyItemActive();
    (isFinal ? ui.calls : ui.adjustments).push_back(std::move(change));
}

void leaveRoomForButtons(int count) {
    ImGui::SetNextItemWidth(count > 0 ? -static_cast<float>(count) * ImGui::GetFrameHeight() - px(2)
                                      : -FLT_MIN);
}

bool rowButton(const char* icon, std::string_view tip, int place, bool on) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         static_cast<float>(place + 1) * ImGui::GetFrameHeight());
    return iconButton(icon, tip, on);
}

std::vector<double> parseNumbers(std::string_view words) {
    std::vector<double> numbers;
    for (std::size_t at = words.find_first_not_of(", "); at < words.size();
         at = words.find_first_not_of(", ", at)) {
        const auto [end, error] =
            std::from_chars(words.data() + at, words.data() + words.size(), numbers.emplace_back());
        if (error != std::errc() || !std::isfinite(numbers.back())) {
            return {};
        }
        at = static_cast<std::size_t>(end - words.data());
    }
    return numbers;
}

} // namespace scarp
