#include "core/api/core/state.h"
#include "core/physics/terrain_physics.h"
#include "core/physics/walls.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>
#include <scarp/box2d.h>

namespace scarp {

struct Box2DTerrain::State {
    // How many fixtures a game can afford is its own business.
    State(b2World& into, std::shared_ptr<const Terrain::State> from)
        : world(into), terrain(std::move(from)), ground(into, INT64_MAX), walls(into) {}

    b2World& world;
    std::shared_ptr<const Terrain::State> terrain;
    TerrainPhysics ground;
    WallPhysics walls;
    Level level; // that the fixtures are of
};

Box2DTerrain::Box2DTerrain(b2World& world, const Terrain& terrain)
    : state_(std::make_unique<State>(world, terrain.state_)) {
    update();
}

Box2DTerrain::~Box2DTerrain() = default;

bool Box2DTerrain::update() {
    if (state_->world.IsLocked()) {
        return false;
    }
    state_->level = state_->terrain->level;
    state_->ground.sync(state_->level);
    state_->walls.sync(state_->level);
    return true;
}

bool Box2DTerrain::owns(b2Fixture* fixture) const {
    return state_->ground.surfaceOf(*fixture) || fixture->GetBody() == state_->walls.body();
}

std::optional<Substance> Box2DTerrain::substanceOf(b2Fixture* fixture) const {
    const std::optional<Surface> surface = state_->ground.surfaceOf(*fixture);
    return surface ? std::optional(substanceFrom(state_->level, *surface)) : std::nullopt;
}

bool Box2DTerrain::passesThrough(b2Contact* contact) const {
    return state_->ground.passesThrough(*contact);
}

} // namespace scarp
