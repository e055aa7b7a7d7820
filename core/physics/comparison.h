#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

namespace scarp {

struct Progress;

/// What one collider kind costs on one level, and how true it is.
struct KindMetrics {
    std::int64_t shapes = 0;
    double buildSeconds = 0;            ///< from the level to a full Box2D world
    std::optional<double> carveSeconds; ///< mean of radius 16 carves, Box2D included; none without ground
    double largestError = 0;            ///< pixels
};

/// Measures the kind that the level's settings name. It uses a Box2D world of its own, so it may run on any
/// thread. Of a streamed level it takes the middle 4096 x 4096 pixels.
[[nodiscard]] Result<KindMetrics> measureKind(Level level, const Progress& progress);

} // namespace scarp
