#pragma once

#include "core/play/playground.h"

// Scenes in which bodies of many parts press on each other and on the ground. Tests and benchmarks share
// them, with the levels "rings" and "hoop" of playLevel().

namespace scarp::test {

/// A block of ground in a box with a ragged floor.
[[nodiscard]] Level quarry();

/// Cuts the quarry's block into as many pieces as can be in play, 90 px across and bristling. They then fall
/// in a heap.
void cutUpQuarry(Playground& playground, int seed = 1);

/// A crate of 200 px that is thrown at a field of single pixels.
[[nodiscard]] Level crateOverDither();

} // namespace scarp::test
