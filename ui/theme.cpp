#include "ui/theme.h"

#include "ui/imgui_compat.h"

#include <array>

namespace scarp {

namespace embedded {
extern const std::string_view regularFont;
extern const std::string_view strongFont;
extern const std::string_view iconFont;
} // namespace embedded

namespace theme {
namespace {

constexpr float fontSize = 16; // the height of a line, of which Inter's letters take 13

void addFont(std::string_view data, float size, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = merge ? 1 : 2;
    config.PixelSnapH = merge;
    config.GlyphMinAdvanceX = merge ? size * 1.15F : 0;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(data.data()), static_cast<int>(data.size()),
                                               std::round(size), &config, ranges);
}

void setFonts(float scale) {
    // Latin, Greek and Cyrillic, punctuation, and arrows.
    static constexpr std::array<ImWchar, 11> letters = {0x20,   0x24f,  0x370,  0x52f,  0x1ea0, 0x1ef9,
                                                        0x2010, 0x203a, 0x2190, 0x2193, 0};
    static constexpr std::array<ImWchar, 3> icons = {0xf000, 0xf2e0, 0};
    ImGui::GetIO().Fonts->Clear();
    addFont(embedded::regularFont, fontSize * scale, letters.data(), false);
    addFont(embedded::iconFont, 14 * scale, icons.data(), true);
    addFont(embedded::strongFont, fontSize * scale, letters.data(), false);
    compat::fontsChanged();
}

void setColors(ImGuiStyle& style) {
    const auto set = [&](Color color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) {
            style.Colors[use] = floats(color);
        }
    };
    set(text, {ImGuiCol_Text});
    set(faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(bar, {ImGuiCol_MenuBarBg});
    set(panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    set(rgb(0x22262e), {ImGuiCol_PopupBg});
    set({}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    set(field, {ImGuiCol_FrameBg});
    set(rgb(0x313743), {ImGuiCol_Button});
    set(hovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    set(rgb(0x424a59), {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrabHovered});
    set(chosen, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
    set(line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    set(withAlpha(accent, 130), {ImGuiCol_SliderGrab});
    set(withAlpha(accent, 90), {ImGuiCol_TextSelectedBg});
    set(rgb(0x000000, 130), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void apply(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {6, 2};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.ChildRounding = 4;
    style.PopupRounding = 6;
    style.GrabRounding = 3;
    style.GrabMinSize = 8;
    style.ScrollbarSize = 11;
    style.DisabledAlpha = 0.38F;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    setColors(style);
    ImGui::GetStyle() = style;
    setFonts(scale);
}

ImFont* strongFont() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

float px(float length) {
    return std::round(length * ImGui::GetFontSize() / fontSize);
}

} // namespace theme
} // namespace scarp
