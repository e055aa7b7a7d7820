#include "core/physics/fixture_view.h"

#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

#include <limits>

namespace scarp {
namespace {

/// Zero inside a polygon.
double distanceTo(const FixtureView& view, Point point) {
    double nearest = std::numeric_limits<double>::infinity();
    bool inside = !view.ghosts;
    for (int side = 0; side < view.sides(); ++side) {
        const Point from = view.vertices[side];
        nearest = std::min(nearest, distanceToSegment(point, from, view.vertices[(side + 1) % view.count]));
        inside = inside && dot(point - from, view.normal(side)) <= 0;
    }
    return inside ? 0 : nearest;
}

} // namespace

Point FixtureView::normal(int side) const {
    const Point along = vertices[(side + 1) % count] - vertices[side];
    return Point{along.y, -along.x} / length(along);
}

FixtureView viewOf(const b2Fixture& fixture, Scale scale) {
    // Terrain bodies never turn, and adding in pixels keeps precision far from the origin.
    const Point origin = scale.toPixels(fixture.GetBody()->GetPosition());
    const auto place = [&](b2Vec2 local) { return origin + scale.toPixels(local); };
    FixtureView view;
    view.surface = static_cast<Surface>(userDataOf(fixture));
    if (fixture.GetType() == b2Shape::e_edge) {
        const auto& edge = static_cast<const b2EdgeShape&>(*fixture.GetShape());
        view.vertices = {place(edge.m_vertex1), place(edge.m_vertex2)};
        view.count = 2;
        view.ghosts = {place(edge.m_vertex0), place(edge.m_vertex3)};
    } else {
        const auto& polygon = static_cast<const b2PolygonShape&>(*fixture.GetShape());
        view.count = polygon.m_count;
        std::transform(polygon.m_vertices, polygon.m_vertices + view.count, view.vertices.begin(), place);
    }
    return view;
}

std::optional<FixtureView> fixtureNear(const TerrainPhysics& physics, Point point, double reach) {
    const PixelRect area = rectOf(toPixel(point)).grown(static_cast<int>(reach) + 1);
    std::optional<FixtureView> nearest;
    for (const ChunkCoord chunk : physics.colliders().chunksReaching(area)) {
        for (const b2Fixture* fixture : physics.fixturesOf(chunk)) {
            const FixtureView view = viewOf(*fixture, physics.scale());
            if (const double distance = distanceTo(view, point); distance < reach) {
                nearest = view;
                reach = distance;
            }
        }
    }
    return nearest;
}

} // namespace scarp
