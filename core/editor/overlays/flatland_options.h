#pragma once

#include "core/sdf/flatland/strip_style.h"

#include <algorithm>
#include <optional>

namespace scarp {

/// How the level is looked at from inside.
struct FlatlandOptions {
    std::optional<bool> onGpu; ///< none until the window has seen which renderer it has
    StripStyle style = StripStyle::Plain;
    bool showsRays = false;
    double selected = 0.5; ///< which ray shows its steps, from 0 at the left to 1
    int stepsShown = INT32_MAX;
    bool animated = false;
    std::optional<double> hovered; ///< as `selected`
    bool map = false;              ///< in play from inside
    int clearance = 12;            ///< the radius that the clearance overlay asks about

    [[nodiscard]] static int rayAt(double place, int rays) {
        return std::clamp(static_cast<int>(place * rays), 0, rays - 1);
    }
    [[nodiscard]] int rayOf(int rays) const { return rayAt(selected, rays); }
};

} // namespace scarp
