#pragma once

// Keeps a game's own Box2D 2.4 world in step with a Terrain. Link scarp::box2d.

#include <scarp/terrain.h>

class b2Contact;
class b2Fixture;
class b2World;

namespace scarp {

/// The ground and the walls as static bodies. A position in the world is pixels / pixelsPerMeter(), with y
/// down.
///
/// The user data of these bodies and their fixtures is Scarp's: ask owns() before you read a fixture's.
///
/// To keep edits cheap, update() goes beyond what Box2D's manual allows. This is tested with Box2D 2.4.1
/// only. A game can observe the following:
/// - An edge that moves by less than about 0.1 m may keep its fixture, whose shape is overwritten. GetAABB()
///   then still gives the box of the edge that it was made for: call ComputeAABB() on the shape instead.
///   Collisions, QueryAABB() and RayCast() find the new edge.
/// - The contacts of such a fixture carry on. If a body no longer touches it, EndContact comes in the next
///   step, whereas for a fixture that is destroyed it comes during update().
/// - An edge's ghost vertices (m_vertex0 and m_vertex3) are overwritten when its neighbours change.
/// - update() looks for new pairs at once, among all the world's fixtures. So it may call your
///   b2ContactFilter, and contact lists may grow between steps.
/// - Polygons are filled in without b2PolygonShape::Set, and may be thinner than it allows. Copy such a shape
///   rather than passing its vertices to Set.
///
/// Do not move these bodies, disable them, or add or destroy fixtures on them.
class Box2DTerrain {
public:
    /// Makes all the fixtures. `world` must outlive this.
    Box2DTerrain(b2World& world, const Terrain& terrain);
    ~Box2DTerrain();
    Box2DTerrain(const Box2DTerrain&) = delete;
    Box2DTerrain& operator=(const Box2DTerrain&) = delete;

    /// Call it after edits. It replaces only the fixtures that changed, and wakes the bodies near them.
    /// During a step, as in a contact callback, it does nothing and returns false.
    bool update();

    /// Whether a fixture is of the ground or a wall.
    [[nodiscard]] bool owns(b2Fixture* fixture) const;

    /// None for a fixture that is not the ground's.
    [[nodiscard]] std::optional<Substance> substanceOf(b2Fixture* fixture) const;

    /// For one-way layers. In b2ContactListener::PreSolve, disable a contact for which this is true.
    [[nodiscard]] bool passesThrough(b2Contact* contact) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace scarp
