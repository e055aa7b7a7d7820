#include "core/base/drawing/draw_list.h"

#include <array>
#include <numbers>

namespace scarp {
namespace {

DrawList::Vertex vertex(Point point, Color color) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), color};
}

/// pointsOf() without its allocation: an overlay draws many thousands of rectangles.
std::array<Point, 4> outline(PixelRect rect) {
    const auto [a, b, c, d] = cornersOf(rect);
    return {toPoint(a), toPoint(b), toPoint(c), toPoint(d)};
}

void addFan(std::span<const Point> points, Color color, std::vector<DrawList::Vertex>& triangles) {
    for (std::size_t i = 2; i < points.size(); ++i) {
        for (const Point point : {points[0], points[i - 1], points[i]}) {
            triangles.push_back(vertex(point, color));
        }
    }
}

constexpr std::array lists = {&DrawList::triangles, &DrawList::thinLines, &DrawList::boldLines,
                              &DrawList::trianglesOver};

} // namespace

void DrawList::line(Point from, Point to, Color color, Weight weight) {
    std::vector<Vertex>& lines = weight == Weight::Thin ? thinLines : boldLines;
    lines.push_back(vertex(from, color));
    lines.push_back(vertex(to, color));
}

void DrawList::loop(std::span<const Point> points, Color color, Weight weight) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        line(points[i], points[(i + 1) % points.size()], color, weight);
    }
}

void DrawList::frame(PixelRect rect, Color color, Weight weight) {
    loop(outline(rect), color, weight);
}

void DrawList::fill(std::span<const Point> points, Color color) {
    addFan(points, color, triangles);
}

void DrawList::fillOver(std::span<const Point> points, Color color) {
    addFan(points, color, trianglesOver);
}

void DrawList::fill(PixelRect rect, Color color) {
    fill(outline(rect), color);
}

void DrawList::append(const DrawList& other) {
    sprites.insert(sprites.end(), other.sprites.begin(), other.sprites.end());
    for (const auto list : lists) {
        (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
    }
}

void DrawList::move(Point offset) {
    for (Sprite& sprite : sprites) {
        sprite.corner = sprite.corner + offset;
    }
    for (const auto list : lists) {
        for (Vertex& each : this->*list) {
            each = vertex(Point{each.x, each.y} + offset, each.color);
        }
    }
}

void DrawList::clear() {
    sprites.clear();
    for (const auto list : lists) {
        (this->*list).clear();
    }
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
