#include "core/colliders/outline/outline.h"

#include "core/base/tasks/per_thread.h"
#include "core/colliders/outline/simplify.h"

#include <utility>

namespace scarp {

void Outline::add(std::span<const Corner> corners, const Polyline& polyline, std::uint8_t group) {
    const auto point = [&](std::size_t i) { return corners[i < corners.size() ? i : i - corners.size()].at; };
    const auto first = static_cast<std::uint32_t>(edges.size());
    const auto count = static_cast<std::uint32_t>(polyline.closed ? corners.size() : corners.size() - 1);
    for (std::size_t i = 0; i < count; ++i) {
        edges.push_back(
            {point(i), point(i + 1), point(i + corners.size() - 1), point(i + 2), corners[i].surface});
    }
    if (!polyline.closed) {
        seams.push_back({corners.front().at, polyline.entry, first, false, group});
        seams.push_back({corners.back().at, polyline.exit, first + count - 1, true, group});
    }
}

void traceOutline(const Ground& ground, ChunkCoord at, double tolerance, std::uint8_t group,
                  Outline& outline) {
    PerThread<Boundary> scratch;
    Boundary& boundary = scratch.get();
    traceBoundary(ground, at, boundary);
    simplify(boundary, tolerance, ground.layout().squareOf(at));
    outline.edges.reserve(outline.edges.size() + boundary.corners.size());
    outline.seams.reserve(outline.seams.size() + 2 * boundary.polylines.size());
    for (const Polyline& polyline : boundary.polylines) {
        outline.add(boundary.cornersOf(polyline), polyline, group);
    }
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
