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

double angleOf(Point direction) {
    const double along = std::max(std::abs(direction.x), std::abs(direction.y));
    double slope = along > 0 ? std::min(std::abs(direction.x), std::abs(direction.y)) / along : 0;
    double degrees = 45;
    if (slope < 1) {
        // Halved twice the angle is so small that the terms of its series after these are below a double's
        // precision.
        slope /= 1 + std::sqrt(1 + slope * slope);
        slope /= 1 + std::sqrt(1 + slope * slope);
        double sum = 0;
        for (int power = 25; power > 0; power -= 2) {
            sum = 1.0 / power - sum * slope * slope;
        }
        degrees = 4 * slope * sum * (180 / std::numbers::pi);
    }
    degrees = std::abs(direction.y) > std::abs(direction.x) ? 90 - degrees : degrees;
    degrees = direction.x < 0 ? 180 - degrees : degrees;
    return direction.y < 0 ? -degrees : degrees;
}

} // namespace scarp
