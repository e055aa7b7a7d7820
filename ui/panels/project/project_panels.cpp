#include "ui/panels/project/project_panels.h"

#include "core/editor/project/project.h"
#include "ui/panels/project/level_tabs.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void ProjectPanels::show(Ui& ui, ScreenRect& room) {
    if (ui.workspace.project && (!ui.preferences.panelsHidden || showsOverview(ui.workspace))) {
        const Region region("tabs", cut(room, Side::Top, px(32)), Region::Kind::Bar, theme::bar);
        showLevelTabs(ui);
    }
    if (showsOverview(ui.workspace)) {
        overview_.show(ui, room);
    } else {
        overview_.hide(ui.workspace);
    }
}

} // namespace scarp
