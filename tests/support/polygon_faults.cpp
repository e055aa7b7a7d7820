#include "tests/support/polygon_faults.h"

#include "tests/support/fault.h"
#include <map>
#include <numeric>

namespace scarp::test {
namespace {

using Segment = std::pair<Pixel, Pixel>;

/// Segments by what is on their right and on their left: a surface, or air.
using BorderMap = std::map<std::pair<int, int>, std::vector<Segment>>;

Segment sideOf(const ConvexPolygon& polygon, int i) {
    return {polygon.vertices[i], polygon.vertices[(i + 1) % polygon.count]};
}

PixelRect boundsOf(std::span<const Pixel> points) {
    PixelRect bounds;
    for (const Pixel point : points) {
        bounds = enclosing(bounds, PixelRect{0, 0, 1, 1}.moved(point));
    }
    return bounds;
}

/// Finds the things near a place without looking at them all.
template <class T>
struct Buckets {
    void add(const T& thing, PixelRect area) {
        for (int y = area.top >> 3; y <= area.bottom >> 3; ++y) {
            for (int x = area.left >> 3; x <= area.right >> 3; ++x) {
                all[{x, y}].push_back(&thing);
            }
        }
    }
    const std::vector<const T*>& near(Point point) {
        return all[{toPixel(point).x >> 3, toPixel(point).y >> 3}];
    }

    std::map<Pixel, std::vector<const T*>> all;
};

bool isStrictlyConvex(const ConvexPolygon& polygon) {
    for (int i = 0; i < polygon.count; ++i) {
        const auto [from, to] = sideOf(polygon, i);
        for (int other = 2; other < polygon.count; ++other) {
            if (turn(from, to, polygon.vertices[(i + other) % polygon.count]) <= 0) {
                return false;
            }
        }
    }
    return true;
}

/// Whether a side of `a` has all of `b` beyond it.
bool shutsOut(const ConvexPolygon& a, const ConvexPolygon& b) {
    for (int i = 0; i < a.count; ++i) {
        const Segment side = sideOf(a, i);
        const auto isBeyond = [&](Pixel point) { return turn(side.first, side.second, point) <= 0; };
        if (std::all_of(b.points().begin(), b.points().end(), isBeyond)) {
            return true;
        }
    }
    return false;
}

std::string shapeFault(const std::vector<ConvexPolygon>& polygons) {
    Buckets<ConvexPolygon> buckets;
    for (const ConvexPolygon& polygon : polygons) {
        if (polygon.count < 3 || polygon.count > ConvexPolygon::maxVertices || !isStrictlyConvex(polygon)) {
            return fault("a polygon that Box2D would refuse", polygon.vertices[0]);
        }
        buckets.add(polygon, boundsOf(polygon.points()));
    }
    for (const auto& [where, near] : buckets.all) {
        for (std::size_t i = 0; i < near.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (!shutsOut(*near[i], *near[j]) && !shutsOut(*near[j], *near[i])) {
                    return fault("polygons that overlap", near[i]->vertices[0]);
                }
            }
        }
    }
    return "";
}

/// Cuts sides at every grid point and pairs them up exactly, so that the thinnest gap shows as air.
BorderMap bordersOf(const std::vector<ConvexPolygon>& polygons) {
    std::map<Segment, int> surfaces;
    for (const ConvexPolygon& polygon : polygons) {
        for (int i = 0; i < polygon.count; ++i) {
            const auto [from, to] = sideOf(polygon, i);
            const int parts = std::gcd(to.x - from.x, to.y - from.y);
            const Pixel step = {(to.x - from.x) / parts, (to.y - from.y) / parts};
            for (Pixel at = from; at != to; at = at + step) {
                surfaces[{at, at + step}] = polygon.surface;
            }
        }
    }
    BorderMap borders;
    for (const auto& [segment, right] : surfaces) {
        const auto twin = surfaces.find({segment.second, segment.first});
        if (const int left = twin == surfaces.end() ? Bitmap::air : twin->second; left != right) {
            borders[{right, left}].push_back(segment);
        }
    }
    return borders;
}

BorderMap bordersOf(const Bitmap& bitmap) {
    constexpr std::array<Pixel, 4> outward = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    BorderMap borders;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            const std::array<Pixel, 4> corners = cornersOf({x, y, x + 1, y + 1});
            const int right = bitmap.at({x, y});
            for (int side = 0; side < 4 && right != Bitmap::air; ++side) {
                if (const int left = bitmap.at(Pixel{x, y} + outward[side]); left != right) {
                    borders[{right, left}].emplace_back(corners[side], corners[(side + 1) % 4]);
                }
            }
        }
    }
    return borders;
}

class BorderIndex {
public:
    explicit BorderIndex(double tolerance) : tolerance_(tolerance) {}

    void add(const std::vector<Segment>& segments) {
        for (const Segment& segment : segments) {
            const PixelRect bounds = boundsOf(std::array{segment.first, segment.second});
            buckets_.add(segment, bounds.grown(static_cast<int>(tolerance_) + 1));
        }
    }

    bool anyNear(Point point) {
        const std::vector<const Segment*>& near = buckets_.near(point);
        return std::any_of(near.begin(), near.end(), [&](const Segment* segment) {
            return distanceToSegment(point, toPoint(segment->first), toPoint(segment->second)) <=
                   tolerance_ + 1e-9;
        });
    }

private:
    double tolerance_;
    Buckets<Segment> buckets_;
};

/// Samples every border twice a pixel, and looks for one of `others` between the same two surfaces.
std::string strayBorderFault(const BorderMap& borders, const BorderMap& others, double tolerance,
                             std::string_view what) {
    for (const auto& [sides, segments] : borders) {
        BorderIndex index(tolerance);
        if (others.contains(sides)) {
            index.add(others.at(sides));
        }
        for (const auto& [from, to] : segments) {
            const Point along = toPoint(to - from);
            const int samples = 2 * static_cast<int>(std::ceil(length(along)));
            for (int i = 0; i <= samples; ++i) {
                if (!index.anyNear(toPoint(from) + along * i / samples)) {
                    return fault(what, from);
                }
            }
        }
    }
    return "";
}

bool covers(const ConvexPolygon& polygon, Point point) {
    for (int i = 0; i < polygon.count; ++i) {
        const auto [from, to] = sideOf(polygon, i);
        if (cross(toPoint(to - from), point - toPoint(from)) < 0) {
            return false;
        }
    }
    return true;
}

std::string coverFault(const Bitmap& bitmap, const BorderMap& exact,
                       const std::vector<ConvexPolygon>& polygons, double tolerance) {
    Bitmap drawn(bitmap.width, bitmap.height);
    for (const ConvexPolygon& polygon : polygons) {
        const PixelRect area = intersection(boundsOf(polygon.points()), {0, 0, bitmap.width, bitmap.height});
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                if (covers(polygon, {x + 0.5, y + 0.5})) {
                    drawn.set({x, y}, polygon.surface);
                }
            }
        }
    }
    BorderIndex index(tolerance);
    for (const auto& [sides, segments] : exact) {
        index.add(segments);
    }
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (drawn.at({x, y}) != bitmap.at({x, y}) && !index.anyNear({x + 0.5, y + 0.5})) {
                return fault("a pixel with the wrong cover", {x, y});
            }
        }
    }
    return "";
}

} // namespace

double areaOf(const std::vector<ConvexPolygon>& polygons) {
    std::int64_t twice = 0;
    for (const ConvexPolygon& polygon : polygons) {
        for (int i = 0; i < polygon.count; ++i) {
            const auto [from, to] = sideOf(polygon, i);
            twice += turn({}, from, to);
        }
    }
    return static_cast<double>(twice) / 2;
}

std::string polygonFault(const Bitmap& bitmap, const std::vector<ConvexPolygon>& polygons, double tolerance) {
    if (std::string found = shapeFault(polygons); !found.empty()) {
        return found;
    }
    const BorderMap exact = bordersOf(bitmap);
    const BorderMap drawn = bordersOf(polygons);
    for (const std::string& found :
         {strayBorderFault(drawn, exact, tolerance, "a gap, or a side far from the border,"),
          strayBorderFault(exact, drawn, tolerance, "a border far from any side"),
          coverFault(bitmap, exact, polygons, tolerance)}) {
        if (!found.empty()) {
            return found;
        }
    }
    return "";
}

} // namespace scarp::test
