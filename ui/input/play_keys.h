#pragma once

#include "core/editor/workspace.h"
#include "ui/input/input.h"

namespace scarp {

/// The keys that steer the character. In play they come before the commands that they otherwise stand for.
class PlayKeys {
public:
    /// Returns whether it took the event. `covered` says that a dialog or a field has the keyboard.
    bool handle(Workspace& workspace, const InputEvent& event, bool covered);

    /// Once a frame: turns by the arrow keys, and steers if there is any news.
    void advance(Workspace& workspace, double seconds);

private:
    bool handleInside(Workspace& workspace, const InputEvent& event);
    void steer(Workspace& workspace);
    [[nodiscard]] double held(std::string_view key) const { return down_.contains(key) ? 1 : 0; }

    std::optional<Point> pointer_;
    double turn_ = 0; // degrees, since the last time that it steered
    std::set<std::string, std::less<>> down_;
};

} // namespace scarp
