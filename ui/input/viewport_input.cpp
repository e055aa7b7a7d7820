#include "ui/input/viewport_input.h"

#include "core/editor/project/project.h"
#include "core/editor/tools/pointer.h"

namespace scarp {

bool ViewportInput::isOver(const Workspace& workspace) const {
    return pointer_ && !showsOverview(workspace) &&
           workspace.view().camera.viewport.contains({toPixel(*pointer_).x, toPixel(*pointer_).y});
}

void ViewportInput::refresh(Workspace& workspace, bool covered) const {
    if (pointer_ && !wantsToPan() && (held_ || (!covered && isOver(workspace)))) {
        movePointer(workspace, workspace.view().camera.toLevel(*pointer_));
    } else {
        workspace.tools.pointer.reset();
    }
}

void ViewportInput::press(Workspace& workspace, const InputEvent& event) {
    const Point at = workspace.view().camera.toLevel(*pointer_);
    held_ = event.button;
    panning_ = event.button == Button::Middle || spaceHeld_;
    if (panning_) {
        return;
    }
    if (event.modifiers.alt) {
        pickAt(workspace, at);
    } else {
        pressPointer(workspace, at, event.button == Button::Right);
    }
}

void ViewportInput::release(Workspace& workspace) {
    if (held_ && !panning_) {
        releasePointer(workspace);
    }
    held_.reset();
    panning_ = false;
}

void ViewportInput::handle(Workspace& workspace, const InputEvent& event, bool covered) {
    using enum InputEvent::Kind;
    Camera& camera = workspace.view().camera;
    const bool ours = !covered && isOver(workspace);
    if (event.kind == KeyDown || event.kind == KeyUp || event.kind == Press || event.kind == Unfocus) {
        workspace.tools.constrained = event.modifiers.shift;
        workspace.tools.singlesOut = event.modifiers.control;
    }
    if (event.kind == Move) {
        if (panning_) {
            camera.corner = camera.corner - (event.at - *pointer_) / camera.zoom;
            workspace.view().fitted = false;
        }
        pointer_ = event.at;
    } else if (event.kind == Leave && !held_) {
        pointer_.reset();
    } else if (event.kind == Press && ours && !held_) {
        press(workspace, event);
    } else if ((event.kind == Release && event.button == held_) || event.kind == Unfocus) {
        release(workspace);
    } else if (event.kind == Wheel && ours) {
        camera.zoomAt(*pointer_, camera.zoom * std::pow(1.25, event.wheel));
        workspace.view().fitted = false;
    } else if ((event.kind == KeyDown || event.kind == KeyUp) && event.text == "Space") {
        spaceHeld_ = event.kind == KeyDown && !covered && (!held_ || panning_);
    }
    refresh(workspace, covered);
}

} // namespace scarp
