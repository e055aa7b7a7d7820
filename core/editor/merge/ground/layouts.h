#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

namespace scarp {

/// Gives all versions the merged size and chunk size, and moves their contents to match, so that a place
/// means the same in each. They must number their materials alike.
[[nodiscard]] Result<> alignLayouts(Versions<Level>& levels, MergeReport& report);

} // namespace scarp
