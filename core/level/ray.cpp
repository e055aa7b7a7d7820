#include "core/level/ray.h"

namespace scarp {

std::optional<GroundHit> castRay(const Ground& ground, Point from, Point to) {
    const Layout& layout = ground.layout();
    const Point along = to - from;
    const int step = along.x < 0 ? -1 : 1;
    const int last = std::clamp(toPixel(to).x, -1, layout.width);
    for (int x = std::clamp(toPixel(from).x, -1, layout.width); x != last + step; x += step) {
        const auto fractionAt = [&](int line) { return std::clamp((line - from.x) / along.x, 0.0, 1.0); };
        const int nearSide = step > 0 ? x : x + 1;
        const double enters = along.x == 0 ? 0 : fractionAt(nearSide);
        const double leaves = along.x == 0 ? 1 : fractionAt(nearSide + step);
        const int first = toPixel(from + along * enters).y;
        const int final = toPixel(from + along * leaves).y;
        const Span rows = {std::max(std::min(first, final), 0),
                           std::min(std::max(first, final) + 1, layout.height)};
        if (x < 0 || x >= layout.width || rows.begin >= rows.end) {
            continue;
        }
        std::optional<GroundHit> hit;
        forEachRun(ground.chunks(), layout, x, rows, [&](Span run, std::optional<Surface> surface) {
            if (surface && (!hit || along.y < 0)) {
                const int y = along.y < 0 ? run.end - 1 : run.begin;
                hit = {y == first ? enters : ((along.y < 0 ? run.end : run.begin) - from.y) / along.y,
                       {x, y},
                       *surface};
            }
        });
        if (hit) {
            return hit;
        }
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
