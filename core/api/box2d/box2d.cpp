#include "core/api/box2d/abandoned_bodies.h"
#include "core/api/box2d/callback_check.h"
#include "core/api/box2d/demand.h"
#include "core/api/box2d/world_watch.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/physics/terrain_physics.h"
#include "core/physics/walls.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>
#include <scarp/box2d.h>

namespace scarp {

/// Any call of Box2D's here may run the game's callbacks, and those may do anything to the terrain and to the
/// Box2DTerrain, even destroy them.
class Box2DTerrain::State {
public:
    // How many fixtures a game can afford is its own business.
    State(b2World& world, std::shared_ptr<const SnapshotSlot> terrain, std::optional<GroundDemand> demand)
        : world_(world), terrain_(std::move(terrain)), demand_(std::move(demand)),
          ground_(world, INT64_MAX, streaming::Rule::Game), walls_(world) {}
    ~State() { leaveWorld(); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    bool update() {
        if (isUpdating_ || isClosed_ || watch_.isWorldGone() || isInCallback()) {
            return false;
        }
        const UpdateScope scope(isUpdating_);
        if (watch_.body() == nullptr) {
            watch_.start(world_);
            destroyAbandonedBodies(world_);
        }
        for (int round = 0; !isClosed_; ++round) {
            std::vector<PixelRect> areas = areasWanted();
            if (synced_ == terrain_->snapshot && areas == syncedAreas_) {
                return true;
            }
            if (round == maxRounds) {
                break;
            }
            syncedAreas_ = std::move(areas);
            sync(terrain_->snapshot);
        }
        return false;
    }

    /// An update that is under way keeps this object, and the bodies go when it lets go.
    void close() {
        isClosed_ = true;
        if (!isUpdating_) {
            leaveWorld();
        }
    }

    void keep(std::vector<PixelRect> areas) {
        if (demand_) {
            demand_->kept = std::move(areas);
        }
    }

    [[nodiscard]] const TerrainPhysics& ground() const { return ground_; }

    [[nodiscard]] bool owns(b2Fixture& fixture) const {
        const b2Body* body = fixture.GetBody();
        return ground_.surfaceOf(fixture) || body == walls_.body() || body == watch_.body();
    }

private:
    /// Callbacks could go on editing, and moving bodies, for ever.
    static constexpr int maxRounds = 16;

    struct UpdateScope {
        bool& isUpdating;

        explicit UpdateScope(bool& flag) : isUpdating(flag) { isUpdating = true; }
        ~UpdateScope() { isUpdating = false; }
    };

    [[nodiscard]] bool isInCallback() { return world_.IsLocked() || callbacks_.isInUnlockedCallback(); }

    [[nodiscard]] std::vector<PixelRect> areasWanted() const {
        if (!demand_) {
            return {};
        }
        const DefaultFloats floats;
        return demand_->areasIn(world_, {terrain_->snapshot->level.settings.pixelsPerMeter});
    }

    /// `snapshot` is a copy, since a callback may replace the terrain's.
    void sync(SnapshotPtr snapshot) {
        const DefaultFloats floats;
        if (!synced_) {
            ground_.invalidate();
        }
        synced_ = nullptr;
        ground_.sync(snapshot->level, nullptr, demand_ ? streaming::Areas(syncedAreas_) : std::nullopt);
        walls_.sync(snapshot->level);
        synced_ = std::move(snapshot);
    }

    void leaveWorld() {
        if (watch_.body() != nullptr) {
            const bool mayDestroy = !isInCallback();
            const auto remove = [&](b2Body* body) {
                if (body != nullptr && mayDestroy) {
                    world_.DestroyBody(body);
                } else if (body != nullptr) {
                    abandonBody(*body);
                }
            };
            remove(walls_.body());
            std::ranges::for_each(ground_.bodies(), remove);
            remove(watch_.body());
        }
        walls_.release();
        ground_.release();
        watch_.release();
    }

    b2World& world_;
    std::shared_ptr<const SnapshotSlot> terrain_;
    std::optional<GroundDemand> demand_; // none unless it streams
    CallbackCheck callbacks_;
    WorldWatch watch_; // has a body whenever the others have any
    TerrainPhysics ground_;
    WallPhysics walls_;
    SnapshotPtr synced_; // null before the first sync(), and after one that has thrown
    std::vector<PixelRect> syncedAreas_;
    bool isUpdating_ = false;
    bool isClosed_ = false;
};

Box2DTerrain::Box2DTerrain(b2World& world, const Terrain& terrain)
    : state_(std::make_shared<State>(world, TerrainAccess::stateOf(terrain).slot, std::nullopt)) {
    update();
}

Box2DTerrain::Box2DTerrain(b2World& world, const Terrain& terrain, const Streaming& streaming)
    : state_(std::make_shared<State>(world, TerrainAccess::stateOf(terrain).slot, fromPublic(streaming))) {
    update();
}

Box2DTerrain::~Box2DTerrain() {
    state_->close();
}

bool Box2DTerrain::update() {
    const std::shared_ptr<State> state = state_; // a callback may destroy this object
    return state->update();
}

void Box2DTerrain::keep(const std::vector<Area>& areas) {
    state_->keep(fromPublic(areas));
}

bool Box2DTerrain::owns(b2Fixture* fixture) const {
    return state_->owns(*fixture);
}

std::optional<Substance> Box2DTerrain::substanceOf(b2Fixture* fixture) const {
    const std::optional<Surface> surface = state_->ground().surfaceOf(*fixture);
    if (!surface) {
        return std::nullopt;
    }
    return Substance{state_->ground().layerIndexOf(*surface), materialIdOf(*surface)};
}

bool Box2DTerrain::passesThrough(b2Contact* contact) const {
    return state_->ground().passesThrough(*contact);
}

} // namespace scarp
