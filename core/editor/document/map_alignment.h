#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

namespace scarp {

/// Lines up what a map's own editor does not keep track of, so that a merge can follow it: how far a resize
/// has moved everything, and which entity is which where they have no ids of their own. The base is the last
/// import, and theirs is the new one.
void alignWithMap(Versions<Level>& levels);

/// Takes away the uids that alignWithMap() has lent.
void forgetAlignment(Level& merged);

} // namespace scarp
