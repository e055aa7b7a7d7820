#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

namespace scarp {

/// A level with the changes of both sides, by pixel, cell and field, as docs/version-control.md describes.
/// It is a whole level even where there are conflicts, and fails only if it would be past a limit.
/// Linear in the three levels.
[[nodiscard]] Result<Level> mergeLevels(Versions<Level> levels, MergeReport& report);

} // namespace scarp
