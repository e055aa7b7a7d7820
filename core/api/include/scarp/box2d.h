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
