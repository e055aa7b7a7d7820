#include "tests/support/collider_faults.h"

#include "tests/support/fault.h"

#include <map>

namespace scarp::test {
namespace {

/// Finds the edges near a point without looking at them all.
class EdgeIndex {
public:
    EdgeIndex(const std::vector<Edge>& edges, int reach) {
        for (const Edge& edge : edges) {
            const PixelRect one = {0, 0, 1, 1};
            const PixelRect area = enclosing(one.moved(edge.from), one.moved(edge.to)).grown(reach);
            for (int y = area.top >> 3; y <= area.bottom >> 3; ++y) {
                for (int x = area.left >> 3; x <= area.right >> 3; ++x) {
                    buckets[{x, y}].push_back(&edge);
                }
            }
        }
    }

    bool anyWithin(Point point, double distance, std::optional<Surface> surface = {}) {
        const std::vector<const Edge*>& near = buckets[{toPixel(point).x >> 3, toPixel(point).y >> 3}];
        return std::any_of(near.begin(), near.end(), [&](const Edge* edge) {
            return distanceToSegment(point, toPoint(edge->from), toPoint(edge->to)) <= distance + 1e-9 &&
                   surface.value_or(edge->surface) == edge->surface;
        });
    }

    std::map<Pixel, std::vector<const Edge*>> buckets;
};

std::vector<Edge> pixelSides(const Bitmap& bitmap) {
    constexpr std::array<Pixel, 4> outward = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    std::vector<Edge> sides;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            const std::array<Pixel, 4> corners = cornersOf({x, y, x + 1, y + 1});
            for (int side = 0; side < 4 && bitmap.solid({x, y}); ++side) {
                if (!bitmap.solid(Pixel{x, y} + outward[side])) {
                    sides.push_back({corners[side],
                                     corners[(side + 1) % 4],
                                     {},
                                     {},
                                     static_cast<Surface>(bitmap.at({x, y}))});
                }
            }
        }
    }
    return sides;
}

std::string ghostFault(const std::vector<Edge>& edges) {
    std::map<std::pair<Pixel, Pixel>, const Edge*> byEnds;
    for (const Edge& edge : edges) {
        if (edge.from == edge.to || !byEnds.emplace(std::pair(edge.from, edge.to), &edge).second) {
            return fault("an edge with no length, or one that is there twice,", edge.from);
        }
    }
    for (const Edge& edge : edges) {
        const auto next = byEnds.find({edge.to, edge.after});
        if (next == byEnds.end() || next->second->before != edge.from) {
            return fault("a wrong ghost vertex", edge.to);
        }
        if (byEnds.contains({edge.to, edge.from})) {
            return fault("an outline with no width", edge.from);
        }
    }
    return "";
}

bool touchesInside(const Edge& edge, Pixel point) {
    return turn(edge.from, edge.to, point) == 0 &&
           dot(toPoint(point - edge.from), toPoint(point - edge.to)) < 0;
}

bool separates(const Edge& a, const Edge& b) {
    return turn(a.from, a.to, b.from) * turn(a.from, a.to, b.to) < 0;
}

std::string crossingFault(const std::vector<Edge>& edges) {
    for (const auto& [where, near] : EdgeIndex(edges, 0).buckets) {
        for (const Edge* a : near) {
            for (const Edge* b : near) {
                if ((separates(*a, *b) && separates(*b, *a)) || touchesInside(*a, b->from)) {
                    return fault("edges that cross or touch", a->from);
                }
            }
        }
    }
    return "";
}

std::string windingFault(const Bitmap& bitmap, const std::vector<Edge>& edges, EdgeIndex& boundary,
                         double tolerance) {
    std::vector<int> steps(static_cast<std::size_t>(bitmap.width + 1) * bitmap.height);
    for (const Edge& edge : edges) {
        const Point along = toPoint(edge.to - edge.from);
        for (int y = std::min(edge.from.y, edge.to.y); y < std::max(edge.from.y, edge.to.y); ++y) {
            const double x = edge.from.x + along.x * (y + 0.5 - edge.from.y) / along.y;
            steps[y * (bitmap.width + 1) + static_cast<int>(std::ceil(x - 0.500013))] += along.y < 0 ? 1 : -1;
        }
    }
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0, winding = 0; x < bitmap.width; ++x) {
            winding += steps[y * (bitmap.width + 1) + x];
            if (winding < 0 || winding > 1) {
                return fault("a reversed or doubled outline", {x, y});
            }
            if ((winding == 1) != bitmap.solid({x, y}) &&
                !boundary.anyWithin({x + 0.5, y + 0.5}, tolerance)) {
                return fault("a pixel on the wrong side", {x, y});
            }
        }
    }
    return "";
}

/// Samples every edge twice a pixel.
std::string strayFault(const std::vector<Edge>& edges, EdgeIndex& others, double tolerance,
                       std::string_view what) {
    for (const Edge& edge : edges) {
        const Point along = toPoint(edge.to - edge.from);
        const int samples = 2 * static_cast<int>(std::ceil(length(along)));
        for (int i = 0; i <= samples; ++i) {
            if (!others.anyWithin(toPoint(edge.from) + along * i / samples, tolerance, edge.surface)) {
                return fault(what, edge.from);
            }
        }
    }
    return "";
}

} // namespace

ChunkColliders gather(const ColliderCache& cache) {
    const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
    ChunkColliders all;
    const ChunkRect chunks = cache.ground().layout().chunks();
    for (int y = 0; y < chunks.bottom; ++y) {
        for (int x = 0; x < chunks.right; ++x) {
            append(all.boxes, cache.at({x, y}).boxes);
            append(all.polygons, cache.at({x, y}).polygons);
            append(all.outline.edges, cache.at({x, y}).outline.edges);
        }
    }
    return all;
}

ChunkColliders collidersOf(Level level, ColliderKind kind, double tolerance) {
    level.settings.colliders = kind;
    level.settings.tolerance = tolerance;
    ColliderCache cache;
    cache.sync(level);
    return gather(cache);
}

std::vector<Edge> edgesOf(const std::vector<Chain>& chains) {
    std::vector<Edge> edges;
    for (const Chain& chain : chains) {
        std::vector<Pixel> points = chain.points;
        points.insert(points.begin(), chain.loop ? chain.points.back() : chain.before);
        points.push_back(chain.loop ? chain.points[0] : chain.after);
        if (chain.loop) {
            points.push_back(chain.points[1]);
        }
        for (std::size_t i = 1; i + 2 < points.size(); ++i) {
            edges.push_back({points[i], points[i + 1], points[i - 1], points[i + 2], chain.surface});
        }
    }
    return edges;
}

double areaOf(const std::vector<Edge>& edges) {
    std::int64_t twice = 0;
    for (const Edge& edge : edges) {
        twice += turn({}, edge.from, edge.to);
    }
    return static_cast<double>(twice) / 2;
}

std::string boxFault(const Bitmap& bitmap, const std::vector<Box>& boxes) {
    Bitmap left = bitmap;
    for (const Box& box : boxes) {
        if (box.rect.empty()) {
            return fault("an empty box", box.rect.origin());
        }
        for (int y = box.rect.top; y < box.rect.bottom; ++y) {
            for (int x = box.rect.left; x < box.rect.right; ++x) {
                if (left.at({x, y}) != box.surface) {
                    return fault("a box over air, another surface or another box", {x, y});
                }
                left.set({x, y}, Bitmap::air);
            }
        }
    }
    return left.solidPixels() == 0 ? "" : fmt::format("{} pixels with no box", left.solidPixels());
}

std::string outlineFault(const Bitmap& bitmap, const std::vector<Edge>& edges, double tolerance) {
    const std::vector<Edge> sides = pixelSides(bitmap);
    EdgeIndex boundary(sides, static_cast<int>(tolerance) + 1);
    EdgeIndex outline(edges, static_cast<int>(tolerance) + 1);
    for (const std::string& found :
         {ghostFault(edges), crossingFault(edges), windingFault(bitmap, edges, boundary, tolerance),
          strayFault(edges, boundary, tolerance, "an edge far from the boundary"),
          strayFault(sides, outline, tolerance, "boundary far from any edge")}) {
        if (!found.empty()) {
            return found;
        }
    }
    return "";
}

} // namespace scarp::test
