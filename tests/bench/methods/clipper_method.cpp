#include "core/colliders/outline/chains.h"
#include "tests/bench/methods/baseline.h"
#include "tests/bench/methods/method.h"

#include <clipper.hpp>

#include <numbers>

namespace scarp::bench {
namespace {

using ClipperLib::IntPoint;
using Ring = ClipperLib::Path;
using Rings = ClipperLib::Paths;

constexpr int circleSides = 16;

/// Clipper works in integers. At 32 pixels per metre, its shortest edge is then still one that Box2D accepts.
constexpr double unitsPerPixel = 4;

IntPoint toUnits(Point point) {
    return {std::lround(point.x * unitsPerPixel), std::lround(point.y * unitsPerPixel)};
}

Point fromUnits(IntPoint point) {
    return Point{static_cast<double>(point.X), static_cast<double>(point.Y)} / unitsPerPixel;
}

Ring ringOf(std::span<const Pixel> points) {
    Ring ring;
    for (const Pixel point : points) {
        ring.push_back(toUnits(toPoint(point)));
    }
    return ring;
}

Ring ringOf(const Circle& circle) {
    Ring ring(circleSides);
    for (int i = 0; i < circleSides; ++i) {
        const double angle = 2 * std::numbers::pi * i / circleSides;
        ring[i] = toUnits(circle.center + Point{std::cos(angle), std::sin(angle)} * circle.radius);
    }
    return ring;
}

PixelRect boundsOf(const Ring& ring) {
    PixelRect bounds;
    for (const IntPoint point : ring) {
        bounds = enclosing(bounds, PixelRect{0, 0, 1, 1}.moved(toPixel(fromUnits(point))));
    }
    return bounds;
}

/// Starts a ring at its leftmost point, so that the same polygon is the same list.
void normalize(Ring& ring) {
    const auto before = [](IntPoint a, IntPoint b) { return std::pair(a.X, a.Y) < std::pair(b.X, b.Y); };
    std::rotate(ring.begin(), std::min_element(ring.begin(), ring.end(), before), ring.end());
}

struct Loop {
    Ring ring;
    PixelRect bounds;
    b2Fixture* fixture = nullptr;
};

struct LoopChunk {
    std::vector<Loop> loops;
    b2Body* body = nullptr;
};

class ClipperMethod : public Method {
public:
    ClipperMethod(b2World& world, const Level& map, int chunkSize)
        : world_(world), scale_{map.settings.pixelsPerMeter},
          chunks_(world, {map.layout.width, map.layout.height, chunkSize}, scale_) {
        Rings outline;
        for (const Chain& chain : buildChains(Ground(map), map.settings.tolerance)) {
            SCARP_CHECK(chain.loop);
            outline.push_back(ringOf(chain.points));
        }
        // Cutting strips first spares each chunk the whole outline.
        for (int left = 0; left < map.layout.width; left += chunkSize) {
            const PixelRect strip = {left, 0, left + chunkSize, map.layout.height};
            clipper_.AddPaths(outline, ClipperLib::ptSubject, true);
            const Rings inStrip = keepInside(strip);
            chunks_.forEachIn(strip, [&](LoopChunk& chunk, PixelRect square) {
                clipper_.AddPaths(inStrip, ClipperLib::ptSubject, true);
                replace(chunk, square.origin(), chunk.loops.end(), keepInside(square));
            });
        }
        findNewContacts(world_);
    }

    void apply(const Circle& circle, Ink ink) override {
        const Ring brush = ringOf(circle);
        const PixelRect reach = bench::boundsOf(circle);
        chunks_.forEachIn(reach, [&](LoopChunk& chunk, PixelRect square) {
            const auto met = std::partition(chunk.loops.begin(), chunk.loops.end(), [&](const Loop& loop) {
                return intersection(loop.bounds, reach).empty();
            });
            for (auto loop = met; loop != chunk.loops.end(); ++loop) {
                clipper_.AddPath(loop->ring, ClipperLib::ptSubject, true);
            }
            if (ink.material) {
                clipper_.AddPath(brush, ClipperLib::ptSubject, true);
                replace(chunk, square.origin(), met, keepInside(square));
            } else if (met != chunk.loops.end()) {
                replace(chunk, square.origin(), met, clip(ClipperLib::ctDifference, brush));
            }
        });
        findNewContacts(world_);
    }

private:
    /// Clips the union of the subjects that were added, and forgets them.
    Rings clip(ClipperLib::ClipType operation, const Ring& ring) {
        Rings result;
        clipper_.AddPath(ring, ClipperLib::ptClip, true);
        clipper_.Execute(operation, result, ClipperLib::pftNonZero);
        clipper_.Clear();
        return result;
    }

    Rings keepInside(PixelRect area) { return clip(ClipperLib::ctIntersection, ringOf(cornersOf(area))); }

    /// Puts `rings` in place of the loops from `stale` on, keeping those that are the same.
    void replace(LoopChunk& chunk, Pixel origin, std::vector<Loop>::iterator stale, Rings rings) {
        std::vector<Loop>& loops = chunk.loops;
        for (Ring& ring : rings) {
            normalize(ring);
            const auto same = std::find_if(stale, loops.end(), [&](const Loop& l) { return l.ring == ring; });
            if (same != loops.end()) {
                std::iter_swap(same, stale++);
                ring.clear();
            }
        }
        std::for_each(stale, loops.end(),
                      [&](const Loop& loop) { chunk.body->DestroyFixture(loop.fixture); });
        loops.erase(stale, loops.end());

        for (Ring& ring : rings) {
            if (!ring.empty()) {
                loops.push_back(makeLoop(std::move(ring), *chunk.body, origin));
            }
        }
    }

    Loop makeLoop(Ring ring, b2Body& body, Pixel origin) {
        vertices_.clear();
        for (const IntPoint point : ring) {
            vertices_.push_back(scale_.toMeters(fromUnits(point) - toPoint(origin)));
        }
        b2ChainShape shape;
        shape.CreateLoop(vertices_.data(), static_cast<int32>(vertices_.size()));
        const PixelRect bounds = boundsOf(ring);
        return {std::move(ring), bounds, body.CreateFixture(&shape, 0)};
    }

    b2World& world_;
    Scale scale_;
    BodyGrid<LoopChunk> chunks_;
    ClipperLib::Clipper clipper_;
    std::vector<b2Vec2> vertices_; // kept for its memory
};

} // namespace

Contender clipperOn(const Level& map, int chunkSize, double radius) {
    // The first outline is simplified, and later vertices are rounded. A circle that cuts that outline can
    // leave a sliver of its error behind, and the sides of the 16-gon fall short of the circle.
    const double boundary = map.settings.tolerance + 1 / unitsPerPixel;
    const double shortfall = radius * (1 - std::cos(std::numbers::pi / circleSides));
    const auto start = [=](b2World& world) { return std::make_unique<ClipperMethod>(world, map, chunkSize); };
    return {"clipper", map, {boundary, boundary + shortfall}, start};
}

} // namespace scarp::bench
