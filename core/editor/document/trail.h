#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace scarp {

/// Where the character has been in one level, in one play.
struct Trail {
    /// Past this many, every other one is dropped.
    static constexpr std::size_t maxSteps = 50'000;

    struct Step {
        Point at;             ///< its middle
        bool appears = false; ///< here, and did not come from the step before
    };

    std::vector<Step> steps;
    std::vector<Point> jumps;
    std::vector<Point> deaths;
    Pixel origin; ///< the level's at the time, since a resize moves everything

    void add(Point at, bool appears);
};

} // namespace scarp
