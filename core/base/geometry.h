#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace scarp {

/// A square of a grid, or the corner at its top left. x runs right and y runs down.
/// `Unit` keeps pixels and chunks from being mixed up.
template <class Unit>
struct Coord {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Coord, Coord) = default;
    friend constexpr Coord operator+(Coord a, Coord b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Coord operator-(Coord a, Coord b) { return {a.x - b.x, a.y - b.y}; }
};

/// The squares [left, right) x [top, bottom) of a grid.
template <class Unit>
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] constexpr Coord<Unit> origin() const { return {left, top}; }
    [[nodiscard]] constexpr std::int64_t area() const {
        return empty() ? 0 : std::int64_t{width()} * height();
    }
    [[nodiscard]] constexpr bool contains(Coord<Unit> at) const {
        return at.x >= left && at.x < right && at.y >= top && at.y < bottom;
    }
    [[nodiscard]] constexpr Rect moved(Coord<Unit> by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }
    [[nodiscard]] constexpr Rect grown(int by) const {
        return {left - by, top - by, right + by, bottom + by};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;

    friend constexpr Rect intersection(const Rect& a, const Rect& b) {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }

    /// The smallest rectangle round both. An empty one adds nothing.
    friend constexpr Rect enclosing(const Rect& a, const Rect& b) {
        if (a.empty() || b.empty()) {
            return a.empty() ? b : a;
        }
        return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
                std::max(a.bottom, b.bottom)};
    }
};

/// The one square.
template <class Unit>
[[nodiscard]] constexpr Rect<Unit> rectOf(Coord<Unit> at) {
    return {at.x, at.y, at.x + 1, at.y + 1};
}

/// Calls `visit(coord)` for each square of `rect`, row by row.
template <class Unit, class Visit>
constexpr void forEachIn(const Rect<Unit>& rect, const Visit& visit) {
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) {
            visit(Coord<Unit>{x, y});
        }
    }
}

struct PixelUnit;
struct ChunkUnit;
using Pixel = Coord<PixelUnit>;
using PixelRect = Rect<PixelUnit>;
using ChunkCoord = Coord<ChunkUnit>;
using ChunkRect = Rect<ChunkUnit>;

/// Twice the signed area of a triangle: positive where a, b, c turn clockwise on the screen.
[[nodiscard]] constexpr std::int64_t turn(Pixel a, Pixel b, Pixel c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// A position or offset in pixels, between the grid's lines as well as on them.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Point operator/(Point a, double scale) { return {a.x / scale, a.y / scale}; }
};

[[nodiscard]] constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

[[nodiscard]] constexpr double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline double length(Point a) {
    return std::sqrt(dot(a, a));
}

[[nodiscard]] inline double distanceToSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    const double share = from == to ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return length(point - (from + along * share));
}

/// The cosine and the sine, exact along the axes. The C library's differ between platforms, and this does
/// not.
[[nodiscard]] Point directionOf(double degrees);

/// The opposite: degrees from -180 to 180, and 0 for no direction. It is the same on every platform too.
[[nodiscard]] double angleOf(Point direction);

/// Turned about the origin; a positive angle is clockwise on the screen.
[[nodiscard]] inline Point rotated(Point point, double degrees) {
    const Point direction = directionOf(degrees);
    return point * direction.x + Point{-point.y, point.x} * direction.y;
}

/// The top-left corner of a pixel.
[[nodiscard]] constexpr Point toPoint(Pixel pixel) {
    return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
}

/// The pixel that a point lies in.
[[nodiscard]] inline Pixel toPixel(Point point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// A rectangle's corners, clockwise on the screen from the top left.
[[nodiscard]] constexpr std::array<Pixel, 4> cornersOf(PixelRect rect) {
    return {
        {{rect.left, rect.top}, {rect.right, rect.top}, {rect.right, rect.bottom}, {rect.left, rect.bottom}}};
}

[[nodiscard]] inline std::vector<Point> pointsOf(std::span<const Pixel> corners) {
    std::vector<Point> points(corners.size());
    std::transform(corners.begin(), corners.end(), points.begin(), toPoint);
    return points;
}

} // namespace scarp
