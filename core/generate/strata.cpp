#include "core/generate/strata.h"

namespace scarp {

Depth bedrock(const Relief& ground, double soil, Random& random) {
    const Fractal thickness = random.fractal(3 * soil, std::max(soil / 3, 3.0 * ground.step()));
    const Fractal lumps = random.fractal(0.8 * soil, 0.4 * soil, 0.4);
    return [&ground, soil, thickness, lumps](Point at) {
        // The ground's own shape, swept downwards and shrinking: floors get soil, and ceilings stay bare.
        const double cover = soil * std::max(1.1 + 0.45 * thickness(at), 0.3);
        double depth = soil;
        for (const double share : {0.2, 0.4, 0.6, 0.8, 1.0}) {
            depth = std::min(depth, ground.above(at, share * cover) + 0.2 * share * share * cover);
        }
        // Peaks of the noise are boulders in the dirt, and its troughs are pockets of dirt in the rock.
        const double lump = lumps({at.x * 0.7, at.y});
        const double boulder = std::min((lump - 0.7) * soil / 3, ground.above(at, 0.25 * soil));
        return std::min(std::max(depth, boulder), (lump + 0.85) * soil / 3);
    };
}

Strata::Strata(const Relief& ground, const Relief& rock, const Level& level, Random& random)
    : ground_(ground), bedrock_(rock), grass_(findMaterial(level, "grass").value()),
      dirt_(findMaterial(level, "dirt").value()), rock_(findMaterial(level, "rock").value()),
      roots_(random.fractal(5.0 * ground.step(), 2.0 * ground.step(), 0.7)) {}

std::vector<Stratum> Strata::column(int x) const {
    const std::vector<int> ground = ground_.crossings(x);
    const std::vector<int> rock = bedrock_.crossings(x);
    const auto turf = static_cast<int>((5 + ground_.step()) * (1 + 0.22 * roots_(toPoint({x, 0}))));

    std::vector<Stratum> strata;
    std::size_t passed = 0; // crossings of the rock; an odd number is inside it
    for (std::size_t i = 0; i < ground.size(); i += 2) {
        int y = ground[i];
        const int bottom = ground[i + 1];
        const auto lay = [&](int end, MaterialId material) {
            strata.push_back({y, std::min(end, bottom), material});
            y = strata.back().end;
        };
        if (y > 0) {
            lay(y + turf, grass_);
        }
        while (y < bottom) {
            while (passed < rock.size() && rock[passed] <= y) {
                ++passed;
            }
            const bool inRock = passed % 2 == 1;
            const int end = passed < rock.size() ? rock[passed] : bottom;
            lay(end, inRock ? rock_ : dirt_);
        }
    }
    return strata;
}

} // namespace scarp
