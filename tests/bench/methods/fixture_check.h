#pragma once

#include "core/physics/scale.h"
#include "tests/bench/methods/silhouette.h"

class b2World;

namespace scarp::bench {

/// Reads the static bodies' fixtures back from the world, and checks that they wind once round the centre of
/// each pixel of `least` and round nothing outside `most`. An exact answer is the same silhouette twice.
/// A pixel within `tolerance` of the boundary may be on either side.
[[nodiscard]] Result<> checkFixtures(const b2World& world, Scale scale, const Silhouette& least,
                                     const Silhouette& most, double tolerance);

/// How far the level's kind of collider may stray from its pixels.
[[nodiscard]] double toleranceOf(const Level& level);

} // namespace scarp::bench
