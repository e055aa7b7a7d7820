#pragma once

#include "core/editor/workspace.h"
#include "core/play/events.h"

namespace scarp {

/// Plays the editor's level for `steps` steps with no window, running a script on the way, and leaves it in
/// play. Lines for step `steps` run at the end, and later ones give a notice. Returns every enter and exit.
[[nodiscard]] Result<std::vector<CollisionEvent>> simulate(Workspace& workspace, int steps,
                                                           std::string_view script);

/// Where a play has got to, as docs/simulating.md describes it.
[[nodiscard]] Json describePlay(const PlaySession& play, std::span<const CollisionEvent> events);

} // namespace scarp
