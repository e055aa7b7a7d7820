#pragma once

#include "core/physics/terrain_physics.h"

// Fixtures read back from Box2D, so that what is shown is what really collides.

namespace scarp {

/// An edge (two vertices) or a polygon, in level pixels.
struct FixtureView {
    std::array<Point, ConvexPolygon::maxVertices> vertices;
    int count = 0;
    std::optional<std::array<Point, 2>> ghosts; ///< of an edge: before and after it
    Surface surface = 0;

    [[nodiscard]] std::span<const Point> points() const { return std::span(vertices).first(count); }
    [[nodiscard]] int sides() const { return ghosts ? 1 : count; }

    /// Of the side that begins at vertex `side`: unit length, and pointing out of the ground.
    [[nodiscard]] Point normal(int side) const;

    friend bool operator==(const FixtureView&, const FixtureView&) = default;
};

[[nodiscard]] FixtureView viewOf(const b2Fixture& fixture, Scale scale);

/// The polygon that holds `point`, or else the fixture nearest to it within `reach` pixels.
[[nodiscard]] std::optional<FixtureView> fixtureNear(const TerrainPhysics& physics, Point point,
                                                     double reach);

} // namespace scarp
