#pragma once

#include "ui/panels/banners.h"
#include "ui/panels/colliders.h"
#include "ui/panels/compare.h"
#include "ui/panels/events.h"
#include "ui/panels/flatland.h"
#include "ui/panels/history.h"
#include "ui/panels/inspector.h"
#include "ui/panels/materials.h"
#include "ui/panels/minimap.h"
#include "ui/panels/problems.h"
#include "ui/panels/profiler.h"

namespace scarp {

/// The fixed layout round the viewport, and the panels in it.
class Desk {
public:
    /// Shows the menus and every open panel. Returns the room that is left for the viewport.
    ScreenRect show(Ui& ui, const FlatlandEye& eye);

    /// Whether a panel needs frames even without input.
    [[nodiscard]] bool isWorking() const {
        return compare_.isWorking() || problems_.isWorking() || colliders_.isWorking();
    }

private:
    void showSidebar(Ui& ui, ScreenRect area);
    void showDock(Ui& ui, const FlatlandEye& eye);

    Minimap minimap_;
    HistoryPanel history_;
    Inspector inspector_;
    MaterialsPanel materials_;
    CollidersPanel colliders_;
    ProfilerPanel profiler_;
    ComparePanel compare_;
    EventsPanel events_;
    ProblemsPanel problems_;
    FlatlandPanel flatland_;
    Banners banners_;
};

} // namespace scarp
