#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

// These give each thing one id in all three versions, and different things different ids. References follow.
// See core/level/ids.h.

namespace scarp {

void alignMaterialIds(Versions<Level>& levels, MergeReport& report);

/// Of tilesets, auto-tiles, enums, types and prefabs. The versions must number their materials alike.
void alignDefinitionIds(Versions<Level>& levels, MergeReport& report);

/// These two need the same layout as well.
void alignObjectIds(Versions<Level>& levels, MergeReport& report); ///< and those of paths
void alignLayerIds(Versions<Level>& levels, MergeReport& report);

/// After those. A group has no uid, and is known by its members.
void alignGroups(Versions<Level>& levels, MergeReport& report);

} // namespace scarp
