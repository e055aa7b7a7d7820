#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/level/level.h"

namespace scarp {

/// The JSON for games that docs/export-format.md defines, with the colliders that the level's settings name.
/// The same level always gives the same text.
[[nodiscard]] Result<std::string> formatExport(const Level& level, Progress* progress = nullptr);

} // namespace scarp
