#include "core/level/objects/level_path.h"

#include "core/level/objects/keys.h"
#include "core/level/objects/object_shape.h"

#include <algorithm>

namespace scarp {

std::vector<std::uint32_t> keysOf(const LevelPath& path) {
    return commonKeysOf(path);
}

std::size_t stretchCount(const LevelPath& path) {
    return path.loop ? path.points.size() : path.points.size() - 1;
}

Point handleAt(const LevelPath& path, std::size_t index) {
    const std::size_t count = path.points.size();
    const std::size_t before = index > 0 || path.loop ? (index + count - 1) % count : index;
    const std::size_t after = index + 1 < count || path.loop ? (index + 1) % count : index;
    return path.smooth ? (path.points[after] - path.points[before]) / 6 : Point();
}

std::vector<Point> stretchOf(const LevelPath& path, std::size_t index) {
    const std::size_t next = (index + 1) % path.points.size();
    const Point a = path.points[index];
    const Point d = path.points[next];
    if (!path.smooth) {
        return {a, d};
    }
    const Point b = a + handleAt(path, index);
    const Point c = d - handleAt(path, next);
    // Wang's bound on the lines that a cubic needs.
    const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
    const int steps = std::clamp(static_cast<int>(std::ceil(std::sqrt(3 * bend))), 1, 32);
    std::vector<Point> points = {a};
    for (int step = 1; step < steps; ++step) {
        const double t = 1.0 * step / steps;
        const double s = 1 - t;
        points.push_back(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
    }
    points.push_back(d);
    return points;
}

std::vector<Point> lineOf(const LevelPath& path) {
    std::vector<Point> line = {path.points.front()};
    for (std::size_t i = 0; i < stretchCount(path); ++i) {
        const std::vector<Point> stretch = stretchOf(path, i);
        line.insert(line.end(), stretch.begin() + 1, stretch.end());
    }
    return line;
}

Rectangle boxOf(const LevelPath& path) {
    return boxOf(Polygon{path.points});
}

Result<> checkPathPoints(std::span<const Point> points) {
    if (points.size() < 2 || points.size() > limits::pathPoints) {
        return fail("a path must have 2 to {} points, not {}", limits::pathPoints, points.size());
    }
    if (std::ranges::any_of(points, [](Point point) {
            return std::max(std::abs(point.x), std::abs(point.y)) > limits::coordinate;
        })) {
        return fail("a path's points must be within {} pixels of the origin", limits::coordinate);
    }
    return {};
}

} // namespace scarp
