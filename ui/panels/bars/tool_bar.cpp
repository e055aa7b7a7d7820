#include "core/editor/icons.h"
#include "ui/panels/bars/bars.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void showToolBar(Ui& ui) {
    constexpr std::array<const char*, toolTable.size()> glyphs = {
        icon::brush,   icon::eraser, icon::line,   icon::rectangle, icon::ellipse,
        icon::polygon, icon::lasso,  icon::fill,   icon::smooth,    icon::paint,
        icon::stamp,   icon::select, icon::picker, icon::place,     icon::arrange};
    const float size =
        std::clamp(std::floor(ImGui::GetContentRegionAvail().y / toolTable.size()), px(19), px(32));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < toolTable.size(); ++i) {
        ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - size) / 2));
        commandButton(ui, toolTable[i].command, glyphs[i], size);
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
