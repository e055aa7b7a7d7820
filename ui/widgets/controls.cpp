#include "ui/widgets/controls.h"

#include "ui/widgets/widget_context.h"

namespace scarp {
namespace {

void addControl(std::string_view label, ImVec2 from, ImVec2 to) {
    const ImVec2 middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    if (!label.empty() && ImGui::IsRectVisible(middle, middle)) {
        const ScreenRect area = {static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x),
                                 static_cast<int>(to.y)};
        WidgetContext::current().controls.push_back({std::string(label), area});
    }
}

} // namespace

void labelLastItem(std::string_view label) {
    addControl(label, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void labelArea(std::string_view label, ScreenRect area) {
    addControl(label, {static_cast<float>(area.left), static_cast<float>(area.top)},
               {static_cast<float>(area.right), static_cast<float>(area.bottom)});
}

void labelNextItem(std::string_view label) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    addControl(label, corner, {corner.x + ImGui::GetFrameHeight(), corner.y + ImGui::GetFrameHeight()});
}

} // namespace scarp
