#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// If the character has entered a door, takes it to where that leads, or else shows why not.
///
/// For another level, the workspace's session is replaced by that level's. The one that is left stands still
/// until the character returns. Nothing is recorded, since the same steps lead through the same doors again.
void goThroughDoor(Workspace& workspace);

} // namespace scarp
