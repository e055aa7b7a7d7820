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
inline Span centersIn(Interval interval, int first, int last) {
    const auto firstFrom = [&](double at) {
        const double clamped = std::clamp<double>(at - 0.5, first, last);
        const int whole = static_cast<int>(clamped);
        return whole + static_cast<int>(whole < clamped);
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
    return scarp::maskOver(columns.begin, columns.end, addColumn);
}

[[gnu::flatten]] Mask maskOf(const Circle& circle, PixelRect clip) {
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

/// Spans that come in any order, gathered into a mask.
class SpanPile {
public:
    explicit SpanPile(Span columns) : columns_(columns), pieces_(std::max(columns.end - columns.begin, 0)) {}

    void add(int x, Span rows) {
        if (rows.begin >= rows.end) {
            return;
        }
        // Successive dabs nearly always overlap; joining them here keeps the lists short.
        std::vector<Span>& column = pieces_[x - columns_.begin];
        const auto recent = column.rbegin() + std::min<std::ptrdiff_t>(std::ssize(column), 8);
        const auto met = std::find_if(column.rbegin(), recent, [&](Span old) {
            return rows.begin <= old.end && old.begin <= rows.end;
        });
        if (met != recent) {
            *met = {std::min(rows.begin, met->begin), std::max(rows.end, met->end)};
        } else {
            column.push_back(rows);
        }
    }

    [[nodiscard]] Mask finish() {
        return maskOver(columns_, [&](Mask& mask, int x) {
            std::vector<Span>& column = pieces_[x - columns_.begin];
            std::sort(column.begin(), column.end(), [](Span a, Span b) { return a.begin < b.begin; });
            for (const Span rows : column) {
                mask.add(rows);
            }
        });
    }

private:
    Span columns_;
    std::vector<std::vector<Span>> pieces_;
};

/// Lays a tip down at every pixel of the way.
void sweepTip(const Mask& tip, Point from, Point to, PixelRect clip, SpanPile& pile) {
    const double steps = std::ceil(std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1.0}));
    for (int step = 0; step <= steps; ++step) {
        const Pixel corner = toPixel(from + (to - from) * (step / steps) + Point{0.5, 0.5});
        const PixelRect dab = intersection(tip.bounds().moved(corner), clip);
        if (dab.empty()) {
            continue;
        }
        for (int x = dab.left; x < dab.right; ++x) {
            for (const Span span : tip.column(x - corner.x)) {
                pile.add(x, {std::max(span.begin + corner.y, clip.top),
                             std::min(span.end + corner.y, clip.bottom)});
            }
        }
    }
}

Mask maskOf(const Stroke& stroke, PixelRect clip) {
    const std::vector<Point>& points = stroke.points;
    const Mask tip = stroke.tip ? scaledTip(*stroke.tip, static_cast<int>(2 * stroke.radius)) : Mask();
    const Point toCorner = {-stroke.radius, -stroke.radius};
    SpanPile pile(columnsIn(widthOf(points, stroke.radius + 1), clip));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point ends[] = {points[i == 0 ? 0 : i - 1], points[i]};
        if (std::max(ends[0].y, ends[1].y) + stroke.radius + 1 < clip.top ||
            std::min(ends[0].y, ends[1].y) - stroke.radius - 1 > clip.bottom) {
            continue;
        }
        if (stroke.tip) {
            sweepTip(tip, ends[0] + toCorner, ends[1] + toCorner, clip, pile);
            continue;
        }
        const Span swept = columnsIn(widthOf(ends, stroke.radius), clip);
        for (int x = swept.begin; x < swept.end; ++x) {
            pile.add(x, rowsIn((stroke.square ? sweptSquareRows : capsuleRows)(ends[0], ends[1],
                                                                               stroke.radius, x + 0.5),
                               clip));
        }
    }
    return pile.finish();
}

} // namespace

Mask scaledTip(const Mask& tip, int side) {
    const PixelRect bounds = tip.bounds();
    if (bounds.empty()) {
        return Mask();
    }
    const double scale = 1.0 * side / std::max(bounds.width(), bounds.height());
    const Point margin =
        (Point{1, 1} * side - Point{1.0 * bounds.width(), 1.0 * bounds.height()} * scale) / 2;
    const PixelRect square = {0, 0, side, side};
    return maskOver(columnsIn({margin.x, side - margin.x}, square), [&](Mask& mask, int x) {
        const int column = std::min(static_cast<int>((x + 0.5 - margin.x) / scale), bounds.width() - 1);
        tip.forEachSpan(bounds.left + column, bounds.top, bounds.bottom, [&](int begin, int end) {
            mask.add(rowsIn({margin.y + begin * scale, margin.y + end * scale}, square));
        });
    });
}

Mask rasterize(const Shape& shape, PixelRect clip) {
    if (clip.empty()) {
        return Mask();
    }
    return std::visit([&](const auto& alternative) { return maskOf(alternative, clip); }, shape);
}

} // namespace scarp
