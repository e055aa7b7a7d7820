#pragma once

#include "core/generate/random.h"
#include "core/generate/relief.h"
#include "core/level/level.h"

// What generated ground is made of: grass where it faces up, dirt under that, and then rock.

namespace scarp {

/// Solid rows [begin, end) of one column, in level coordinates.
struct Stratum {
    int begin;
    int end;
    MaterialId material;
};

/// Where the ground is rock: about `soil` pixels under the air, and in boulders above that.
/// It refers to `ground`, and is defined only on that lattice.
[[nodiscard]] Depth bedrock(const Relief& ground, double soil, Random& random);

class Strata {
public:
    /// The reliefs must outlive it. `level` must have the default materials.
    Strata(const Relief& ground, const Relief& rock, const Level& level, Random& random);

    /// From top to bottom.
    [[nodiscard]] std::vector<Stratum> column(int x) const;

private:
    const Relief& ground_;
    const Relief& bedrock_;
    MaterialId grass_;
    MaterialId dirt_;
    MaterialId rock_;
    Fractal roots_;
};

} // namespace scarp
