#include "core/colliders/outline/slopes.h"

// A block's corners are those of its cell. So where the boundary turns round a tile's pixel anywhere else,
// that pixel is on a slope's diagonal, and the corner is the half of it that should not be there.

namespace scarp {
namespace {

Pixel unitOf(Pixel run) {
    return {std::clamp(run.x, -1, 1), std::clamp(run.y, -1, 1)};
}

bool isStair(const Ground& ground, Pixel before, const Corner& corner, Pixel after) {
    const int cell = ground.cellOf(corner.surface);
    const Pixel at = corner.at;
    if (cell == 0 || turn(before, at, after) <= 0) {
        return false;
    }
    const Pixel within = {at.x % cell, at.y % cell};
    const bool cutByTheEdge =
        (within.x != 0 && at.x == ground.layout().width) || (within.y != 0 && at.y == ground.layout().height);
    return within != Pixel() && !cutByTheEdge;
}

/// Whether a corner is only a place on a diagonal.
bool isMidDiagonal(const Corner& before, const Corner& corner, const Corner& after) {
    const Pixel heading = unitOf(corner.at - before.at);
    return heading.x != 0 && heading.y != 0 && heading == unitOf(after.at - corner.at) &&
           before.surface == corner.surface;
}

} // namespace

void cutSlopes(const Ground& ground, std::span<const Corner> polyline, bool closed,
               std::vector<Corner>& cut) {
    std::vector<Corner> path;
    const auto add = [&](Corner corner) {
        if (!path.empty() && path.back().at == corner.at) {
            corner.pinch = corner.pinch || path.back().pinch;
            path.pop_back();
        }
        path.push_back(corner);
    };
    const std::size_t count = polyline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Corner& corner = polyline[i];
        const Pixel before = polyline[(i + count - 1) % count].at;
        const Pixel after = polyline[(i + 1) % count].at;
        const bool end = !closed && (i == 0 || i + 1 == count);
        if (!end && isStair(ground, before, corner, after)) {
            add({corner.at + unitOf(before - corner.at), corner.surface, true});
            add({corner.at + unitOf(after - corner.at), corner.surface, true});
        } else {
            add(corner);
        }
    }
    if (closed && path.front().at == path.back().at) {
        path.front().pinch = path.front().pinch || path.back().pinch;
        path.pop_back();
    }
    for (std::size_t i = 0; i < path.size(); ++i) {
        const bool end = !closed && (i == 0 || i + 1 == path.size());
        if (end ||
            !isMidDiagonal(path[(i + path.size() - 1) % path.size()], path[i], path[(i + 1) % path.size()])) {
            cut.push_back(path[i]);
        }
    }
}

} // namespace scarp
