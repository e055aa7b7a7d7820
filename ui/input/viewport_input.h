#pragma once

#include "core/editor/workspace.h"
#include "ui/input/input.h"

namespace scarp {

/// Turns the pointer into pans, zooms and tool gestures. It sees every move, however slow the frames are.
class ViewportInput {
public:
    /// While `covered`, by a menu or a dialog, nothing new starts.
    void handle(Workspace& workspace, const InputEvent& event, bool covered);

    /// Call when the view may have moved under a pointer that is at rest.
    void refresh(Workspace& workspace, bool covered) const;

    [[nodiscard]] bool isOver(const Workspace& workspace) const;
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }
    [[nodiscard]] bool isDragging() const { return held_.has_value(); }
    [[nodiscard]] bool wantsToPan() const { return panning_ || spaceHeld_; }

private:
    void press(Workspace& workspace, const InputEvent& event);
    void release(Workspace& workspace);

    std::optional<Point> pointer_; // on the screen
    std::optional<Button> held_;
    bool panning_ = false;
    bool spaceHeld_ = false;
};

} // namespace scarp
