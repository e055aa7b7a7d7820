#pragma once

#include "core/level/level.h"
#include "core/terrain/shape.h"

namespace scarp::bench {

/// Which pixels are solid, one bit each: the plain answer that every method is held against.
class Silhouette {
public:
    explicit Silhouette(const Level& level);

    [[nodiscard]] PixelRect bounds() const { return bounds_; }

    /// Air outside.
    [[nodiscard]] bool solid(Pixel pixel) const { return bounds_.contains(pixel) && bits_[indexOf(pixel)]; }

    /// Whether any part of a solid pixel, or of air, is within `distance` of the centre of `pixel`.
    [[nodiscard]] bool hasSolidNear(Pixel pixel, double distance) const { return has(true, pixel, distance); }
    [[nodiscard]] bool hasAirNear(Pixel pixel, double distance) const { return has(false, pixel, distance); }

    /// Tests each pixel's centre against the circle. Returns whether any pixel changed.
    bool draw(const Circle& circle, bool solid);

private:
    [[nodiscard]] bool has(bool wanted, Pixel pixel, double distance) const;
    [[nodiscard]] std::int64_t indexOf(Pixel pixel) const {
        return std::int64_t{pixel.x} * bounds_.bottom + pixel.y;
    }

    PixelRect bounds_;
    std::vector<bool> bits_; // column by column
};

} // namespace scarp::bench
