#include "core/colliders/outline/simplify.h"

#include "core/base/tasks/per_thread.h"

#include <cstdlib>

// Why edges cannot cross. Replacing a stretch of boundary by a shortcut sweeps the area between the two.
// While no other vertex lies in that area, no two shortcuts cross, just as no two stretches did. All
// vertices are grid corners, and a grid corner that is not on the stretch is at least 1 px from it, so
// below 1 px nothing needs checking. The exception is a pinch, which two stretches share; the boundary is
// kept exact round those. Larger tolerances look for swept vertices.

namespace scarp {
namespace {

using Path = std::span<const Corner>;

/// Keeps a tolerance of exactly 1 on the safe side of the argument above.
constexpr double margin = 1e-6;

/// In pixels. A run this long is a flat that should stay level, and an edge this long is worth planning.
constexpr int longRun = 16;

int runLength(Path path, std::size_t from) {
    const Pixel run = path[from + 1].at - path[from].at;
    return std::abs(run.x + run.y);
}

/// For a corner between a long flat and a riser of one pixel: true unless the next tread shows that this is
/// one step of a gentle slope.
bool endsFlat(Path path, std::size_t i) {
    const bool flatFirst = runLength(path, i) == 1;
    const std::size_t riser = flatFirst ? i : i - 1;
    if (riser == 0 || riser + 2 >= path.size()) {
        return true;
    }
    const bool doublesBack = (turn(path[riser - 1].at, path[riser].at, path[riser + 1].at) > 0) ==
                             (turn(path[riser].at, path[riser + 1].at, path[riser + 2].at) > 0);
    const std::size_t flat = flatFirst ? i - 1 : i;
    const std::size_t nextTread = flatFirst ? i + 1 : i - 2;
    return doublesBack || 5 * runLength(path, nextTread) <= runLength(path, flat);
}

/// Whether the corner at `i`, which is not an end of the path, has to stay. Decided by the few corners next
/// to it, so the edges past it come out the same whatever is carved further back.
inline bool isAnchor(Path path, std::size_t i) {
    if (path[i].surface != path[i - 1].surface || path[i - 1].pinch || path[i].pinch || path[i + 1].pinch) {
        return true;
    }
    const Pixel in = path[i].at - path[i - 1].at;
    const Pixel out = path[i + 1].at - path[i].at;
    if ((in.x != 0 && in.y != 0) || (out.x != 0 && out.y != 0)) {
        return true; // an end of a slope's diagonal
    }
    // At a step of a smooth curve one of the two runs is a single pixel, or both are two.
    const int before = runLength(path, i - 1);
    const int after = runLength(path, i);
    return (before - 1) * std::int64_t{after - 1} > 1 || (before + after > longRun && endsFlat(path, i));
}

/// A loop as a path that begins and ends at a corner which has to stay, or failing that at the leftmost.
void openLoop(Path loop, std::vector<Corner>& path) {
    path.assign(loop.end() - anchorContext, loop.end());
    path.insert(path.end(), loop.begin(), loop.end());
    path.insert(path.end(), loop.begin(), loop.begin() + anchorContext);
    std::size_t start = 0;
    std::pair<bool, Pixel> best = {true, {limits::levelSide + 1, 0}};
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (const std::pair rank = {!isAnchor(path, i + anchorContext), loop[i].at}; rank < best) {
            best = rank;
            start = i;
        }
    }
    const auto first = loop.begin() + static_cast<std::ptrdiff_t>(start);
    path.assign(first, loop.end());
    path.insert(path.end(), loop.begin(), first + 1);
}

/// The directions from a point in which a line passes within the tolerance of all the points seen so far.
/// They are kept as slopes against an axis, so that narrowing them takes no branches.
class Cone {
public:
    /// `axis` is the first point that is further away than the tolerance.
    Cone(Point axis, double tolerance) : axis_(axis), tolerance_(tolerance) {}

    /// Whether an edge may end at `offset`, a grid corner. It must reach further than every earlier one.
    [[nodiscard]] bool admits(Point offset) const {
        const double along = dot(axis_, offset);
        const double aside = cross(axis_, offset);
        return std::min({dot(offset, offset) - reachSquared_ - 1, aside - low_ * along,
                         high_ * along - aside}) >= 0;
    }

    /// Returns false when no direction is left.
    bool narrow(Point offset) {
        const double squared = dot(offset, offset);
        if (squared <= tolerance_ * tolerance_) {
            return true;
        }
        const Point turned = {dot(axis_, offset), cross(axis_, offset)};
        const Point along = turned * std::sqrt(squared - tolerance_ * tolerance_);
        const Point aside = Point{-turned.y, turned.x} * tolerance_;
        low_ = std::max(low_, slopeOf(along - aside));
        high_ = std::min(high_, slopeOf(along + aside));
        reachSquared_ = std::max(reachSquared_, squared);
        return low_ < high_;
    }

private:
    static constexpr double steepest = 1e12;

    /// A direction that points backwards counts as square to the axis.
    static double slopeOf(Point direction) { return direction.y / std::max(direction.x, 1 / steepest); }

    Point axis_;
    double tolerance_;
    double reachSquared_ = 0;
    double low_ = -steepest;
    double high_ = steepest;
};

class Simplifier {
public:
    /// For tolerances up to maxLocalTolerance.
    Simplifier() = default;

    Simplifier(const Boundary& boundary, double tolerance, PixelRect fence) : fence_(fence) {
        if (tolerance > maxLocalTolerance) {
            for (const Corner& corner : boundary.corners) {
                vertices_.push_back(corner.at);
            }
            std::sort(vertices_.begin(), vertices_.end());
        }
    }

    // These append the corners that stay, without the path's last.

    void keepBetweenAnchors(Path path, double tolerance, std::vector<Corner>& kept) const {
        std::optional<Ends> known;
        for (; path.size() > 1; path = path.subspan(bestShortcut(path, tolerance - margin, known))) {
            kept.push_back(path.front());
        }
    }

    void keepOfPath(Path path, double tolerance, std::vector<Corner>& kept) const {
        for (std::size_t from = 0, to = 0; to + 1 < path.size(); from = to) {
            to = nextAnchor(path, from, path.size() - 1);
            keepBetweenAnchors(path.subspan(from, to - from + 1), tolerance, kept);
        }
    }

    void keepOfLoop(Path loop, double tolerance, std::vector<Corner>& kept) const {
        if (loop.size() <= 4) {
            kept.insert(kept.end(), loop.begin(), loop.end());
            return;
        }
        PerThread<std::vector<Corner>> scratch;
        std::vector<Corner>& opened = scratch.get();
        openLoop(loop, opened);
        // A loop that is small beside the tolerance would fold flat.
        const std::size_t first = kept.size();
        for (double tighter = tolerance; kept.size() < first + 3; tighter /= 2) {
            kept.resize(first);
            keepOfPath(opened, tighter, kept);
        }
    }

private:
    /// The indices of the three furthest corners that one edge from a path's first can reach, the furthest
    /// first. Only that one is known not to be blocked.
    using Ends = std::array<std::size_t, 3>;

    /// The longest shortcut, unless one a little shorter lets the edge after it reach further.
    /// Short edges, which are most of a crater's, gain too little from that to pay for the search.
    /// `known` has the path's ends if the last call came across them, and gets the same for the next.
    [[nodiscard]] std::size_t bestShortcut(Path path, double tolerance, std::optional<Ends>& known) const {
        const Ends ends = known ? *known : endsOf(path, tolerance);
        known.reset();
        std::size_t best = ends[0];
        const Point edge = toPoint(path[best].at - path[0].at);
        if (best + 1 == path.size() || dot(edge, edge) < longRun * longRun) {
            return best;
        }
        Ends bestOnward = endsOf(path.subspan(best), tolerance);
        for (std::size_t via = best, next = 1; via > 1 && next < ends.size(); ++next) {
            via = vertices_.empty() ? ends[next] : endsOf(path.first(via), tolerance)[0];
            if (const Ends onward = endsOf(path.subspan(via), tolerance);
                via + onward[0] > best + bestOnward[0]) {
                best = via;
                bestOnward = onward;
            }
        }
        known = bestOnward;
        return best;
    }

    [[nodiscard]] Ends endsOf(Path path, double tolerance) const {
        const auto offsetOf = [&](std::size_t i) { return toPoint(path[i].at - path[0].at); };
        Ends ends = {1, 1, 1};
        std::size_t i = 1;
        while (i + 1 < path.size() && dot(offsetOf(i), offsetOf(i)) <= tolerance * tolerance) {
            ends[0] = i++;
        }
        for (Cone cone(offsetOf(i), tolerance);; ++i) {
            const Point offset = offsetOf(i);
            if (cone.admits(offset)) {
                ends = {i, ends[0], ends[1]};
            }
            if (i + 1 == path.size() || !cone.narrow(offset)) {
                break;
            }
        }
        if (ends[0] > 1 && !vertices_.empty() && isBlocked(path.first(ends[0] + 1))) {
            return endsOf(path.first(ends[0] - ends[0] / 8), tolerance);
        }
        return ends;
    }

    [[nodiscard]] bool isBlocked(Path stretch) const {
        const Pixel from = stretch.front().at;
        const Pixel to = stretch.back().at;
        if (!fence_.empty() && ((from.x == to.x && (from.x == fence_.left || from.x == fence_.right)) ||
                                (from.y == to.y && (from.y == fence_.top || from.y == fence_.bottom)))) {
            return true;
        }
        PixelRect bounds;
        for (const Corner& corner : stretch) {
            bounds = enclosing(bounds, rectOf(corner.at));
        }
        auto vertex = std::lower_bound(vertices_.begin(), vertices_.end(), bounds.origin());
        while (vertex != vertices_.end() && vertex->x < bounds.right) {
            if (!bounds.contains(*vertex)) {
                const Pixel resume = {vertex->x + (vertex->y < bounds.top ? 0 : 1), bounds.top};
                vertex = std::lower_bound(vertex, vertices_.end(), resume);
            } else if (isSwept(*vertex++, stretch)) {
                return true;
            }
        }
        return false;
    }

    /// Whether a vertex of some other stretch lies on the shortcut, or between it and the boundary.
    static bool isSwept(Pixel vertex, Path stretch) {
        if (distanceToSegment(toPoint(vertex), toPoint(stretch.front().at), toPoint(stretch.back().at)) >
            limits::tolerance) {
            return false;
        }
        int winding = 0;
        Pixel a = stretch.back().at;
        for (const Corner& corner : stretch) {
            const Pixel b = corner.at;
            if (b == vertex) {
                return false;
            }
            if ((a.y <= vertex.y) != (b.y <= vertex.y) && (turn(a, b, vertex) > 0) == (a.y < b.y)) {
                winding += a.y < b.y ? 1 : -1;
            }
            a = b;
        }
        return winding != 0 || turn(stretch.front().at, stretch.back().at, vertex) == 0;
    }

    PixelRect fence_;
    std::vector<Pixel> vertices_; // sorted; left empty when the tolerance is too small to sweep any
};

} // namespace

void simplify(Boundary& boundary, double tolerance, PixelRect fence) {
    if (tolerance <= margin) {
        return;
    }
    std::vector<Corner> kept;
    kept.reserve(boundary.corners.size() / 2);
    const Simplifier simplifier(boundary, tolerance, fence);
    for (Polyline& polyline : boundary.polylines) {
        const Path path = boundary.cornersOf(polyline);
        const std::size_t first = kept.size();
        if (polyline.closed) {
            simplifier.keepOfLoop(path, tolerance, kept);
        } else {
            simplifier.keepOfPath(path, tolerance, kept);
            kept.push_back(path.back());
        }
        polyline.first = static_cast<std::uint32_t>(first);
        polyline.count = static_cast<std::uint32_t>(kept.size() - first);
    }
    boundary.corners.assign(kept.begin(), kept.end());
}

std::size_t nextAnchor(Path path, std::size_t from, std::size_t last) {
    std::size_t next = from + 1;
    while (next < last && !isAnchor(path, next)) {
        ++next;
    }
    return next;
}

void simplifyBetweenAnchors(Path path, double tolerance, std::vector<Corner>& kept) {
    if (tolerance <= margin || path.size() == 2) {
        kept.insert(kept.end(), path.begin(), path.end() - 1);
    } else {
        Simplifier().keepBetweenAnchors(path, tolerance, kept);
    }
}

void simplifyLoop(Path loop, double tolerance, std::vector<Corner>& kept) {
    if (tolerance <= margin) {
        kept.insert(kept.end(), loop.begin(), loop.end());
    } else {
        Simplifier().keepOfLoop(loop, tolerance, kept);
    }
}

} // namespace scarp
