#pragma once

#include "core/base/tasks/profile.h"
#include "core/colliders/collider_cache.h"
#include "core/physics/scale.h"

class b2Body;
class b2Contact;
class b2Fixture;
class b2World;

namespace scarp {

/// What one TerrainPhysics::sync() did.
struct PhysicsChanges {
    bool cleared = false;  ///< all earlier fixtures are gone
    bool streamed = false; ///< as in ColliderChanges
    std::vector<ChunkCoord> rebuilt;
    std::int64_t fixturesMade = 0;
    std::int64_t fixturesDestroyed = 0;
    std::int64_t fixturesReshaped = 0; ///< edges that moved so little that they kept their fixtures
};

/// Keeps static bodies in a Box2D world in step with a level's ground.
///
/// The world is the caller's and must outlive this. Outlines become one-sided edges, and the other kinds
/// polygons. Each fixture's user data is its Surface, and each body's is this object.
class TerrainPhysics {
public:
    /// Ground that would take more than `maxFixtures` gets none, and colliders() has a refusal.
    explicit TerrainPhysics(b2World& world, std::int64_t maxFixtures = limits::fixtures,
                            streaming::Rule rule = streaming::Rule::Editor)
        : world_(world), colliders_(maxFixtures, rule) {}
    ~TerrainPhysics();
    TerrainPhysics(const TerrainPhysics&) = delete;
    TerrainPhysics& operator=(const TerrainPhysics&) = delete;

    /// Brings the world up to date with `level`, broadphase pairs included, and wakes the bodies that the
    /// change touches. Only fixtures whose shape changed are altered, so contacts elsewhere are undisturbed.
    /// Geometry may be computed on other threads; Box2D is only called on this one. Not during a step.
    PhysicsChanges sync(const Level& level, FrameProfile* profile = nullptr, streaming::Areas areas = {});

    /// Makes the next sync() replace every fixture. It must follow a sync() that has thrown.
    void invalidate() { colliders_ = ColliderCache(colliders_.maxShapes(), colliders_.rule()); }

    [[nodiscard]] std::span<b2Body* const> bodies() const { return bodies_; }

    /// Forgets the bodies, and no longer needs the world. There must be no sync() after it.
    void release() { bodies_.clear(); }

    // These five also answer in the callbacks that sync() sets off, for fixtures that it is destroying.

    /// What one of the ground's fixtures is made of; none for any other fixture.
    [[nodiscard]] std::optional<Surface> surfaceOf(b2Fixture& fixture) const;

    /// Where that surface's layer is in the level's list.
    [[nodiscard]] int layerIndexOf(Surface surface) const { return layers_[partOf(surface)].index; }

    /// The same among the solid layers.
    [[nodiscard]] int solidLayerOf(Surface surface) const { return layers_[partOf(surface)].solidIndex; }

    /// Whether a fixture is of one-way ground.
    [[nodiscard]] bool isOneWay(b2Fixture& fixture) const;

    /// Whether a contact is with one-way ground that the body is not standing or landing on. A contact
    /// listener's PreSolve should then disable it.
    [[nodiscard]] bool passesThrough(b2Contact& contact) const;

    [[nodiscard]] const ColliderCache& colliders() const { return colliders_; }
    [[nodiscard]] Scale scale() const { return scale_; }

    /// A chunk's fixtures, in the order of its colliders.
    [[nodiscard]] std::span<b2Fixture* const> fixturesOf(ChunkCoord chunk) const {
        return fixtures_.at(chunk);
    }

private:
    /// The body that a chunk's fixtures hang on, with its position in pixels.
    struct Anchor {
        b2Body* body = nullptr;
        Pixel origin;
    };

    struct SolidLayer {
        int index = 0;
        int solidIndex = 0;
        bool oneWay = false;
    };

    void readLayers(const Level& level);
    void destroyBodies();
    void dropEmptyAnchor(ChunkCoord chunk);
    void clear(const Level& level);
    b2Body* makeBody(b2Vec2 position);
    Anchor anchorOf(ChunkCoord chunk);
    void keepOrDestroyFixtures(const ColliderChanges::Rebuilt& chunk, PhysicsChanges& changes);
    void reuseFixtures(std::vector<b2Fixture*>& spare, ChunkCoord chunk, PhysicsChanges& changes);
    void createFixtures(ChunkCoord chunk, const Level& level, PhysicsChanges& changes);

    b2World& world_;
    ColliderCache colliders_;
    Scale scale_;
    std::shared_ptr<const std::vector<Material>> materials_;
    std::vector<SolidLayer> layers_; // that the fixtures are of, by part of the ground
    int chunksPerBody_ = 1;          // along a side
    std::vector<b2Body*> bodies_;
    ChunkTable<b2Body*> bodyAt_; // by chunk / chunksPerBody_
    ChunkTable<std::vector<b2Fixture*>> fixtures_;
};

} // namespace scarp
