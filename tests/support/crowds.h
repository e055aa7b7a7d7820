#pragma once

#include "core/play/playground.h"

// Scenes in which bodies of many parts press on each other and on the ground. Tests and benchmarks share
// them.

namespace scarp::test {

/// A level of tests/data/play. "rings" drops 100 rings in a box, and "hoop" starts a large ring half inside
/// ground whose outline has an edge for every pixel.
[[nodiscard]] Level playLevel(std::string_view name);

/// A block of ground in a box with a ragged floor.
[[nodiscard]] Level quarry();

/// Cuts the quarry's block into 60 ragged pieces about 100 px across, which then fall in a heap.
void cutUpQuarry(Playground& playground, int seed = 1);

/// A crate of 200 px that is thrown at a field of single pixels.
[[nodiscard]] Level crateOverDither();

} // namespace scarp::test
