#include "ui/panels/objects/object_menu.h"

#include "ui/widgets/widgets.h"

namespace scarp {

void showObjectsMenu(Ui& ui) {
    if (!beginMenu("Objects")) {
        return;
    }
    commandMenuItems(ui, {"type.new",
                          "selection.saveType",
                          "",
                          "selection.group",
                          "selection.ungroup",
                          "selection.savePrefab",
                          "",
                          "selection.front",
                          "selection.forward",
                          "selection.backward",
                          "selection.back",
                          "",
                          "selection.alignLeft",
                          "selection.alignCenterX",
                          "selection.alignRight",
                          "selection.alignTop",
                          "selection.alignCenterY",
                          "selection.alignBottom",
                          "selection.distributeX",
                          "selection.distributeY",
                          "",
                          "image.decoration",
                          "image.background"});
    ImGui::EndMenu();
}

} // namespace scarp
