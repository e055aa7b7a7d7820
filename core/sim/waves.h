#pragma once

#include "core/level/level.h"

// The water's surface as it is drawn. Bodies float on the water line, whatever the waves do.

namespace scarp {

/// Rings that spread from a splash.
struct Ripple {
    static constexpr double lifetime = 2.5; ///< seconds

    double x = 0;
    double height = 0; ///< pixels, at the start
    double age = 0;    ///< seconds
};

/// The row of the surface at `x`, so long after the start. `level` must have a water line. Without waves, the
/// surface is that line and no ripple moves it.
[[nodiscard]] double waterSurfaceAt(const Settings& level, double x, double seconds,
                                    std::span<const Ripple> ripples = {});

} // namespace scarp
