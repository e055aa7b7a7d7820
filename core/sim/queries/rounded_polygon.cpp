#include "core/sim/queries/rounded_polygon.h"
#include "core/base/limits.h"

namespace scarp {

namespace {

/// Pixels that a shape may reach into a square without covering it. A cast leaves it less deep than this.
constexpr double graze = 1e-6;

/// The rows that a line with a radius covers in one column.
Span rowsUnder(Point from, Point to, double radius, int column) {
    const double left = column + graze;
    const double right = column + 1 - graze;
    double top = limits::coordinate * 4;
    double bottom = -top;
    const auto include = [&](double y) {
        top = std::min(top, y);
        bottom = std::max(bottom, y);
    };
    for (const Point end : {from, to}) {
        if (const double gap = std::abs(end.x - std::clamp(end.x, left, right)); gap <= radius) {
            const double half = std::sqrt(radius * radius - gap * gap);
            include(end.y - half);
            include(end.y + half);
        }
    }
    if (from.x != to.x) {
        const Point aside = Point{from.y - to.y, to.x - from.x} * (radius / length(to - from));
        for (const Point start : {from + aside, from - aside}) {
            for (const double x : {left, right}) {
                if (const double share = (x - start.x) / (to.x - from.x); share >= 0 && share <= 1) {
                    include(start.y + share * (to.y - from.y));
                }
            }
        }
    }
    return {static_cast<int>(std::floor(top + graze)), static_cast<int>(std::ceil(bottom - graze))};
}

} // namespace

Rectangle RoundedPolygon::box() const {
    Point low = points[0];
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low - Point{radius, radius}, high.x - low.x + 2 * radius, high.y - low.y + 2 * radius};
}

Mask RoundedPolygon::cover(Point offset, PixelRect clip) const {
    Polygon moved = {points};
    for (Point& point : moved.points) {
        point = point + offset;
    }
    const Rectangle bounds = box();
    const PixelRect area =
        intersection(clip, enclosing(rectOf(toPixel(bounds.corner + offset)),
                                     rectOf(toPixel(bounds.corner + bounds.size() + offset))));
    const Mask inside = points.size() > 2 ? rasterize(moved, area) : Mask();
    const std::size_t sides = points.size() > 2 ? points.size() : 1;

    std::vector<Span> spans;
    return maskOver(area.left, area.right, [&](Mask& mask, int x) {
        spans.clear();
        if (x >= inside.bounds().left && x < inside.bounds().right) {
            spans.assign(inside.column(x).begin(), inside.column(x).end());
        }
        for (std::size_t i = 0; i < sides; ++i) {
            const Span rows = rowsUnder(moved.points[i], moved.points[(i + 1) % points.size()], radius, x);
            if (rows.begin < rows.end) {
                spans.push_back({std::max(rows.begin, area.top), std::min(rows.end, area.bottom)});
            }
        }
        std::ranges::sort(spans, {}, &Span::begin);
        for (const Span span : spans) {
            mask.add(span);
        }
    });
}

RoundedPolygon roundedPolygon(std::vector<Point> points, double radius) {
    constexpr double hair = 1e-3;
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        area += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    if (area < 0) {
        std::ranges::reverse(points);
    }
    return {std::move(points), std::abs(area) < hair ? std::max(radius, hair) : radius};
}

} // namespace scarp
