#include "core/base/geometry.h"

namespace scarp {

Point directionOf(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double radians = (degrees - 90 * quarters) * (std::numbers::pi / 180);

    // Within an eighth of a turn, the terms of Taylor's series after these are below a double's precision.
    double sine = 1;
    double cosine = 1;
    for (int power = 16; power > 0; power -= 2) {
        sine = 1 - sine * (radians * radians / (power * (power + 1)));
        cosine = 1 - cosine * (radians * radians / (power * (power - 1)));
    }
    sine *= radians;

    const double quarter = quarters - 4 * std::floor(quarters / 4);
    if (quarter == 1) {
        return {0 - sine, cosine};
    }
    if (quarter == 2) {
        return {-cosine, 0 - sine};
    }
    return quarter == 3 ? Point{sine, -cosine} : Point{cosine, sine};
}

} // namespace scarp
