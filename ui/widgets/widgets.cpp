#include "ui/widgets/widgets.h"

#include "core/io/text/unicode.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widget_context.h"

namespace scarp {
namespace {

float widthOf(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

int growText(ImGuiInputTextCallbackData* data) {
    std::string& buffer = *static_cast<std::string*>(data->UserData);
    buffer.resize(data->BufTextLen);
    data->Buf = buffer.data();
    return 0;
}

bool flatButton(const char* label, bool on, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::packed(on ? theme::selected : Color()));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::packed(on ? theme::selected : theme::hovered));
    ImGui::PushStyleColor(ImGuiCol_Text, theme::packed(on ? theme::accent : rgb(0xb9c0cc)));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, std::min(ImGui::GetStyle().FramePadding.y, (size.y - ImGui::GetFontSize()) / 2)});
    const bool pressed = ImGui::Button(label, size);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    return pressed;
}

} // namespace

void text(std::string_view words, Color color) {
    Fonts::ask(words);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::packed(color));
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
}

void wrappedText(std::string_view words, Color color) {
    ImGui::PushTextWrapPos();
    text(words, color);
    ImGui::PopTextWrapPos();
}

void strongText(std::string_view words) {
    ImGui::PushFont(Fonts::strong());
    text(words);
    ImGui::PopFont();
}

void rightText(std::string_view words, Color color) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - widthOf(words), 0.0F));
    text(words, color);
}

std::string fitted(std::string_view words, float width) {
    std::string line(words.substr(0, 400));
    Fonts::ask(line);
    std::replace(line.begin(), line.end(), '\n', ' ');
    if (widthOf(line) <= width) {
        return line;
    }
    while (!line.empty() && widthOf(line + "…") > width) {
        line.resize(truncateUtf8(line, line.size() - 1).size());
    }
    return line + "…";
}

void textOnItem(float indent, std::string_view words, Color color, float rightMargin) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    ImGui::GetWindowDrawList()->AddText(
        {corner.x + indent, corner.y + std::floor((size.y - ImGui::GetFontSize()) / 2)},
        ImGui::GetColorU32(theme::packed(color)), fitted(words, size.x - indent - rightMargin).c_str());
}

void tooltip(std::string_view words, std::string_view key) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive() || compat::hoverSeconds() < 0.4F) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(words);
    ImGui::PopTextWrapPos();
    if (!key.empty()) {
        ImGui::SameLine();
        text(key, theme::accent);
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void heading(std::string_view title, int buttons) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    strongText(title);
    if (buttons > 0) {
        ImGui::SameLine(right - static_cast<float>(buttons) * ImGui::GetFrameHeight());
    }
}

float formLabelWidth() {
    return std::min(std::floor(ImGui::GetContentRegionAvail().x * 0.44F), px(130));
}

void formLabel(std::string_view label) {
    const float left = ImGui::GetCursorPosX();
    const float width = formLabelWidth();
    ImGui::AlignTextToFramePadding();
    text(fitted(label, width - px(4)), theme::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width);
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem(label);
}

bool textButton(const char* label, ImVec2 size) {
    const bool pressed = ImGui::Button(label, size);
    labelLastItem(label);
    return pressed;
}

bool checkbox(const char* label, bool* value) {
    labelNextItem(label);
    return ImGui::Checkbox(label, value);
}

bool radioButton(const char* label, bool on) {
    labelNextItem(label);
    return ImGui::RadioButton(label, on);
}

bool beginMenu(const char* label, bool enabled) {
    labelNextItem(label);
    // A taller one would open over its title, and the release of that click would choose its first row.
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - px(40)});
    return ImGui::BeginMenu(label, enabled);
}

bool menuItem(const char* label, const char* key, bool on, bool enabled) {
    const bool pressed = ImGui::MenuItem(label, key, on, enabled);
    labelLastItem(label);
    return pressed;
}

bool iconButton(const char* icon, std::string_view tip, bool on, float size) {
    const float side = size > 0 ? size : ImGui::GetFrameHeight();
    const bool pressed = flatButton(icon, on, {side, side});
    labelLastItem(tip);
    tooltip(tip);
    return pressed;
}

bool primaryButton(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::packed(theme::accent));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::packed(rgb(0xffbc63)));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, theme::packed(rgb(0xd98e2b)));
    ImGui::PushStyleColor(ImGuiCol_Text, theme::packed(theme::backdrop));
    const bool pressed = textButton(label, {width, 0});
    ImGui::PopStyleColor(4);
    return pressed;
}

bool listRow(int index, std::string_view words, bool selected, float width, Color color) {
    ImGui::PushID(index);
    const bool clicked = ImGui::Selectable("##row", selected, 0, {width, 0});
    ImGui::PopID();
    labelLastItem(words);
    textOnItem(px(8), words, color);
    return clicked;
}

bool swatchButton(int index, std::string_view label, float side, bool selected) {
    if (index > 0) {
        ImGui::SameLine(0, px(1));
    }
    if (ImGui::GetContentRegionAvail().x < side) {
        ImGui::NewLine();
    }
    const bool clicked = ImGui::InvisibleButton("swatch", {side, side});
    labelLastItem(label);
    if (selected || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  theme::packed(selected ? theme::accent : theme::faint),
                                                  px(3));
    }
    return clicked;
}

std::pair<ImVec2, ImVec2> insideOfSwatch() {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    return {{from.x + px(2), from.y + px(2)}, {to.x - px(2), to.y - px(2)}};
}

bool beginForm(const char* id) {
    ImGui::PushStyleColor(ImGuiCol_Border, theme::packed(theme::faint));
    const bool open = ImGui::BeginPopup(id);
    ImGui::PopStyleColor();
    return open;
}

bool beginDropDown(const char* id, std::string_view shown, ImGuiComboFlags flags) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const std::string words = fitted(shown, ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - padding.x);
    const bool open = ImGui::BeginCombo(id, "", flags);
    list.AddText({corner.x + padding.x, corner.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                 words.c_str());
    return open;
}

float widthOfTab(const char* label) {
    ImGui::PushFont(Fonts::strong());
    const float width = widthOf(label) + px(8);
    ImGui::PopFont();
    return width;
}

bool tab(const char* label, bool current) {
    ImGui::PushFont(Fonts::strong());
    const bool pressed = ImGui::InvisibleButton(label, {widthOfTab(label), ImGui::GetFrameHeight()});
    labelLastItem(label);
    textOnItem(0, label, current || ImGui::IsItemHovered() ? theme::text : theme::faint);
    ImGui::PopFont();
    if (current) {
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - px(1)},
                                                  {end.x - px(8), end.y + px(1)},
                                                  theme::packed(theme::accent));
    }
    return pressed;
}

bool textField(const char* id, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
    Fonts::ask(value);
    return ImGui::InputTextWithHint(id, hint, value.data(), value.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, growText, &value);
}

bool textArea(const char* id, std::string& value) {
    Fonts::ask(value);
    return ImGui::InputTextMultiline(
        id, value.data(), value.capacity() + 1,
        {ImGui::CalcItemWidth(), ImGui::GetFrameHeight() + 3 * ImGui::GetFontSize()},
        ImGuiInputTextFlags_CallbackResize, growText, &value);
}

std::optional<std::string> enteredText(const char* id, std::string_view shown, const char* hint) {
    auto& [field, typed] = WidgetContext::current().typing;
    const ImGuiID own = ImGui::GetID(id);
    std::string words = field == own ? typed : std::string(shown);
    if (textField(id, words, hint, ImGuiInputTextFlags_AutoSelectAll)) {
        field = own;
        typed = words;
    }
    if (field != own || ImGui::IsItemActive()) {
        return std::nullopt;
    }
    field = 0;
    return ImGui::IsItemDeactivated() && words != shown ? std::optional(words) : std::nullopt;
}

void nameField(std::string& name) {
    formLabel("Name");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    textField("##name", name, "", ImGuiInputTextFlags_AutoSelectAll);
}

bool searchField(const char* label, std::string& words) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    labelNextItem(label);
    return textField("##search", words, label, ImGuiInputTextFlags_AutoSelectAll);
}

bool colorField(const char* id, Color& color) {
    ImVec4 value = theme::floats(color);
    if (!ImGui::ColorEdit3(id, &value.x,
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                               ImGuiColorEditFlags_NoDragDrop)) {
        return false;
    }
    color = withAlpha(std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32(value)), 255);
    return true;
}

void commandButton(Ui& ui, std::string_view id, const char* icon, float size) {
    const Command& command = commandNamed(id);
    ImGui::PushID(&command);
    ImGui::BeginDisabled(!command.isAvailable(ui.workspace));
    if (iconButton(icon, "", command.isOn && command.isOn(ui.workspace), size)) {
        ui.triggers.emplace_back(id);
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    labelLastItem(command.label);
    tooltip(command.label, keyOf(ui.workspace, id));
}

void commandCheckbox(Ui& ui, std::string_view id) {
    const Command& command = commandNamed(id);
    if (bool on = command.isOn(ui.workspace); checkbox(std::string(command.label).c_str(), &on)) {
        ui.triggers.emplace_back(id);
    }
}

void commandMenuItem(Ui& ui, std::string_view id) {
    const Command& command = commandNamed(id);
    if (menuItem(std::string(command.label).c_str(), std::string(keyOf(ui.workspace, id)).c_str(),
                 command.isOn && command.isOn(ui.workspace), command.isAvailable(ui.workspace))) {
        ui.triggers.emplace_back(id);
    }
}

void commandMenuItems(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty()) {
            ImGui::Separator();
        } else {
            commandMenuItem(ui, id);
        }
    }
}

void commandMenu(Ui& ui, const char* title, std::initializer_list<std::string_view> ids) {
    if (beginMenu(title)) {
        commandMenuItems(ui, ids);
        ImGui::EndMenu();
    }
}

std::string keyHints(const Workspace& workspace,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> hints) {
    std::string line;
    for (const auto& [id, words] : hints) {
        if (const std::string_view key = keyOf(workspace, id); !key.empty()) {
            line += fmt::format("{}{} {}", line.empty() ? "" : "  ·  ", key, words);
        }
    }
    return line;
}

std::string formatSeconds(double seconds) {
    const auto [value, unit] = seconds < 1e-3 ? std::pair(seconds * 1e6, "µs")
                               : seconds < 1  ? std::pair(seconds * 1e3, "ms")
                                              : std::pair(seconds, "s");
    return fmt::format("{:.{}f} {}", std::max(value, 0.0), value < 100 && seconds >= 1e-3 ? 1 : 0, unit);
}

std::string capitalized(std::string message) {
    return message.replace(0, 1, sentenceCase(message.substr(0, 1)));
}

std::string sentenceCase(std::string_view name) {
    std::string words;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z' && !words.empty() && name[0] >= 'a') {
            words += {' ', static_cast<char>(letter - 'A' + 'a')};
        } else {
            words += words.empty() && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A')
                                                                     : letter;
        }
    }
    // Files and scripts spell it as programs do.
    if (const std::size_t at = words.find("olor"); at != std::string::npos) {
        words.insert(at + 3, 1, 'u');
    }
    if (words.ends_with(" meter")) {
        words.replace(words.size() - 2, 2, "re");
    }
    return words;
}

} // namespace scarp
