#pragma once

#include "ui/panels/bars/banners.h"
#include "ui/panels/diagnostics/colliders.h"
#include "ui/panels/diagnostics/compare.h"
#include "ui/panels/diagnostics/events.h"
#include "ui/panels/diagnostics/profiler.h"
#include "ui/panels/flatland/flatland.h"
#include "ui/panels/level/history.h"
#include "ui/panels/level/inspector.h"
#include "ui/panels/level/materials.h"
#include "ui/panels/level/minimap.h"
#include "ui/panels/level/problems.h"
#include "ui/panels/objects/outliner.h"
#include "ui/panels/objects/type_palette.h"
#include "ui/panels/project/project_panels.h"
#include "ui/panels/tiles/palette.h"
#include "ui/panels/tiles/rules.h"
#include "ui/panels/viewport/viewport_menu.h"
#include "ui/shell/sidebar.h"

namespace scarp {

/// The layout round the viewport, and the panels in it.
class PanelLayout {
public:
    /// Shows the menus and every open panel. Returns the room that is left for the viewport.
    ScreenRect show(Ui& ui, const FlatlandTracer& tracer);

    /// Whether a panel needs frames even without input.
    [[nodiscard]] bool isWorking() const {
        return compare_.isWorking() || problems_.isWorking() || colliders_.isWorking() ||
               project_.isWorking();
    }

private:
    void showSidebars(Ui& ui, ScreenRect& room);
    [[nodiscard]] std::vector<Section> objectSections(Ui& ui, bool sharesSidebar);
    void showDock(Ui& ui, const FlatlandTracer& tracer);

    Sidebar leftSidebar_;
    Sidebar rightSidebar_;
    Minimap minimap_;
    HistoryPanel history_;
    Inspector inspector_;
    MaterialsPanel materials_;
    TilePalette tiles_;
    TypePalette types_;
    Outliner outliner_;
    SectionState noTypes_ = {62}; // the palette's, while it has only a button
    std::array<SectionState, 2> foldedAway_ = {
        {{0, true}, {0, true}}}; // the palette's and the outliner's, with a tool for ground
    RulesPanel rules_;
    SheetPictures sheets_;
    CollidersPanel colliders_;
    ProfilerPanel profiler_;
    ComparePanel compare_;
    EventsPanel events_;
    ProblemsPanel problems_;
    FlatlandPanel flatland_;
    ViewportMenu viewportMenu_;
    Banners banners_;
    ProjectPanels project_;
};

} // namespace scarp
