#pragma once

#include "core/level/level.h"

namespace scarp {

// Tiles that are hazards or ladders. They act on any layer that has no parallax, and cost the cells in the
// area.

/// Whether a character with this box touches the ground of a hazard, or is in the art of one that has none.
[[nodiscard]] bool touchesHazardTile(const Level& level, const Rectangle& box);

/// The top of the highest ladder's cell in column `x`, between two rows.
[[nodiscard]] std::optional<double> topOfLadderTiles(const Level& level, double x, double top, double bottom);

} // namespace scarp
