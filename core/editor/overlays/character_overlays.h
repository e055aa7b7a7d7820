#pragma once

#include "core/base/drawing/draw_list.h"

namespace scarp {

struct Workspace;

// What the editor shows of the character. Neither shows in play, or while it is switched off.

/// Its trail in the last play, with a chevron at each jump and a cross at each death.
void drawTrail(const Workspace& workspace, DrawList& drawList);

/// The soles in a running jump to the left and in one to the right, from the floor under `at` if that is
/// near. The character is that of the first spawn point. They end where it lands, or where ground is in its
/// way.
[[nodiscard]] std::array<std::vector<Point>, 2> jumpsFrom(const Workspace& workspace, Point at);

/// Those from the pointer.
void drawJumpReach(const Workspace& workspace, DrawList& drawList);

} // namespace scarp
