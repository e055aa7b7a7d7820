#include "core/level/ray.h"

namespace scarp {
namespace {

/// In pixels. A line that passes this close above a corner goes through it, so that rounding cannot make it
/// meet other pixels on its way back.
constexpr double cornerSlack = 1e-8;

/// The column or row that a line is in just after it has left `start`, at a speed with this sign.
int cellAfter(double start, double speed) {
    return static_cast<int>(speed < 0 ? std::ceil(start) - 1 : std::floor(start));
}

/// Where the line meets the side of `pixel` that faces it.
GroundHit hitOnSide(Point from, Point along, Pixel pixel, Surface surface) {
    const double x = along.x < 0 ? pixel.x + 1 : pixel.x;
    const double fraction = (x - from.x) / along.x;
    const double y = std::clamp<double>(from.y + along.y * fraction, pixel.y, pixel.y + 1);
    return {fraction, {x, y}, pixel, surface};
}

/// The same for its top or bottom.
GroundHit hitOnTopOrBottom(Point from, Point along, Pixel pixel, Surface surface) {
    const double y = along.y < 0 ? pixel.y + 1 : pixel.y;
    const double fraction = (y - from.y) / along.y;
    const double x = std::clamp<double>(from.x + along.x * fraction, pixel.x, pixel.x + 1);
    return {fraction, {x, y}, pixel, surface};
}

} // namespace

std::optional<GroundHit> castRay(const Ground& ground, Point from, Point to) {
    const Layout& layout = ground.layout();
    const Point along = to - from;
    const Pixel start = {cellAfter(from.x, along.x), cellAfter(from.y, along.y)};
    const Pixel end = {cellAfter(to.x, -along.x), cellAfter(to.y, -along.y)};
    const auto rowAt = [&](int line) {
        const double y = from.y + along.y * ((line - from.x) / along.x);
        return std::clamp(static_cast<int>(std::floor(y + cornerSlack)), std::min(start.y, end.y),
                          std::max(start.y, end.y));
    };

    const int step = along.x < 0 ? -1 : 1;
    const int last = std::clamp(end.x, -1, layout.width);
    for (int x = std::clamp(start.x, -1, layout.width); x != last + step; x += step) {
        if (x < 0 || x >= layout.width) {
            continue;
        }
        const int nearSide = step > 0 ? x : x + 1;
        const int enters = x == start.x ? start.y : rowAt(nearSide);
        const int leaves = x == end.x ? end.y : rowAt(nearSide + step);
        const Span rows = {std::max(std::min(enters, leaves), 0),
                           std::min(std::max(enters, leaves) + 1, layout.height)};
        if (rows.begin >= rows.end) {
            continue;
        }
        std::optional<Surface> met;
        Pixel pixel;
        forEachRun(ground.chunks(), layout, x, rows, [&](Span run, std::optional<Surface> surface) {
            if (surface && (!met || along.y < 0)) {
                met = surface;
                pixel = {x, along.y < 0 ? run.end - 1 : run.begin};
            }
        });
        if (!met) {
            continue;
        }
        if (pixel == start) {
            return GroundHit{0, from, pixel, *met};
        }
        return pixel.y == enters ? hitOnSide(from, along, pixel, *met)
                                 : hitOnTopOrBottom(from, along, pixel, *met);
    }
    return std::nullopt;
}

Point normalAt(const Ground& ground, Point point) {
    constexpr int reach = 4;
    const Pixel corner = toPixel(point + Point{0.5, 0.5});
    Point sum;
    forEachIn(PixelRect().grown(reach), [&](Pixel offset) {
        const Point away = toPoint(offset) + Point{0.5, 0.5};
        if (length(away) <= reach && ground.surfaceAt(corner + offset)) {
            sum = sum - away;
        }
    });
    return sum == Point() ? sum : sum / length(sum);
}

} // namespace scarp
