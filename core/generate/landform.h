#pragma once

#include "core/generate/random.h"
#include "core/generate/relief.h"

// The shapes that generators give to a level of `size` pixels, one a file. They use only arithmetic and
// square roots, which every machine rounds alike.

namespace scarp {

struct Landform {
    Depth ground;
    double soil = 0; ///< pixels of dirt over the rock, on average
};

/// Stands on the bottom edge, with open air at both sides, overhangs, and a few islets afloat above it.
[[nodiscard]] Landform island(Point size, Random& random);

/// Chambers that are all joined by tunnels at least 32 pixels wide, inside an unbroken wall.
/// A level under 100 pixels across has narrower ones, or none.
[[nodiscard]] Landform caves(Point size, Random& random);

/// One skyline from edge to edge, without overhangs.
[[nodiscard]] Landform hills(Point size, Random& random);

} // namespace scarp
