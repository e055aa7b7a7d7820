#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

/// Appends the corners of an exact trail to `cut`, with the pixel stairs of slope tiles replaced by their
/// true diagonals. The trail must have air on its left, and keeps its ends. No edge leaves the pixels that it
/// was on.
void cutSlopes(const Ground& ground, std::span<const Corner> trail, bool closed, std::vector<Corner>& cut);

} // namespace scarp
