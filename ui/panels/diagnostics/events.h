#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The playground's collision events, newest first.
class EventsPanel {
public:
    /// For the line of the dock's tabs.
    void showControls();

    /// `play` is null while there is none.
    void show(const PlaySession* play) const;

private:
    std::string filter_;
    bool touchingNow_ = false;
};

} // namespace scarp
