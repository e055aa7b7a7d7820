#pragma once

#include "core/editor/merge/objects.h"

namespace scarp {

/// Field by field, but what a joint joins and where is taken whole from one side.
[[nodiscard]] Result<MergedList<Joint>> mergeJoints(const Versions<Level>& levels, MergeReport& report);

/// Keeps each deleted object or layer that a remaining joint holds on to.
void keepWhatJointsHold(MergedObjects& both, MergedList<Layer>& layers, MergeReport& report);

/// The joints that went with an object or a layer come back with it.
void restoreJoints(const Versions<Level>& levels, MergedObjects& both, const MergedList<Layer>& layers);

} // namespace scarp
