#include "core/base/sketch.h"

#include <array>
#include <numbers>

namespace scarp {
namespace {

Sketch::Vertex vertex(Point point, Color color) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), color};
}

std::array<Point, 4> corners(PixelRect rect) {
    return {toPoint({rect.left, rect.top}), toPoint({rect.right, rect.top}),
            toPoint({rect.right, rect.bottom}), toPoint({rect.left, rect.bottom})};
}

} // namespace

void Sketch::line(Point from, Point to, Color color, Weight weight) {
    std::vector<Vertex>& lines = weight == Weight::Thin ? thinLines : boldLines;
    lines.push_back(vertex(from, color));
    lines.push_back(vertex(to, color));
}

void Sketch::loop(std::span<const Point> points, Color color, Weight weight) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        line(points[i], points[(i + 1) % points.size()], color, weight);
    }
}

void Sketch::frame(PixelRect rect, Color color, Weight weight) {
    loop(corners(rect), color, weight);
}

void Sketch::fill(std::span<const Point> points, Color color) {
    for (std::size_t i = 2; i < points.size(); ++i) {
        for (const Point point : {points[0], points[i - 1], points[i]}) {
            triangles.push_back(vertex(point, color));
        }
    }
}

void Sketch::fill(PixelRect rect, Color color) {
    fill(corners(rect), color);
}

void Sketch::append(const Sketch& other) {
    triangles.insert(triangles.end(), other.triangles.begin(), other.triangles.end());
    thinLines.insert(thinLines.end(), other.thinLines.begin(), other.thinLines.end());
    boldLines.insert(boldLines.end(), other.boldLines.begin(), other.boldLines.end());
}

void Sketch::clear() {
    triangles.clear();
    thinLines.clear();
    boldLines.clear();
}

std::vector<Point> ellipsePoints(Point center, Point radii) {
    const int count = std::clamp(static_cast<int>(8 * std::sqrt(std::max(radii.x, radii.y))), 32, 256);
    std::vector<Point> points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        points.push_back(center + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)});
    }
    return points;
}

} // namespace scarp
