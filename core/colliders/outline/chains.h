#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// The whole ground's outline, for games that load it once. The chunks' boundaries are joined before they are
/// simplified, so no edge is spent on a chunk border and the chunk size has no effect on the result.
/// A loop of one surface is one chain; others are cut where the surface changes.
[[nodiscard]] std::vector<Chain> buildChains(const Ground& ground, double tolerance);

} // namespace scarp
