#pragma once

#include "core/editor/overlays/object_drawer.h"
#include "core/editor/overlays/water_drawing.h"
#include "core/editor/play/play_session.h"
#include "core/editor/tools/tool_state.h"

namespace scarp {

/// The bodies, debris and dust, between the last two steps.
void drawPlay(const PlaySession& play, ObjectDrawer& objects, DrawList& drawList);

/// It lasts until the next step.
[[nodiscard]] WaterMoment waterIn(const PlaySession& play);

/// What goes in front of the water: the overlays for bodies, and the toy at the cursor.
void drawPlayOverlays(const PlaySession& play, const ToolState& tools, DrawList& drawList);

} // namespace scarp
