#include "ui/widgets/list_gestures.h"

#include "ui/widgets/widget_context.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

std::optional<int> draggedRowOf(const char* list) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    if (payload == nullptr || !payload->IsDataType(list)) {
        return std::nullopt;
    }
    return *static_cast<const int*>(payload->Data);
}

} // namespace

bool popupMenu(const char* id, const std::function<void()>& showItems) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    const bool open = beginForm(id);
    if (open) {
        showItems();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    return open;
}

bool contextMenu(const std::function<void()>& showItems) {
    const bool pressed = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (pressed) {
        ImGui::OpenPopup("context");
    }
    popupMenu("context", showItems);
    return pressed;
}

void ListDrag::addRow(std::string_view name) {
    const int index = rows_++;
    lastFrom_ = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
    lastTo_ = {ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y};
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(list_, &index, sizeof index);
        text(fitted(name, px(200)));
        ImGui::EndDragDropSource();
    }
    if (isPointerInList() && ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
        const Point middle = (lastFrom_ + lastTo_) / 2;
        const ImVec2 pointer = ImGui::GetMousePos();
        offerGap(flow_ == ListFlow::Down ? pointer.y > middle.y : pointer.x > middle.x);
    }
}

std::optional<RowMove> ListDrag::finish() {
    if (draggedRowOf(list_)) {
        scrollUnderDrag();
    }
    if (isPointerInList() && ImGui::GetMousePos().y >= lastTo_.y) {
        offerGap(true);
    }
    return move_;
}

/// The gap before or after the last row so far.
void ListDrag::offerGap(bool after) {
    const std::optional<int> dragged = draggedRowOf(list_);
    if (!dragged) {
        return;
    }
    Point from = lastFrom_;
    Point to = lastTo_;
    double Point::*along = flow_ == ListFlow::Down ? &Point::y : &Point::x;
    const double edge = after ? to.*along : from.*along;
    from.*along = edge - px(1);
    to.*along = edge + px(1);
    ImGui::GetWindowDrawList()->AddRectFilled({static_cast<float>(from.x), static_cast<float>(from.y)},
                                              {static_cast<float>(to.x), static_cast<float>(to.y)},
                                              theme::packed(theme::accent));
    const int gap = after ? rows_ : rows_ - 1;
    const int place = gap > *dragged ? gap - 1 : gap;
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && place != *dragged) {
        move_ = {*dragged, place};
    }
}

bool isPointerInList() {
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

void scrollUnderDrag() {
    if (!ImGui::IsMousePosValid()) {
        return;
    }
    const float rim = std::min(px(12), ImGui::GetWindowHeight() / 2);
    const float y = ImGui::GetMousePos().y - ImGui::GetWindowPos().y;
    const float beyond = y - std::clamp(y, rim, ImGui::GetWindowHeight() - rim);
    const float scroll = std::clamp(ImGui::GetScrollY() + beyond * 12 * ImGui::GetIO().DeltaTime, 0.0F,
                                    ImGui::GetScrollMaxY());
    if (scroll != ImGui::GetScrollY()) {
        ImGui::SetScrollY(beyond < 0 ? std::floor(scroll) : std::ceil(scroll));
        WidgetContext::current().isScrolling = true;
    }
}

} // namespace scarp
