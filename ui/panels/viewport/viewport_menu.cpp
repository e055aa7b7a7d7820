#include "ui/panels/viewport/viewport_menu.h"

#include "ui/panels/objects/object_menu.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

void showViewportItems(Ui& ui) {
    if (ui.tools.menu && ui.tools.menu->deletePoint) {
        if (menuItem("Delete the point")) {
            ui.calls.push_back(*ui.tools.menu->deletePoint);
        }
        ImGui::Separator();
    }
    if (ui.workspace.selection().ground) {
        commandMenuItems(ui, {"cut", "copy", "paste", "selection.delete", "", "selection.flipX",
                              "selection.flipY", "selection.rotate", "", "selection.none"});
    } else if (!ui.selectedObjects.empty()) {
        showSelectedObjectsMenu(ui);
    } else {
        commandMenuItems(ui, {"paste", "selection.all", "", "level.settings"});
    }
}

} // namespace

void ViewportMenu::show(Ui& ui) {
    if (ui.tools.menu && !open_) {
        ImGui::OpenPopup("viewport");
    }
    // It counts as open in the frame of the click that closes it, so Paste still finds its place.
    open_ = popupMenu("viewport", [&] { showViewportItems(ui); });
    if (!open_) {
        ui.tools.menu.reset();
    }
}

} // namespace scarp
