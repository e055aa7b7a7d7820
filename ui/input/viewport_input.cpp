#include "ui/input/viewport_input.h"

#include "core/editor/tools/pointer.h"

namespace scarp {

bool ViewportInput::isOver(const Editor& editor) const {
    return pointer_ && editor.camera.viewport.contains({toPixel(*pointer_).x, toPixel(*pointer_).y});
}

void ViewportInput::refresh(Editor& editor, bool covered) const {
    if (pointer_ && !wantsToPan() && (held_ || (!covered && isOver(editor)))) {
        movePointer(editor, editor.camera.toLevel(*pointer_));
    } else {
        editor.tools.pointer.reset();
    }
}

void ViewportInput::press(Editor& editor, const InputEvent& event) {
    const Point at = editor.camera.toLevel(*pointer_);
    held_ = event.button;
    panning_ = event.button == Button::Middle || spaceHeld_;
    if (!panning_) {
        event.modifiers.alt ? pickAt(editor, at) : pressPointer(editor, at, event.button == Button::Right);
    }
}

void ViewportInput::release(Editor& editor) {
    if (held_ && !panning_) {
        releasePointer(editor);
    }
    held_.reset();
    panning_ = false;
}

void ViewportInput::handle(Editor& editor, const InputEvent& event, bool covered) {
    using enum InputEvent::Kind;
    Camera& camera = editor.camera;
    const bool ours = !covered && isOver(editor);
    if (event.kind == KeyDown || event.kind == KeyUp || event.kind == Press || event.kind == Unfocus) {
        editor.tools.constrained = event.modifiers.shift;
    }
    if (event.kind == Move) {
        if (panning_) {
            camera.corner = camera.corner - (event.at - *pointer_) / camera.zoom;
            editor.fitted = false;
        }
        pointer_ = event.at;
    } else if (event.kind == Leave && !held_) {
        pointer_.reset();
    } else if (event.kind == Press && ours && !held_) {
        press(editor, event);
    } else if ((event.kind == Release && event.button == held_) || event.kind == Unfocus) {
        release(editor);
    } else if (event.kind == Wheel && ours) {
        camera.zoomAt(*pointer_, camera.zoom * std::pow(1.25, event.wheel));
        editor.fitted = false;
    } else if ((event.kind == KeyDown || event.kind == KeyUp) && event.text == "Space") {
        spaceHeld_ = event.kind == KeyDown && !covered && (!held_ || panning_);
    }
    refresh(editor, covered);
}

} // namespace scarp
