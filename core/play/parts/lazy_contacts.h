#pragma once

#include "core/physics/terrain_physics.h"
#include "core/play/body.h"

namespace scarp {

/// Gives lazy bodies their contacts, in place of Box2D's broadphase: see BodyParts.
///
/// A lazy body has a contact only where a part touches something, and only a few dozen with any one thing.
/// So a step is linear in what is near the bodies.
class LazyContacts {
public:
    /// A moving body of more parts than this is lazy from the start.
    static constexpr int maxEagerParts = 4;

    /// Any other becomes lazy when Box2D would give it more contacts than this with what stays put.
    static constexpr int maxEagerContacts = 96;

    /// It becomes the world's contact filter. All three must outlive this.
    LazyContacts(b2World& world, const TerrainPhysics& terrain, Bodies& bodies);
    ~LazyContacts();
    LazyContacts(const LazyContacts&) = delete;
    LazyContacts& operator=(const LazyContacts&) = delete;

    /// Gives a new body its first fixtures.
    void admit(Body& body);

    /// Before each step of `seconds`. It leaves alone the contacts of bodies that both sleep.
    void update(std::span<Body* const> movers, float seconds);

    /// Gives fixtures to the parts in `area`, at least until update(), so that rays can meet them.
    void reveal(const Rectangle& area);

private:
    class PairFilter;

    b2World& world_;
    const TerrainPhysics& terrain_;
    Bodies& bodies_;
    std::unique_ptr<PairFilter> filter_;
};

} // namespace scarp
