#include "core/colliders/convex/borders.h"

#include "core/colliders/convex/regions.h"
#include "core/colliders/outline/simplify.h"

namespace scarp {
namespace {

using Corners = std::span<const Corner>;
using Ends = std::pair<Pixel, Pixel>;

Ends endsOf(Corners path) {
    return std::minmax(path.front().at, path.back().at);
}

/// Adds an open polyline, cut where needed so that it cannot be simplified to a single edge.
void addBent(Corners path, std::optional<Surface> left, double tolerance, Regions& regions) {
    std::size_t apex = 0;
    double height = 0;
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const double distance =
            distanceToSegment(toPoint(path[i].at), toPoint(path.front().at), toPoint(path.back().at));
        if (distance > height) {
            apex = i;
            height = distance;
        }
    }
    if (path.front().at == path.back().at) {
        addBent(path.first(apex + 1), left, tolerance, regions);
        addBent(path.subspan(apex), left, tolerance, regions);
    } else if (apex > 0 && height <= tolerance) {
        regions.add(path.first(apex + 1), false, left);
        regions.add(path.subspan(apex), false, left);
    } else {
        regions.add(path, false, left);
    }
}

/// simplify() keeps the ends of polylines, so cutting a polyline pins a corner. Two polylines between the
/// same junctions need that, as does one that returns to its own: they could fold onto one edge and squeeze
/// out a region.
Regions withCornersPinned(const Regions& exact, double tolerance) {
    const Boundary& outlines = exact.outlines;
    std::vector<Ends> ends;
    ends.reserve(outlines.polylines.size());
    for (const Polyline& polyline : outlines.polylines) {
        ends.push_back(endsOf(outlines.cornersOf(polyline)));
    }
    std::stable_sort(ends.begin(), ends.end());
    const auto mayFold = [&](Corners path) {
        const auto [first, last] = std::equal_range(ends.begin(), ends.end(), endsOf(path));
        return last - first > 1 || path.front().at == path.back().at;
    };

    Regions regions;
    for (std::size_t i = 0; i < outlines.polylines.size(); ++i) {
        const Polyline& polyline = outlines.polylines[i];
        const Corners path = outlines.cornersOf(polyline);
        if (!polyline.closed && path.size() > 2 && mayFold(path)) {
            addBent(path, exact.beyond[i], tolerance, regions);
        } else {
            regions.add(path, polyline.closed, exact.beyond[i]);
        }
    }
    return regions;
}

} // namespace

std::vector<Border> buildBorders(const Ground& ground, ChunkCoord at, double tolerance) {
    Regions regions = withCornersPinned(traceRegions(ground, at), tolerance);
    Boundary& outlines = regions.outlines;
    simplify(outlines, tolerance, ground.layout().squareOf(at));

    std::vector<Border> borders;
    borders.reserve(outlines.corners.size());
    for (std::size_t i = 0; i < outlines.polylines.size(); ++i) {
        const Corners path = outlines.cornersOf(outlines.polylines[i]);
        for (std::size_t to = outlines.polylines[i].closed ? 0 : 1; to < path.size(); ++to) {
            const Corner& from = to > 0 ? path[to - 1] : path.back();
            borders.push_back({from.at, path[to].at, from.surface, regions.beyond[i]});
        }
    }
    return borders;
}

} // namespace scarp
