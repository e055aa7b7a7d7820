#pragma once

#include "core/editor/workspace.h"
#include "ui/shell/workbench.h"

namespace scarp::test {

[[nodiscard]] inline Point middleOf(const Control& control) {
    return {(control.area.left + control.area.right) / 2.0, (control.area.top + control.area.bottom) / 2.0};
}

/// The real panels with no window, and a user to work them. It needs a current OpenGL context.
class HeadlessUi {
public:
    static constexpr Display display = {1280, 720, 1};

    explicit HeadlessUi(Workspace& workspace)
        : workspace_(workspace), workbench_(Workbench::create(workspace).value()) {
        frame();
    }

    void resize(Display size) { display_ = size; }
    void post(const InputEvent& event) { workbench_->post(event); }

    void frame(bool drawn = false) {
        workbench_->update(display_, now_ += 1.0 / 60);
        if (drawn) {
            workbench_->draw();
        }
        workspace_.profiler.finishFrame();
    }

    /// Runs frames until none is wanted at once, not even by work on another thread.
    void settle() {
        do {
            frame();
        } while (workbench_->nextFrame().value_or(now_ + 1) <= now_ + 0.05);
    }

    /// As the command table names keys: "Ctrl+Shift+M".
    void press(std::string_view key) {
        const auto take = [&](std::string_view prefix) {
            const bool has = key.starts_with(prefix);
            key.remove_prefix(has ? prefix.size() : 0);
            return has;
        };
        const Modifiers modifiers = {take("Ctrl+"), take("Shift+"), take("Alt+")};
        post({.kind = InputEvent::Kind::KeyDown, .text = std::string(key), .modifiers = modifiers});
        post({.kind = InputEvent::Kind::KeyUp, .text = std::string(key)});
    }

    void drag(Point from, Point to, Button button = Button::Left) {
        post({.kind = InputEvent::Kind::Move, .at = from});
        post({.kind = InputEvent::Kind::Press, .at = from, .button = button});
        frame();
        post({.kind = InputEvent::Kind::Move, .at = to});
        post({.kind = InputEvent::Kind::Release, .at = to, .button = button});
    }

    [[nodiscard]] const std::vector<Control>& controls() const { return workbench_->controls(); }

    /// The middle of the control with this label, if it is in sight.
    [[nodiscard]] std::optional<Point> find(std::string_view label) const {
        std::optional<Point> found;
        for (const Control& control : controls()) {
            if (control.label == label) {
                found = middleOf(control);
            }
        }
        return found;
    }

private:
    Workspace& workspace_;
    std::unique_ptr<Workbench> workbench_;
    Display display_ = display;
    double now_ = 0;
};

} // namespace scarp::test
