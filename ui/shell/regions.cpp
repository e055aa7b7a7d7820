#include "ui/shell/regions.h"

#include "ui/widgets/controls.h"

namespace scarp {
namespace {

using theme::px;

bool isVertical(Side side) {
    return side == Side::Top || side == Side::Bottom;
}

void beginWindow(const char* id, ScreenRect area, Color color, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({static_cast<float>(area.left), static_cast<float>(area.top)});
    ImGui::SetNextWindowSize(
        {static_cast<float>(std::max(area.width(), 1)), static_cast<float>(std::max(area.height(), 1))});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, theme::packed(color));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

} // namespace

bool hasRoomForTwoSidebars() {
    return ImGui::GetIO().DisplaySize.x >= px(1144);
}

ScreenRect cut(ScreenRect& room, Side side, float thickness) {
    const int taken =
        std::clamp(static_cast<int>(thickness), 0, isVertical(side) ? room.height() : room.width());
    ScreenRect strip = room;
    switch (side) {
    case Side::Left: strip.right = room.left += taken; break;
    case Side::Top: strip.bottom = room.top += taken; break;
    case Side::Right: strip.left = room.right -= taken; break;
    case Side::Bottom: strip.top = room.bottom -= taken; break;
    }
    return strip;
}

std::optional<Point> showSplitter(const char* id, ScreenRect handle, Side side, bool movable) {
    beginWindow(id, handle, theme::panel, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("handle", ImGui::GetWindowSize());
    if (movable) {
        labelLastItem(id);
    }
    const bool lit = movable && (ImGui::IsItemHovered() || ImGui::IsItemActive());
    if (lit) {
        ImGui::SetMouseCursor(isVertical(side) ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
    }
    std::optional<Point> pointer;
    if (movable && ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        pointer = {ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    }
    ScreenRect rest = handle;
    (void)cut(rest, side, px(lit ? 3 : 4));
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    ImGui::GetWindowDrawList()->AddRectFilled(
        {static_cast<float>(rest.left), static_cast<float>(rest.top)},
        {static_cast<float>(rest.right), static_cast<float>(rest.bottom)},
        theme::packed(lit ? theme::accent : theme::line));
    ImGui::GetWindowDrawList()->PopClipRect();
    ImGui::End();
    return pointer;
}

ScreenRect cutWithSplitter(const char* id, ScreenRect& room, Side side, double& length, double least) {
    const ScreenRect whole = room;
    const double scale = px(100) / 100;
    const double most = std::max(
        (isVertical(side) ? room.height() : room.width()) / scale * (isVertical(side) ? 0.6 : 0.42), 1.0);
    const ScreenRect strip =
        cut(room, side, static_cast<float>(std::min(std::max(length, least), most) * scale));
    if (const std::optional<Point> at = showSplitter(id, cut(room, side, px(5)), side)) {
        const std::array distances = {at->x - whole.left, at->y - whole.top, whole.right - at->x,
                                      whole.bottom - at->y};
        length = std::round(
            std::min(std::max(distances[static_cast<std::size_t>(side)] / scale - 2, least), most));
    }
    return strip;
}

Region::Region(const char* id, ScreenRect area, Kind kind, Color color, float lineHeight) {
    if (kind == Kind::Bar) {
        const float spare =
            static_cast<float>(area.height()) - (lineHeight > 0 ? lineHeight : ImGui::GetFrameHeight());
        beginWindow(id, area, color, {px(10), std::max(std::floor(spare / 2), 0.0F)},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    } else if (kind == Kind::Title) {
        beginWindow(id, area, color, {px(9), px(3)},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    } else if (kind == Kind::Section) {
        beginWindow(id, area, color, {px(9), px(2)}, 0);
    } else if (kind == Kind::Strip) {
        beginWindow(id, area, color, {px(6), px(4)}, ImGuiWindowFlags_NoScrollbar);
    } else {
        beginWindow(id, area, color, {px(9), px(6)}, 0);
    }
}

Region::~Region() {
    ImGui::End();
}

} // namespace scarp
