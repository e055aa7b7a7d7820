#include "ui/widgets/theme.h"

#include "ui/widgets/fonts.h"

#include <cmath>

namespace scarp::theme {
namespace {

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
    set(selected, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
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
}

float px(float length) {
    return std::round(length * ImGui::GetFontSize() / Fonts::lineHeight);
}

} // namespace scarp::theme
