#include "core/api/box2d/demand.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/level/objects/references.h"
#include "core/play/playground.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>
#include <scarp/box2d.h>

namespace scarp {

static_assert(Box2DLevel::stepSeconds == World::stepSeconds);

/// A Playground in the game's world, and the terrain that its level has to stay the same as.
class Box2DLevel::State {
public:
    State(b2World& world, const Terrain& terrain, std::optional<GroundDemand> demand)
        : playground(TerrainAccess::stateOf(terrain).level(), &world, nullptr, std::move(demand)),
          slot_(TerrainAccess::stateOf(terrain).slot), seen_(slot_->snapshot) {
        playground.onCrater = [this](Circle circle, double scorch) { craters_.push_back({circle, scorch}); };
        playground.world().events().subscribe([this](const CollisionEvent& event) { note(event); });
    }

    /// Runs `act` on the terrain as it is now, and gives the terrain the result.
    void run(const auto& act) {
        if (playground.world().box2d().IsLocked()) {
            return;
        }
        const DefaultFloats floats;
        if (seen_ != slot_->snapshot) {
            seen_ = slot_->snapshot;
            playground.sync(seen_->level, seen_->held);
        }
        act();
        const bool hasLooked = playground.makesDebris() && seen_->held != seen_->ground.chunks();
        if (playground.level() == seen_->level && !hasLooked) {
            return;
        }
        if (std::optional<TerrainSnapshot> next =
                nextSnapshot(*seen_, playground.level(), std::exchange(craters_, {}))) {
            if (playground.makesDebris()) {
                next->held = next->ground.chunks();
            }
            slot_->snapshot = seen_ = std::make_shared<const TerrainSnapshot>(std::move(*next));
        }
    }

    void step() {
        events.clear();
        serials_.clear();
        lastParties_ = std::exchange(parties_, {});
        const std::size_t earlier = playground.explosions().size();
        playground.step();

        // Only now is it known which bodies are left.
        for (std::size_t i = 0; i < events.size(); ++i) {
            events[i].a.body = rigidOf(serials_[i].first);
            events[i].b.body = rigidOf(serials_[i].second);
        }
        explosions.clear();
        for (const Explosion& explosion : std::span(playground.explosions()).subspan(earlier)) {
            explosions.push_back(objectNamed(explosion.id));
        }
    }

    [[nodiscard]] const Body* bodyOf(int object) {
        const SharedList<Object>& objects = playground.level().objects;
        return holds(objects, object) ? playground.world().findAuthored(objects[object].id) : nullptr;
    }

    [[nodiscard]] const TerrainFacts& facts() const { return *seen_->facts; }

    Playground playground;
    std::vector<Event> events;
    std::vector<int> explosions;

private:
    [[nodiscard]] int objectNamed(const std::string& id) const {
        const std::optional<std::size_t> index = indexOfObject(playground.level(), id);
        return index ? static_cast<int>(*index) : -1;
    }

    [[nodiscard]] int layerNamed(const std::string& id) const {
        const std::vector<Layer>& layers = playground.level().layers;
        const auto found = std::ranges::find(layers, id, &Layer::id);
        return found != layers.end() ? static_cast<int>(found - layers.begin()) : -1;
    }

    [[nodiscard]] b2Body* rigidOf(Serial serial) const {
        const Body* body = playground.world().find(serial);
        return body != nullptr ? body->rigid.body : playground.world().findGuest(serial);
    }

    [[nodiscard]] Party describe(Serial serial, const std::string& id) const {
        using Kind = Party::Kind;
        if (const auto known = lastParties_.find(serial); known != lastParties_.end()) {
            return known->second;
        }
        if (isLayerOrBorder(serial)) {
            return serial == borderSerial ? Party{Kind::Wall}
                                          : Party{Kind::Ground, nullptr, -1, layerNamed(id)};
        }
        const Body* body = playground.world().find(serial);
        if (serial >= firstGuestSerial || (body != nullptr && body->role == Body::Role::Player)) {
            return {serial >= firstGuestSerial ? Kind::Yours : Kind::Character};
        }
        const int object = objectNamed(id);
        return object >= 0 ? Party{Kind::Object, nullptr, object}
                           : Party{Kind::Debris, nullptr, -1, layerNamed(id)};
    }

    void note(const CollisionEvent& event) {
        static_assert(static_cast<Event::Type>(EventType::Exit) == Event::Type::Exit);
        const Party a = parties_[event.serialA] = describe(event.serialA, event.a);
        const Party b = parties_[event.serialB] = describe(event.serialB, event.b);
        events.push_back({static_cast<Event::Type>(event.type), a, b, toPublic(event.point),
                          toPublic(event.normal), event.impulse, event.sensor});
        serials_.emplace_back(event.serialA, event.serialB);
    }

    std::shared_ptr<SnapshotSlot> slot_;
    SnapshotPtr seen_; // whose level the playground had when it was last left alone
    std::vector<DugCrater> craters_;
    std::vector<std::pair<Serial, Serial>> serials_; // of the events
    std::map<Serial, Party> parties_;                // of those, with no bodies
    std::map<Serial, Party> lastParties_; // in the step before, for the exits of bodies that have gone
};

namespace {

bool isBlast(Vec2 center, double radius) {
    return isSane(center) && isWithin(radius, 0.01, 4096);
}

double clampedBlend(double blend) {
    return isWithin(blend, 0, 1) ? blend : 1;
}

Box2DLevel::Place placeFrom(Pose pose) {
    return {toPublic(pose.at), pose.angle};
}

} // namespace

Box2DLevel::Box2DLevel(b2World& world, Terrain& terrain) {
    const DefaultFloats floats;
    state_ = std::make_unique<State>(world, terrain, std::nullopt);
}

Box2DLevel::Box2DLevel(b2World& world, Terrain& terrain, const Streaming& streaming) {
    const DefaultFloats floats;
    GroundDemand demand = fromPublic(streaming);
    demand.steps = 1;
    demand.margin = std::max<double>(demand.margin, feelerPixels);
    state_ = std::make_unique<State>(world, terrain, std::move(demand));
}

Box2DLevel::~Box2DLevel() = default;

void Box2DLevel::keep(const std::vector<Area>& areas) {
    state_->run([&] { state_->playground.keep(fromPublic(areas)); });
}

void Box2DLevel::addObjects() {
    state_->run([&] { state_->playground.addObjects(); });
}

void Box2DLevel::enableDebris() {
    state_->playground.enableDebris();
}

void Box2DLevel::enableUnburying() {
    state_->playground.enableUnburying();
}

void Box2DLevel::addCharacter() {
    state_->run([&] { state_->playground.addCharacter(); });
}

void Box2DLevel::spawnCharacter(Vec2 center) {
    if (isSane(center)) {
        state_->run([&] { state_->playground.spawn(fromPublic(center)); });
    }
}

void Box2DLevel::steer(Vec2 move, bool jump) {
    if (isSane(move)) {
        state_->playground.steer({{std::clamp(move.x, -1.0, 1.0), std::clamp(move.y, -1.0, 1.0)}, jump});
    }
}

void Box2DLevel::blast(Vec2 center, double radius) {
    if (isBlast(center, radius)) {
        state_->run([&] { state_->playground.blast({fromPublic(center), radius}); });
    }
}

void Box2DLevel::push(Vec2 center, double radius) {
    if (isBlast(center, radius)) {
        state_->run([&] { state_->playground.push({fromPublic(center), radius}); });
    }
}

void Box2DLevel::step() {
    state_->run([&] { state_->step(); });
}

const std::vector<Box2DLevel::Event>& Box2DLevel::events() const {
    return state_->events;
}

const std::vector<int>& Box2DLevel::explosions() const {
    return state_->explosions;
}

b2Body* Box2DLevel::bodyOf(int object) const {
    const Body* body = state_->bodyOf(object);
    return body != nullptr ? body->rigid.body : nullptr;
}

std::optional<Box2DLevel::Place> Box2DLevel::placeOf(int object, double blend) const {
    const Body* body = state_->bodyOf(object);
    if (body == nullptr || !body->rigid.body->IsEnabled()) {
        return std::nullopt;
    }
    return placeFrom(body->originPose(clampedBlend(blend)));
}

void Box2DLevel::removeObject(int object) {
    state_->run([&] {
        if (const Body* body = state_->bodyOf(object)) {
            state_->playground.world().remove(body->serial);
        }
    });
}

bool Box2DLevel::isSwitchedOn(int object) const {
    const Body* body = state_->bodyOf(object);
    return body != nullptr && std::ranges::count(state_->playground.switches().onesOn(), body->serial) > 0;
}

std::optional<std::pair<Vec2, Vec2>> Box2DLevel::anchorsOf(int joint, double blend) const {
    const std::vector<JointInfo>& joints = state_->facts().joints;
    if (!holds(joints, joint)) {
        return std::nullopt;
    }
    const std::optional<JointState> state =
        state_->playground.joints().stateOf(joints[joint].id, clampedBlend(blend));
    return state ? std::optional(std::pair(toPublic(state->onA), toPublic(state->onB))) : std::nullopt;
}

std::vector<Box2DLevel::Piece> Box2DLevel::debris(double blend) const {
    std::vector<Piece> pieces;
    for (const Body* body : state_->playground.world().movers()) {
        if (body->debris) {
            const Image& art = *body->debris->art;
            pieces.push_back({body->serial,
                              body->rigid.body,
                              {&art.pixels.front().r, art.width, art.height},
                              placeFrom(body->originPose(clampedBlend(blend)))});
        }
    }
    return pieces;
}

void Box2DLevel::removeDebris(std::int64_t id) {
    state_->run([&] {
        if (const Body* body = state_->playground.world().find(id); body != nullptr && body->debris) {
            state_->playground.world().remove(id);
        }
    });
}

std::optional<Box2DLevel::Player> Box2DLevel::character(double blend) const {
    const Body* body = state_->playground.player();
    if (body == nullptr) {
        return std::nullopt;
    }
    const Character& character = *state_->playground.character();
    return Player{body->rigid.body,           toPublic(body->originPose(clampedBlend(blend)).at),
                  toPublic(character.size()), character.isGrounded(),
                  character.isClimbing(),     character.facing()};
}

std::vector<Box2DLevel::Dust> Box2DLevel::dust() const {
    static_assert(static_cast<Dust::Kind>(Particle::Kind::Smoke) == Dust::Kind::Smoke);
    std::vector<Dust> all;
    for (const Particle& particle : state_->playground.particles().all()) {
        all.push_back({toPublic(particle.at), particle.size, toPublic(particle.color), particle.seconds,
                       particle.isPuff(), static_cast<Dust::Kind>(particle.kind), toPublic(particle.velocity),
                       particle.age()});
    }
    return all;
}

std::optional<double> Box2DLevel::waterSurfaceAt(double x) const {
    const Playground& playground = state_->playground;
    if (!playground.level().settings.waterLine || !isSane(x)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    return scarp::waterSurfaceAt(playground.level().settings, x, playground.steps() * stepSeconds,
                                 playground.particles().ripples());
}

bool Box2DLevel::owns(b2Fixture* fixture) const {
    return state_->playground.world().owns(*fixture->GetBody());
}

std::optional<Substance> Box2DLevel::substanceOf(b2Fixture* fixture) const {
    const TerrainPhysics& ground = state_->playground.world().terrain();
    const std::optional<Surface> surface = ground.surfaceOf(*fixture);
    return surface ? std::optional(Substance{ground.layerIndexOf(*surface), materialIdOf(*surface)})
                   : std::nullopt;
}

} // namespace scarp
