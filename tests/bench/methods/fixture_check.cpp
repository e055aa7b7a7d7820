#include "tests/bench/methods/fixture_check.h"

#include <box2d/box2d.h>

namespace scarp::bench {
namespace {

/// Calls `visit(from, to)` for each side of a shape, in its body's coordinates.
template <class Visit>
void forEachSide(const b2Shape& shape, const Visit& visit) {
    if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        for (int i = 0; i < polygon.m_count; ++i) {
            visit(polygon.m_vertices[i], polygon.m_vertices[(i + 1) % polygon.m_count]);
        }
    } else if (shape.GetType() == b2Shape::e_chain) {
        const auto& chain = static_cast<const b2ChainShape&>(shape);
        for (int i = 0; i + 1 < chain.m_count; ++i) {
            visit(chain.m_vertices[i], chain.m_vertices[i + 1]);
        }
    } else {
        SCARP_CHECK(shape.GetType() == b2Shape::e_edge);
        const auto& edge = static_cast<const b2EdgeShape&>(shape);
        visit(edge.m_vertex1, edge.m_vertex2);
    }
}

/// Where a side passes the middle of a column, just above the centre of `below`.
struct Crossing {
    Pixel below;
    int winding; ///< 1 into the ground going down, -1 out of it
};

int firstCenterFrom(double at) {
    return static_cast<int>(std::ceil(at - 0.5));
}

void addCrossings(Point from, Point to, std::vector<Crossing>& crossings) {
    for (int x = firstCenterFrom(std::min(from.x, to.x)); x < firstCenterFrom(std::max(from.x, to.x)); ++x) {
        const double y = from.y + (to.y - from.y) * (x + 0.5 - from.x) / (to.x - from.x);
        crossings.push_back({{x, firstCenterFrom(y)}, from.x < to.x ? 1 : -1});
    }
}

/// Column by column, from the top.
std::vector<Crossing> crossingsOf(const b2World& world, Scale scale) {
    std::vector<Crossing> crossings;
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetType() != b2_staticBody) {
            continue;
        }
        const auto place = [&](b2Vec2 local) { return scale.toPixels(body->GetWorldPoint(local)); };
        for (const b2Fixture* each = body->GetFixtureList(); each != nullptr; each = each->GetNext()) {
            forEachSide(*each->GetShape(),
                        [&](b2Vec2 from, b2Vec2 to) { addCrossings(place(from), place(to), crossings); });
        }
    }
    std::sort(crossings.begin(), crossings.end(),
              [](const Crossing& a, const Crossing& b) { return a.below < b.below; });
    return crossings;
}

} // namespace

Result<> checkFixtures(const b2World& world, Scale scale, const Silhouette& least, const Silhouette& most,
                       double tolerance) {
    const std::vector<Crossing> crossings = crossingsOf(world, scale);
    const PixelRect area = most.bounds().grown(1);
    auto next = crossings.begin();
    int winding = 0;
    for (Pixel at = area.origin(); at.x < area.right; ++at.x) {
        for (at.y = area.top; at.y < area.bottom; ++at.y) {
            for (; next != crossings.end() && next->below == at; ++next) {
                winding += next->winding;
            }
            if (winding != 0 && !most.solid(at) && !most.hasSolidNear(at, tolerance)) {
                return fail("fixtures cover the air at ({}, {})", at.x, at.y);
            }
            if (winding != 1 && least.solid(at) && !least.hasAirNear(at, tolerance)) {
                return fail("fixtures cover the ground at ({}, {}) {} times", at.x, at.y, winding);
            }
        }
    }
    if (next != crossings.end()) {
        return fail("a fixture reaches outside the level, to ({}, {})", next->below.x, next->below.y);
    }
    return {};
}

double toleranceOf(const Level& level) {
    const ColliderKind kind = level.settings.colliders;
    return kind == ColliderKind::Outline || kind == ColliderKind::Convex ? level.settings.tolerance : 0;
}

} // namespace scarp::bench
