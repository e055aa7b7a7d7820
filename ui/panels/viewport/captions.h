#pragma once

#include "ui/shell/ui.h"
#include "ui/widgets/theme.h"

namespace scarp {

/// Over the view, on a dark plate. `align` is 0 to start at `at`, and 0.5 to be centred on it.
void caption(Point at, double align, const std::string& words, Color color = theme::text);

/// In play: the message of the zone that was last entered, and how much has been collected.
void showPlayMessages(const Workspace& workspace, ScreenRect area);

} // namespace scarp
