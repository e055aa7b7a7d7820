#pragma once

#include "core/terrain/mask.h"

namespace scarp {

/// The pixels of `area` whose middles cannot be seen from `eye`, which is a corner of a pixel. That includes
/// the walls themselves. It costs the area's columns, times the separate shadows that cross each.
[[nodiscard]] Mask shadowOf(std::span<const Mask> walls, Pixel eye, const Mask& area);

} // namespace scarp
