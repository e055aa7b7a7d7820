#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

// Where both sides made up the same id for different things, theirs gets another. See core/level/ids.h.

namespace scarp {

void renameNewMaterials(Versions<Level>& levels, MergeReport& report);

/// These two need the versions to have the same layout, and number their materials alike.
void renameNewLayers(Versions<Level>& levels, MergeReport& report);
void renameNewObjects(Versions<Level>& levels, MergeReport& report);

} // namespace scarp
