#pragma once

#include "core/physics/scale.h"
#include "tests/bench/methods/silhouette.h"

class b2Body;
class b2World;

namespace scarp::bench {

inline constexpr double bodyRadius = 8; ///< pixels

/// Free places on a lattice, the nearest above the ground first, and in a seeded order among equals.
[[nodiscard]] Result<std::vector<Pixel>> startingPlaces(const Silhouette& ground, int count);

/// Crates and balls by turns, which never sleep.
std::vector<b2Body*> addBodies(b2World& world, Scale scale, const std::vector<Pixel>& places);

} // namespace scarp::bench
