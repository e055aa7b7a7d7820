#pragma once

#include "core/level/ground.h"

namespace scarp {

struct GroundHit {
    double fraction = 0; ///< of the way along the ray
    Point point;         ///< exactly on a side of the pixel, unless the ray starts inside it
    Pixel pixel;
    Surface surface = 0;
};

/// The first solid pixel on a line, exactly. It costs the columns that the line crosses in chunks with
/// ground, and little for the others.
/// A pixel that only touches an end of the line does not count, so a ray may leave from a hit's point.
[[nodiscard]] std::optional<GroundHit> castRay(const Ground& ground, Point from, Point to);

/// Out of the ground, from the pixels near `point`. Of unit length, or zero if they are alike on all sides.
[[nodiscard]] Point normalAt(const Ground& ground, Point point);

/// The same for any ground. `forEachRun(x, rows, visit)` must call `visit(Span)` with the solid ones among
/// some rows of a column, which may be outside the level.
template <class ForEachRun>
[[nodiscard]] Point normalFrom(Point point, const ForEachRun& forEachRun) {
    // Half the height of each column of a disc with a radius of 4 pixels.
    constexpr std::array halves = {2, 3, 4, 4, 4, 4, 3, 2};
    const Pixel corner = toPixel(point + Point{0.5, 0.5});
    Point sum;
    for (int i = 0; i < std::ssize(halves); ++i) {
        forEachRun(corner.x + i - 4, Span{corner.y - halves[i], corner.y + halves[i]}, [&](Span run) {
            sum = sum - Point{i - 3.5, (run.begin + run.end) / 2.0 - corner.y} * (run.end - run.begin);
        });
    }
    return sum == Point() ? sum : sum / length(sum);
}

} // namespace scarp
