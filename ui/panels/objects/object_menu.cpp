#include "ui/panels/objects/object_menu.h"

#include "core/editor/tools/objects/selected_objects.h"
#include "ui/dialogs/dialogs.h"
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

void showSelectedObjectsMenu(Ui& ui) {
    const Level& level = ui.workspace.level();
    if (const Joint* joint = soleJoint(ui.workspace, level)) {
        if (menuItem("Rename…")) {
            ui.dialog = renameDialog({"joint.set", {{"joint", joint->id}}}, joint->name);
        }
        commandMenuItem(ui, "selection.delete");
        return;
    }
    const Object* object = soleObject(ui.workspace, level);
    if (const LevelPath* path = solePath(ui.workspace, level); path != nullptr && menuItem("Rename…")) {
        ui.dialog = renameDialog({"path.set", {{"path", path->id}}}, path->name);
    } else if (object != nullptr && menuItem("Rename…")) {
        ui.dialog = renameDialog({"object.set", {{"object", object->id}}}, object->name);
    }
    if (object != nullptr && !object->type.empty() && menuItem("Edit its type")) {
        ui.tools.type = object->type;
        ui.tools.placing = Placing::Type;
        ui.preferences.inspect(Inspected::Type);
        ui.preferences.panelsHidden = false;
    }
    commandMenuItems(ui, {"cut", "copy", "paste", "selection.duplicate", "selection.delete", "",
                          "selection.flipX", "selection.flipY", "selection.rotate"});
    commandMenu(ui, "Order",
                {"selection.front", "selection.forward", "selection.backward", "selection.back"});
    commandMenuItems(
        ui, {"", "selection.group", "selection.ungroup", "selection.saveType", "selection.savePrefab"});
}

} // namespace scarp
