#include "ui/widgets/list_gestures.h"

#include "ui/widgets/widgets.h"

namespace scarp {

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

std::optional<RowMove> dragToReorder(const char* list, int index, std::string_view name, ListFlow flow) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(list, &index, sizeof index);
        text(fitted(name, px(200)));
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) {
        return std::nullopt;
    }
    std::optional<RowMove> move;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(list, ImGuiDragDropFlags_AcceptPeekOnly)) {
        ImVec2 from = ImGui::GetItemRectMin();
        ImVec2 to = ImGui::GetItemRectMax();
        float ImVec2::*along = flow == ListFlow::Down ? &ImVec2::y : &ImVec2::x;
        const bool after = ImGui::GetMousePos().*along > (from.*along + to.*along) / 2;
        const float edge = after ? to.*along : from.*along;
        from.*along = edge - px(1);
        to.*along = edge + px(1);
        ImGui::GetWindowDrawList()->AddRectFilled(from, to, theme::packed(theme::accent));

        const int dragged = *static_cast<const int*>(payload->Data);
        const int gap = after ? index + 1 : index;
        if (const int place = gap > dragged ? gap - 1 : gap; payload->IsDelivery() && place != dragged) {
            move = {dragged, place};
        }
    }
    ImGui::EndDragDropTarget();
    return move;
}

} // namespace scarp
