#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/commands/selection/selection_commands.h"
#include "core/editor/document/cutout_pose.h"
#include "core/editor/tools/gesture.h"
#include "core/formats/open.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/edit/cutout.h"
#include "core/level/ids.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_cutout.h"

namespace scarp {
namespace {

void copy(Workspace& workspace, const JsonReader& /*arguments*/) {
    workspace.clipboard.objectIds.clear();
    if (workspace.selection().ground) {
        workspace.clipboard.ground = workspace.selection().ground->cutout;
        workspace.clipboard.foreignGround = false;
        return;
    }
    workspace.clipboard.foreignObjects = false;
    workspace.clipboard.objectSource = workspace.level();
    workspace.clipboard.objectIds = workspace.selection().idsIn(workspace.level());
}

void cut(Workspace& workspace, const JsonReader& arguments) {
    copy(workspace, arguments);
    discardSelection(workspace, arguments, "Cut");
}

/// Only in their fields, whose names and types the copies' own values go by.
void followChangedTypes(Level& source, const Level& level) {
    for (ObjectType type : listOf(typesOf(source))) {
        if (const ObjectType* now = typeNamed(level, type.id);
            now != nullptr && now->uid == type.uid && *now != type) {
            type.defaults.properties = now->defaults.properties;
            replaceType(source, type);
        }
    }
}

/// The copied objects, and in another level the paths that they follow too.
ObjectSet objectsToPaste(const Clipboard& clipboard, const Level& source) {
    std::vector<std::string> ids = clipboard.objectIds;
    if (!clipboard.foreignObjects) {
        return copiesOf(source, indicesOf(source, ids));
    }
    for (const std::size_t index : indicesOf(source, clipboard.objectIds).objects) {
        ids.push_back(source.objects[index].kinematics.path);
    }
    ObjectSet copies = copiesOf(source, indicesOf(source, ids));
    forgetOutsiders(copies, [](const std::string& id) { return isCountedId(id); });
    return copies;
}

void pasteObjects(Workspace& workspace, const JsonReader& arguments) {
    const Clipboard& clipboard = workspace.clipboard;
    Level source = clipboard.objectSource;
    if (!clipboard.foreignObjects || workspace.project) { // their types may have been changed meanwhile
        followChangedTypes(source, workspace.level());
    }
    ObjectSet copies = objectsToPaste(clipboard, source);
    Level level = workspace.level();
    if (report(arguments, bringDefinitionsOf(level, source, copies))) {
        const Point offset = toPoint(toPixel(workspace.pointerOrCenter() - centerOf(copies)));
        addAndSelect(workspace, arguments, std::move(level), std::move(copies), offset, "Paste");
        workspace.tools.tool = &toolNamed("tool.arrange");
    }
}

/// Does for the rooted objects of the clipboard's ground what pasteObjects() does for others.
void adaptRooted(const Workspace& workspace, Level& rooted) {
    if (workspace.play || rooted.objects.empty()) { // in play, the list of objects never changes
        rooted = {};
        return;
    }
    if (!workspace.clipboard.foreignGround || workspace.project) {
        followChangedTypes(rooted, workspace.level());
    }
    if (workspace.clipboard.foreignGround) {
        ObjectSet copies = {rooted.objects.toVector(), {}};
        forgetOutsiders(copies, [](const std::string& id) { return isCountedId(id); });
        rooted.objects = SharedList(copies.objects);
    }
}

void paste(Workspace& workspace, const JsonReader& arguments) {
    CutoutPose pose;
    readFields(arguments, pose);
    if (!workspace.clipboard.ground ||
        (!workspace.clipboard.objectIds.empty() && !arguments["layer"].present())) {
        if (pose != CutoutPose()) {
            arguments.refuse(
                "only ground can be scaled, turned or flipped as it is pasted, and objects were copied last");
        } else if (arguments.status()) {
            pasteObjects(workspace, arguments);
        }
        return;
    }
    const Level& level = workspace.level();
    const Json active = Json::Object{{"layer", workspace.activeLayer().id}};
    const JsonReader fallback(active);
    const std::vector<std::size_t> layers =
        readTargets(level, arguments["layer"].present() ? arguments : fallback);
    report(arguments, fallback.status());

    Result<Cutout> ground = posed(*workspace.clipboard.ground, pose);
    if (!report(arguments, ground)) {
        return;
    }
    const auto cutout = std::make_shared<Cutout>(std::move(*ground));
    const Point middle = workspace.pointerOrCenter() - toolOffset(workspace);
    const Point corner =
        arguments["at"].present() ? arguments["at"].point(anywhere) : middle - toPoint(cutout->size()) / 2;
    if (workspace.clipboard.foreignGround) {
        cutout->level = withOwnDefinitions(cutout->level, level);
    }
    adaptRooted(workspace, cutout->rooted);
    placeSelection(workspace, arguments, {cutout, toPixel(corner), layers, level, level}, "Paste");
    if (arguments.status() && workspace.tools.tool != &toolNamed("tool.stamp")) {
        workspace.tools.tool =
            &toolNamed("tool.select"); // so that a drag moves the cutout rather than draws on it
    }
}

void copyImage(Workspace& workspace, const JsonReader& arguments) {
    if (const Result<OpenedLevel> opened = openLevel(arguments["path"].text()); report(arguments, opened)) {
        Level level = opened->level;
        level.layers = {level.layers[findLayer(level, "terrain").value_or(level.layers.size() - 1)]};
        clearObjects(level);
        keepOwnDefinitions(level);
        workspace.clipboard.ground = std::make_shared<const Cutout>(std::move(level));
        workspace.clipboard.foreignGround = true;
        workspace.clipboard.objectIds.clear();
        workspace.tools.tool = &toolNamed("tool.stamp");
    }
}

const char* needsClipboard(const Workspace& workspace) {
    return workspace.clipboard.ground || !workspace.clipboard.objectIds.empty() ? notInLivePlay(workspace)
                                                                                : "nothing has been copied";
}

} // namespace

std::vector<Command> clipboardCommands() {
    return {
        onSelection("cut", "Cut", "Ctrl+X", cut),
        onSelection("copy", "Copy", "Ctrl+C", copy),
        {.id = "paste",
         .label = "Paste",
         .keys = {"Ctrl+V"},
         .parameters = fieldNames<CutoutPose>({"layer", "at"}),
         .handler = Action{paste},
         .runsInScripts = true,
         .whyDisabled = needsClipboard},
        {.id = "copyImage",
         .label = "Stamp an image…",
         .parameters = {"path"},
         .handler = Action{copyImage},
         .runsInScripts = true,
         .whyDisabled = notInLivePlay},
    };
}

} // namespace scarp
