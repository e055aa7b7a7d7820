#pragma once

#include "core/terrain/ink.h"
#include "tests/bench/methods/silhouette.h"

namespace scarp::bench {

struct EditOptions {
    int radius = 16;  ///< pixels
    int count = 2000; ///< circles drawn; those that would change nothing are then left out
};

/// Circles to apply in order, each of which changes at least one pixel. There is at least one.
struct Edits {
    std::vector<Circle> circles;
    Ink ink;
};

/// Erases circles centred on seeded pixels that are solid to begin with.
[[nodiscard]] Result<Edits> seededCarves(const Level& map, const EditOptions& options);

/// Fills circles centred on seeded pixels that are air to begin with, with ground a radius away.
[[nodiscard]] Result<Edits> seededFills(const Level& map, const EditOptions& options);

} // namespace scarp::bench
