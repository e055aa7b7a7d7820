#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/input/play_keys.h"
#include "ui/input/viewport_input.h"

namespace scarp {

/// Queues events, and deals them out in order to the viewport, the command table and Dear ImGui.
class InputRouter {
public:
    void post(InputEvent event) { queue_.push_back(std::move(event)); }

    /// Call before each frame. It takes as many events as the frame can, since Dear ImGui sees only one press
    /// or release in each. A key may open a dialog. Returns whether it took any.
    bool route(Workspace& workspace, std::unique_ptr<Dialog>& dialog);

    /// Holds events back until a dialog that was just opened can take them.
    void waitForDialog() { framesToWait_ = 3; }

    void refresh(Workspace& workspace, bool dialogOpen, double seconds);

    [[nodiscard]] bool hasEvents() const { return !queue_.empty() || framesToWait_ > 0; }
    [[nodiscard]] std::optional<Point> pointer() const { return viewport_.pointer(); }
    [[nodiscard]] bool wantsToPan() const { return viewport_.wantsToPan(); }

private:
    [[nodiscard]] const Command* shortcutFor(const Workspace& workspace, const InputEvent& event);

    std::deque<InputEvent> queue_;
    ViewportInput viewport_;
    PlayKeys playKeys_;
    int framesToWait_ = 0;
    bool keyWasShortcut_ = false;
};

} // namespace scarp
