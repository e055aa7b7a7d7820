#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

/// Appends the corners of an exact polyline to `cut`, with the pixel stairs of slope tiles replaced by their
/// true diagonals. The polyline must have air on its left, and keeps its ends. No edge leaves the pixels that
/// it was on.
void cutSlopes(const Ground& ground, std::span<const Corner> polyline, bool closed, std::vector<Corner>& cut);

} // namespace scarp
