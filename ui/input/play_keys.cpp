#include "ui/input/play_keys.h"

#include "core/editor/key_bindings.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_mode.h"
#include "core/io/json/json_fields.h"

#include <utility>

namespace scarp {
namespace {

bool isSteeringKey(const Workspace& workspace, std::string_view key) {
    return isArrowKey(key) || std::ranges::any_of(commands(), [&](const Command& command) {
               return command.is<HeldKey>() && !key.empty() && keyOf(workspace, command.id) == key;
           });
}

} // namespace

bool PlayKeys::handle(Workspace& workspace, const InputEvent& event, bool covered) {
    using enum InputEvent::Kind;
    const bool taken = event.kind == KeyDown && workspace.play && !covered && !event.modifiers.control &&
                       !event.modifiers.alt && isSteeringKey(workspace, event.text);
    if (taken) {
        down_.insert(event.text);
    } else if (event.kind == KeyUp) {
        down_.erase(event.text);
    } else if (event.kind == Unfocus) {
        down_.clear();
    }
    if (event.kind == KeyDown || event.kind == KeyUp) {
        steer(workspace);
    }
    if (event.kind == KeyDown && event.text == "Esc" && workspace.play && !covered &&
        !workspace.tools.gesture) {
        runOrNotify(workspace, {"play"});
        return true;
    }
    const bool inside = workspace.view().isInside() && !covered;
    if (!inside) {
        pointer_.reset();
    }
    return taken || (inside && handleInside(workspace, event));
}

bool PlayKeys::handleInside(Workspace& workspace, const InputEvent& event) {
    using enum InputEvent::Kind;
    FlatlandOptions& options = workspace.tools.flatland;
    if (event.kind == Move) {
        turn_ += (event.at.x - std::exchange(pointer_, event.at).value_or(event.at).x) * 0.15 /
                 workspace.view().displayScale;
    } else if (event.kind == Press && isPlayingLive(workspace)) {
        digAhead(workspace);
    } else if (event.kind == KeyDown && !event.repeat && event.text == "M") {
        options.map = !options.map;
    } else if (event.kind == KeyDown && !event.repeat && event.text == "V") {
        options.style = options.style == StripStyle::Depth ? StripStyle::Plain : StripStyle::Depth;
    }
    // Letters and digits would pick tools that cannot be seen from here.
    const bool plainKey = event.kind == KeyDown && event.text.size() == 1 && !event.modifiers.control;
    return event.kind == Move || event.kind == Press || event.kind == Wheel || event.kind == Text || plainKey;
}

void PlayKeys::advance(Workspace& workspace, double seconds) {
    turn_ += (held("Right") - held("Left")) * 140 * seconds;
    steer(workspace);
}

void PlayKeys::steer(Workspace& workspace) {
    const double turn = std::exchange(turn_, 0);
    if (!isPlayingLive(workspace) || !workspace.play->playground.character()) {
        return;
    }
    const auto walks = [&](std::string_view id) { return held(keyOf(workspace, id)); };
    const double up = std::max(walks("walk.up"), held("Up"));
    const double down = std::max(walks("walk.down"), held("Down")) - up;
    const double right =
        std::max(walks("walk.right"), held("Right")) - std::max(walks("walk.left"), held("Left"));
    Controls controls = {{right, down}, up + walks("walk.jump") > 0};
    std::optional<double> heading = workspace.view().heading;
    if (heading) {
        heading = std::remainder(*heading + turn, 360);
        const Point move = rotated({-down, walks("walk.right") - walks("walk.left")}, *heading);
        controls = {{std::clamp(move.x, -1.0, 1.0), std::clamp(move.y, -1.0, 1.0)}};
    }
    if (controls != workspace.play->playground.character()->controls() ||
        heading != workspace.view().heading) {
        Call call = {"play.steer", {{"move", toJson(controls.move)}}};
        call.arguments.push_back(heading ? Json::Member{"heading", *heading}
                                         : Json::Member{"jump", controls.jump});
        runOrNotify(workspace, call);
    }
}

} // namespace scarp
