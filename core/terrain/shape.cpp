#include "core/terrain/shape.h"

#include <limits>

namespace scarp {
namespace {

/// A stretch of one axis. The default holds nothing.
struct Interval {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// The pixels of [first, last) whose centres are in [low, high).
Span centersIn(Interval interval, int first, int last) {
    const auto firstFrom = [&](double at) {
        const double clamped = std::clamp<double>(at - 0.5, first, last);
        const int whole = static_cast<int>(clamped);
        return whole < clamped ? whole + 1 : whole;
    };
    return {firstFrom(interval.low), firstFrom(interval.high)};
}

Span columnsIn(Interval interval, PixelRect clip) {
    return centersIn(interval, clip.left, clip.right);
}

Span rowsIn(Interval interval, PixelRect clip) {
    return centersIn(interval, clip.top, clip.bottom);
}

Interval widthOf(std::span<const Point> points, double margin) {
    Interval width;
    for (const Point& point : points) {
        width.include(point.x - margin);
        width.include(point.x + margin);
    }
    return width;
}

double heightAt(Point from, Point to, double x) {
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

void includeCircle(Interval& rows, Point center, double radius, double x) {
    const double squared = radius * radius - (x - center.x) * (x - center.x);
    if (squared > 0) {
        // A centre exactly on the circle is outside, above as well as below.
        const double half = std::sqrt(squared) - 1e-9;
        rows.include(center.y - half);
        rows.include(center.y + half);
    }
}

/// A capsule is convex, so a column cuts it once: between the extremes of its two ends and two sides.
Interval capsuleRows(Point from, Point to, double radius, double x) {
    Interval rows;
    includeCircle(rows, from, radius, x);
    includeCircle(rows, to, radius, x);
    if (from.x != to.x) {
        const Point aside = Point{from.y - to.y, to.x - from.x} * ((radius - 1e-9) / length(to - from));
        for (const Point offset : {aside, aside * -1}) {
            const Point a = from + offset;
            const Point b = to + offset;
            if ((a.x <= x) != (b.x <= x)) {
                rows.include(heightAt(a, b, x));
            }
        }
    }
    return rows;
}

/// A square covers the column while its centre is within `radius` of it.
Interval sweptSquareRows(Point from, Point to, double radius, double x) {
    const auto heightNear = [&](Point end) {
        return from.x == to.x ? end.y : heightAt(from, to, std::clamp(end.x, x - radius, x + radius));
    };
    const double first = heightNear(from);
    const double last = heightNear(to);
    return {std::min(first, last) - radius, std::max(first, last) + radius};
}

template <class AddColumn>
Mask maskOver(Span columns, const AddColumn& addColumn) {
    Mask mask(columns.begin, std::max(columns.end - columns.begin, 0));
    for (int x = columns.begin; x < columns.end; ++x) {
        addColumn(mask, x);
        mask.endColumn();
    }
    return mask;
}

Mask maskOf(const Circle& circle, PixelRect clip) {
    return maskOver(columnsIn(widthOf({&circle.center, 1}, circle.radius), clip), [&](Mask& mask, int x) {
        Interval rows;
        includeCircle(rows, circle.center, circle.radius, x + 0.5);
        mask.add(rowsIn(rows, clip));
    });
}

Mask maskOf(const Ellipse& ellipse, PixelRect clip) {
    return maskOver(columnsIn(widthOf({&ellipse.center, 1}, ellipse.radii.x), clip), [&](Mask& mask, int x) {
        const double across = (x + 0.5 - ellipse.center.x) / ellipse.radii.x;
        const double half = ellipse.radii.y * std::sqrt(std::max(1 - across * across, 0.0)) - 1e-9;
        mask.add(rowsIn({ellipse.center.y - half, ellipse.center.y + half}, clip));
    });
}

Mask maskOf(const Rectangle& rectangle, PixelRect clip) {
    const Point corner = rectangle.corner;
    const Span rows = rowsIn({corner.y, corner.y + rectangle.height}, clip);
    return maskOver(columnsIn({corner.x, corner.x + rectangle.width}, clip),
                    [&](Mask& mask, int) { mask.add(rows); });
}

Mask maskOf(const Polygon& polygon, PixelRect clip) {
    const std::vector<Point>& points = polygon.points;
    const Span columns = columnsIn(widthOf(points, 0), clip);
    std::vector<std::vector<double>> crossings(std::max(columns.end - columns.begin, 0));
    for (std::size_t i = 0; i < points.size(); ++i) {
        Point from = points[i];
        Point to = points[(i + 1) % points.size()];
        if (from.x > to.x) {
            std::swap(from, to); // so that polygons which share a side round it the same way
        }
        const Span crossed = columnsIn({from.x, to.x}, clip);
        for (int x = crossed.begin; x < crossed.end; ++x) {
            crossings[x - columns.begin].push_back(heightAt(from, to, x + 0.5));
        }
    }
    return maskOver(columns, [&](Mask& mask, int x) {
        std::vector<double>& heights = crossings[x - columns.begin];
        std::sort(heights.begin(), heights.end());
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2) {
            mask.add(rowsIn({heights[i], heights[i + 1]}, clip));
        }
    });
}

Mask maskOf(const Stroke& stroke, PixelRect clip) {
    const std::vector<Point>& points = stroke.points;
    const Span columns = columnsIn(widthOf(points, stroke.radius), clip);
    std::vector<std::vector<Span>> pieces(std::max(columns.end - columns.begin, 0));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point ends[] = {points[i == 0 ? 0 : i - 1], points[i]};
        if (std::max(ends[0].y, ends[1].y) + stroke.radius < clip.top ||
            std::min(ends[0].y, ends[1].y) - stroke.radius > clip.bottom) {
            continue;
        }
        const Span swept = columnsIn(widthOf(ends, stroke.radius), clip);
        for (int x = swept.begin; x < swept.end; ++x) {
            const Span rows = rowsIn(
                (stroke.square ? sweptSquareRows : capsuleRows)(ends[0], ends[1], stroke.radius, x + 0.5),
                clip);
            if (rows.begin >= rows.end) {
                continue;
            }
            // Successive capsules nearly always overlap; joining them here keeps the lists short.
            std::vector<Span>& column = pieces[x - columns.begin];
            if (!column.empty() && rows.begin <= column.back().end && column.back().begin <= rows.end) {
                column.back() = {std::min(rows.begin, column.back().begin),
                                 std::max(rows.end, column.back().end)};
            } else {
                column.push_back(rows);
            }
        }
    }
    return maskOver(columns, [&](Mask& mask, int x) {
        std::vector<Span>& column = pieces[x - columns.begin];
        std::sort(column.begin(), column.end(), [](Span a, Span b) { return a.begin < b.begin; });
        for (const Span rows : column) {
            mask.add(rows);
        }
    });
}

} // namespace

Mask rasterize(const Shape& shape, PixelRect clip) {
    if (clip.empty()) {
        return Mask();
    }
    return std::visit([&](const auto& alternative) { return maskOf(alternative, clip); }, shape);
}

} // namespace scarp
