#include "core/editor/commands/objects/object_menu.h"

#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"

namespace scarp {
namespace {

template <std::size_t Least>
const char* needsSelected(const Workspace& workspace) {
    if (workspace.selection().objects.size() < Least || selectedOf(workspace)->size() < Least) {
        return Least == 1 ? "no object is selected" : "too few objects are selected";
    }
    return notInPlay(workspace);
}

const char* needsSelectedGroup(const Workspace& workspace) {
    return selectedOf(workspace)->hasGroup ? notInPlay(workspace) : "no group is selected";
}

const char* needsSelectedObject(const Workspace& workspace) {
    return selectedOf(workspace)->objects.empty() ? "no object is selected" : notInPlay(workspace);
}

/// Runs `edit` with the selection as its argument "object".
Command withSelection(std::string_view id, std::string_view label, std::string_view key, const Call& edit,
                      const char* (*whyDisabled)(const Workspace&)) {
    const auto runEdit = [edit](Workspace& workspace, const JsonReader& arguments) {
        Call call = edit;
        call.arguments.insert(call.arguments.begin(), {"object", selectedIds(workspace)});
        report(arguments, run(workspace, call));
    };
    return {.id = id, .label = label, .keys = {key}, .handler = Action{runEdit}, .whyDisabled = whyDisabled};
}

Command ordering(std::string_view id, std::string_view label, std::string_view key, const char* to) {
    return withSelection(id, label, key, {"object.order", {{"to", to}}}, needsSelected<1>);
}

Command aligning(std::string_view id, std::string_view label, std::string_view key, const char* to) {
    return withSelection(id, label, key, {"object.align", {{"to", to}}}, needsSelected<2>);
}

Command distributing(std::string_view id, std::string_view label, std::string_view key, const char* axis) {
    return withSelection(id, label, key, {"object.distribute", {{"axis", axis}}}, needsSelected<3>);
}

} // namespace

std::vector<Command> objectMenuCommands() {
    return {
        withSelection("selection.group", "Group", "Shift+G", {"object.group"}, needsSelected<2>),
        withSelection("selection.ungroup", "Ungroup", "Shift+U", {"object.ungroup"}, needsSelectedGroup),
        ordering("selection.front", "Bring to the front", "Shift+PageUp", "front"),
        ordering("selection.forward", "Bring one forward", "PageUp", "forward"),
        ordering("selection.backward", "Send one back", "PageDown", "backward"),
        ordering("selection.back", "Send to the back", "Shift+PageDown", "back"),
        aligning("selection.alignLeft", "Align left sides", "Alt+A", "left"),
        aligning("selection.alignCenterX", "Align in a column", "Alt+H", "centerX"),
        aligning("selection.alignRight", "Align right sides", "Alt+D", "right"),
        aligning("selection.alignTop", "Align tops", "Alt+W", "top"),
        aligning("selection.alignCenterY", "Align in a row", "Alt+V", "centerY"),
        aligning("selection.alignBottom", "Align bottoms", "Alt+S", "bottom"),
        distributing("selection.distributeX", "Distribute across", "Alt+X", "x"),
        distributing("selection.distributeY", "Distribute down", "Alt+Y", "y"),
        {.id = "selection.saveType",
         .label = "Make a type from the object…",
         .whyDisabled = needsSelectedObject},
        {.id = "selection.savePrefab", .label = "Save as a prefab…", .whyDisabled = needsSelected<1>},
        {.id = "type.new", .label = "New type…", .whyDisabled = notInPlay},
        {.id = "image.decoration", .label = "Add an image as a decoration…", .whyDisabled = notInPlay},
        {.id = "image.background", .label = "Add an image as a background layer…", .whyDisabled = notInPlay},
    };
}

} // namespace scarp
