#include "ui/panels/project/project_panels.h"

#include "core/editor/project/project.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void ProjectPanels::show(Ui& ui, ScreenRect& room) {
    working_ = false;
    if (!ui.workspace.project) {
        return;
    }
    const Region region("tabs", cut(room, Side::Top, px(32)), Region::Kind::Bar, theme::bar);
    text(ui.workspace.document.file.name());
}

} // namespace scarp
