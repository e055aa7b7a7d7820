#pragma once

#include "core/level/level.h"

namespace scarp {

[[nodiscard]] constexpr bool hasSideWalls(Borders borders) {
    return borders != Borders::Open;
}

[[nodiscard]] constexpr bool hasFloor(Borders borders) {
    return borders == Borders::SidesAndFloor || borders == Borders::Closed;
}

[[nodiscard]] constexpr bool hasCeiling(Borders borders) {
    return borders == Borders::Closed;
}

/// Thick boxes just outside the edges that the level's borders close. Without a ceiling, the sides go on
/// far above the level.
[[nodiscard]] std::vector<PixelRect> wallsOf(const Level& level);

} // namespace scarp
