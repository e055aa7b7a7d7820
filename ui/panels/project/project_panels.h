#pragma once

#include "ui/panels/project/overview.h"

namespace scarp {

/// A project's tabs, and its overview. Outside a project it shows nothing.
class ProjectPanels {
public:
    /// Takes the tabs off the top of `room`. The overview, when it is chosen, covers what is left.
    void show(Ui& ui, ScreenRect& room);

    /// Whether it needs frames even without input.
    [[nodiscard]] bool isWorking() const { return overview_.isWorking(); }

private:
    Overview overview_;
};

} // namespace scarp
