#pragma once

#include "core/level/level.h"

namespace scarp {

/// Thick boxes just outside the edges that the level's borders close. Without a ceiling, the sides go on
/// far above the level.
[[nodiscard]] std::vector<PixelRect> wallsOf(const Level& level);

} // namespace scarp
