#include "core/colliders/outline/outline.h"

#include "core/base/tasks/per_thread.h"
#include "core/colliders/outline/simplify.h"

#include <utility>

namespace scarp {

Outline buildOutline(const Ground& ground, ChunkCoord at, double tolerance) {
    PerThread<Boundary> scratch;
    Boundary& boundary = scratch.get();
    traceBoundary(ground, at, boundary);
    simplify(boundary, tolerance, ground.layout().squareOf(at));

    Outline outline;
    outline.edges.reserve(boundary.corners.size());
    outline.seams.reserve(2 * boundary.polylines.size());
    for (const Polyline& polyline : boundary.polylines) {
        const std::span<const Corner> corners = boundary.cornersOf(polyline);
        const auto point = [&](std::uint32_t i) {
            return corners[i < polyline.count ? i : i - polyline.count].at;
        };
        const auto first = static_cast<std::uint32_t>(outline.edges.size());
        const std::uint32_t count = polyline.closed ? polyline.count : polyline.count - 1;
        for (std::uint32_t i = 0; i < count; ++i) {
            outline.edges.push_back(
                {point(i), point(i + 1), point(i + polyline.count - 1), point(i + 2), corners[i].surface});
        }
        if (!polyline.closed) {
            outline.seams.push_back({corners.front().at, polyline.entry, first, false});
            outline.seams.push_back({corners.back().at, polyline.exit, first + count - 1, true});
        }
    }
    return outline;
}

std::optional<std::uint32_t> stitch(Outline& outline, const Seam& seam, Outline& neighbor) {
    const auto other = std::find_if(neighbor.seams.begin(), neighbor.seams.end(),
                                    [&](const Seam& candidate) { return seam.meets(candidate); });
    SCARP_CHECK(other != neighbor.seams.end());
    Edge& ours = outline.edges[seam.edge];
    Edge& theirs = neighbor.edges[other->edge];
    const Edge old = theirs;
    Edge& earlier = seam.leaving ? ours : theirs;
    Edge& later = seam.leaving ? theirs : ours;
    earlier.after = later.to;
    later.before = earlier.from;
    return theirs != old ? std::optional(other->edge) : std::nullopt;
}

} // namespace scarp
