#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

// These give each thing one id in all three versions, and different things different ids. References follow.
// See core/level/ids.h.

namespace scarp {

void alignMaterialIds(Versions<Level>& levels, MergeReport& report);

/// These two need the versions to have the same layout, and number their materials alike.
void alignDefinitionIds(Versions<Level>& levels, MergeReport& report); ///< of tilesets and auto-tiles
void alignLayerIds(Versions<Level>& levels, MergeReport& report);
void alignObjectIds(Versions<Level>& levels, MergeReport& report);

} // namespace scarp
