#include "ui/icons.h"
#include "ui/panels/bars.h"
#include "ui/widgets.h"

namespace scarp {

void showToolBar(Ui& ui) {
    constexpr std::array<const char*, toolTable.size()> glyphs = {
        icon::brush, icon::eraser, icon::line,  icon::rectangle, icon::ellipse, icon::polygon, icon::lasso,
        icon::fill,  icon::smooth, icon::paint, icon::stamp,     icon::select,  icon::picker};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (std::size_t i = 0; i < toolTable.size(); ++i) {
        commandButton(ui, toolTable[i].command, glyphs[i], px(32));
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
