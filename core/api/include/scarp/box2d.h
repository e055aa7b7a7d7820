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
/// From inside a Box2D callback you may edit, copy, assign, swap or destroy the Terrain, and call anything
/// here, even the destructor. Box2D's own rules still hold: a callback must not throw, or create or destroy
/// bodies and fixtures. update() and the destructor make callbacks too, with the world unlocked; those of
/// update() run in the default floating-point mode.
///
/// Box2D locks its world for only some callbacks. Scarp finds the others, such as those of QueryAABB(),
/// RayCast() and DestroyBody(), by looking for Box2D on the call stack. So those of any world count. It
/// cannot see past code without unwind tables, or find a Box2D that link-time optimisation has inlined into
/// your game: there, keep update() and the destructor out of such callbacks.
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
/// One more body is disabled, and has one edge of no length. It tells Scarp when the world is destroyed.
///
/// Do not move, enable, disable or destroy these bodies, or add or destroy fixtures on them.
class Box2DTerrain {
public:
    /// Makes all the fixtures. In a callback it makes none, and `world` must then last until an update() has.
    /// Otherwise the world, the terrain and this may be destroyed in any order.
    Box2DTerrain(b2World& world, const Terrain& terrain);

    /// Destroys the bodies; owns() and substanceOf() still answer in the callbacks that this sets off.
    /// In a callback of update(), they are destroyed before that returns. In any other they cannot be: they
    /// stay, with no user data and with filter bits of 0, until the world goes or gets a new Box2DTerrain.
    ~Box2DTerrain();
    Box2DTerrain(const Box2DTerrain&) = delete;
    Box2DTerrain& operator=(const Box2DTerrain&) = delete;

    /// Call it after edits. It replaces only the fixtures that changed, and wakes the bodies near them.
    /// Edits that are made in the callbacks that it sets off are applied too, in up to 16 rounds.
    ///
    /// It returns whether the world now has the terrain's ground. In a callback, or once the world is gone,
    /// it does nothing and returns false. After std::bad_alloc some fixtures may be stale or missing, and the
    /// next call makes them all anew. Box2D itself does not survive a lack of memory.
    bool update();

    /// Whether a fixture is on one of these bodies.
    [[nodiscard]] bool owns(b2Fixture* fixture) const;

    /// None for a fixture that is not the ground's. If another level has been assigned to the terrain, the
    /// old one's fixtures have the old one's numbers until update() has destroyed them.
    [[nodiscard]] std::optional<Substance> substanceOf(b2Fixture* fixture) const;

    /// For one-way layers. In b2ContactListener::PreSolve, disable a contact for which this is true.
    [[nodiscard]] bool passesThrough(b2Contact* contact) const;

private:
    class State;
    std::shared_ptr<State> state_;
};

} // namespace scarp
