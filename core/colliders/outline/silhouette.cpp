#include "core/colliders/outline/silhouette.h"

#include "core/colliders/outline/chains.h"
#include "core/level/edit/edit.h"

#include <algorithm>

namespace scarp {
namespace {

/// Twice the area. The outside of ground and the inside of a hole have opposite signs.
std::int64_t doubleAreaOf(const Chain& chain) {
    std::int64_t area = 0;
    for (std::size_t i = 2; i < chain.points.size(); ++i) {
        area += turn(chain.points[0], chain.points[i - 1], chain.points[i]);
    }
    return area;
}

/// Andrew's monotone chain.
std::vector<Pixel> convexHullOf(std::vector<Pixel> points) {
    std::ranges::sort(points);
    std::vector<Pixel> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const Pixel point : points) {
            while (hull.size() >= first + 2 && turn(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Result<Polygon> polygonRound(std::vector<Chain> loops) {
    const auto sizeOf = [](const Chain& chain) { return std::abs(doubleAreaOf(chain)); };
    const Chain largest = std::ranges::max(loops, {}, sizeOf);
    std::erase_if(loops, [&](const Chain& chain) {
        const bool isHole = (doubleAreaOf(chain) > 0) != (doubleAreaOf(largest) > 0);
        return isHole || sizeOf(chain) * 50 < sizeOf(largest);
    });
    if (loops.size() == 1) {
        // Pixels that meet at a corner can make an outline touch itself.
        if (Result<Polygon> polygon = cleanPolygon({pointsOf(largest.points)});
            polygon || largest.points.size() > limits::objectCorners) {
            return polygon;
        }
    }
    std::vector<Pixel> points;
    for (const Chain& chain : loops) {
        points.insert(points.end(), chain.points.begin(), chain.points.end());
    }
    return cleanPolygon({pointsOf(convexHullOf(std::move(points)))});
}

} // namespace

std::optional<Polygon> silhouetteOf(const Image& image, double tolerance) {
    const Mask opaque = maskOver(0, image.width, [&](Mask& mask, int x) {
        for (int y = 0; y < image.height; ++y) {
            if (image.at({x, y}).a > 127) {
                mask.add({y, y + 1});
            }
        }
    });
    if (opaque.bounds().empty()) {
        return std::nullopt;
    }
    Level level = newLevel({image.width, image.height}).value();
    editTerrain(level, 0, opaque, Ink::fill(0));
    const Ground ground(level);
    while (tolerance <= limits::tolerance) {
        if (const Result<Polygon> polygon = polygonRound(buildChains(ground, tolerance));
            polygon && checkExtent(*polygon)) {
            return *polygon;
        }
        tolerance = std::max(2 * tolerance, 0.5);
    }
    return Polygon{pointsOf(cornersOf(opaque.bounds()))};
}

} // namespace scarp
