#include "ui/panels/bars.h"
#include "ui/widgets.h"

namespace scarp {
namespace {

/// An empty id is a separator.
void showMenu(Ui& ui, const char* title, std::initializer_list<std::string_view> ids) {
    if (ImGui::BeginMenu(title)) {
        for (const std::string_view id : ids) {
            id.empty() ? ImGui::Separator() : commandMenuItem(ui, id);
        }
        ImGui::EndMenu();
    }
}

} // namespace

float showMenuBar(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(6)});
    const bool open = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!open) {
        return 0;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    showMenu(ui, "File",
             {"file.new", "file.open", "file.import", "", "file.save", "file.saveAs", "file.export", "",
              "file.quit"});
    showMenu(ui, "Edit", {"undo", "redo"});
    showMenu(ui, "Tools",
             {"tool.brush", "tool.eraser", "", "tool.larger", "tool.smaller", "", "ball.drop", "ball.clear"});
    showMenu(ui, "View",
             {"view.fit", "view.actual", "view.zoomIn", "view.zoomOut", "", "view.colliders", "view.quadtree",
              "view.chunks", "", "view.profiler", "view.compare"});
    showMenu(ui, "Help", {"help.about"});
    ImGui::PopStyleVar();

    const Document& document = ui.editor.document;
    const std::string name = fitted(document.name(), ImGui::GetContentRegionAvail().x - px(100));
    rightText(document.hasUnsavedWork() ? name + "  ·  unsaved" : name,
              document.hasUnsavedWork() ? theme::accent : theme::faint);
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace scarp
