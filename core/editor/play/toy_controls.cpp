#include "core/editor/play/toy_controls.h"

#include "core/editor/command.h"
#include "core/editor/play/play_mode.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

void useToy(Workspace& workspace, Point at, Toy toy) {
    Call call = {
        "play.use",
        {{"toy", toJson(toy)}, {"at", toJson(toPixel(at))}, {"radius", workspace.tools.blastRadius}}};
    if (toy == Toy::Gun) {
        call.arguments.push_back({"layer", workspace.activeLayer().id});
        call.arguments.push_back({"material", workspace.activeMaterial().id});
    }
    runOrNotify(workspace, call);
}

} // namespace

bool pressToy(Workspace& workspace, Point at, bool secondary) {
    if (workspace.play && !workspace.play->isLive()) {
        return true;
    }
    if (!workspace.tools.holdsToy) {
        return false;
    }
    useToy(workspace, at, secondary ? Toy::Drag : workspace.tools.toy);
    return true;
}

void aimToy(Workspace& workspace, Point at) {
    if (!isPlayingLive(workspace)) {
        return;
    }
    if (const std::optional<ToyUse>& held = workspace.play->toys.held();
        held && held->at != toPoint(toPixel(at))) {
        runOrNotify(workspace, {"play.aim", {{"at", toJson(toPixel(at))}}});
    }
}

void releaseToy(Workspace& workspace) {
    if (isPlayingLive(workspace) && workspace.play->toys.held()) {
        runOrNotify(workspace, {"play.release"});
    }
}

} // namespace scarp
