#include "core/colliders/accuracy.h"

#include <limits>

namespace scarp {
namespace {

using Side = std::pair<Pixel, Pixel>;

/// Sorted. A side that two shapes share is inside the ground, and is left out.
std::vector<Side> outerSides(const ColliderCache& cache, ChunkCoord at) {
    std::vector<Side> sides;
    const auto addLoop = [&](std::span<const Pixel> points) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            sides.emplace_back(points[i], points[(i + 1) % points.size()]);
        }
    };
    for (const ChunkCoord owner : cache.chunksReaching(cache.ground().layout().squareOf(at))) {
        const ChunkColliders& colliders = cache.at(owner);
        for (const Box& box : colliders.boxes) {
            addLoop(cornersOf(box.rect));
        }
        for (const ConvexPolygon& polygon : colliders.polygons) {
            addLoop(polygon.points());
        }
        for (const Edge& edge : colliders.outline.edges) {
            sides.emplace_back(edge.from, edge.to);
        }
    }
    std::sort(sides.begin(), sides.end());
    std::vector<Side> outer;
    std::copy_if(sides.begin(), sides.end(), std::back_inserter(outer), [&](const Side& side) {
        return !std::binary_search(sides.begin(), sides.end(), Side(side.second, side.first));
    });
    return outer;
}

} // namespace

double largestError(const ColliderCache& colliders) {
    double largest = 0;
    Boundary boundary;
    const auto measure = [&](const Ground& ground, ChunkCoord at) {
        traceBoundary(ground, at, boundary);
        if (boundary.corners.empty()) {
            return;
        }
        const std::vector<Side> sides = outerSides(colliders, at);
        for (const Corner& corner : boundary.corners) {
            double nearest = std::numeric_limits<double>::infinity();
            for (auto side = sides.begin(); side != sides.end() && nearest > largest; ++side) {
                nearest = std::min(nearest, distanceToSegment(toPoint(corner.at), toPoint(side->first),
                                                              toPoint(side->second)));
            }
            largest = std::max(largest, nearest);
        }
    };
    for (const Ground& ground : colliders.groups().grounds()) {
        ground.chunks().forEach([&](ChunkCoord at, const Chunk&) { measure(ground, at); });
    }
    return largest < 1e-9 ? 0 : largest;
}

} // namespace scarp
