#pragma once

#include "core/editor/workspace.h"
#include "ui/input/input.h"

namespace scarp {

/// Turns the pointer into pans, zooms and tool gestures. It sees every move, however slow the frames are.
class ViewportInput {
public:
    /// While `covered`, by a menu or a dialog, nothing new starts.
    void handle(Editor& editor, const InputEvent& event, bool covered);

    /// Call when the view may have moved under a pointer that is at rest.
    void refresh(Editor& editor, bool covered) const;

    [[nodiscard]] bool isOver(const Editor& editor) const;
    [[nodiscard]] bool isDragging() const { return held_.has_value(); }
    [[nodiscard]] bool wantsToPan() const { return panning_ || spaceHeld_; }

private:
    void press(Editor& editor, const InputEvent& event);
    void release(Editor& editor);

    std::optional<Point> pointer_; // on the screen
    std::optional<Button> held_;
    bool panning_ = false;
    bool spaceHeld_ = false;
};

} // namespace scarp
