#pragma once

#include "core/level/tile_map/cells.h"

namespace scarp {

/// A layer's cells, with its rules run again on all that the terrain in `changed` has a say in. A cell's
/// tiles are a pure function of the terrain near it, its place and the seeds, so the result is that of a run
/// over the whole layer. Blocks that come out the same keep their pointers.
[[nodiscard]] CellGrid withRulesRun(const Level& level, const Layer& layer,
                                    std::span<const TileRect> changed);

/// Whether two cells differ at most in which of one rule's variants they have.
[[nodiscard]] bool areVariants(const Level& level, const Layer& layer, const MapCell& a, const MapCell& b);

} // namespace scarp
