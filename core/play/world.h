#pragma once

#include "core/physics/ground_demand.h"
#include "core/physics/overflow_guard.h"
#include "core/physics/terrain_physics.h"
#include "core/physics/walls.h"
#include "core/play/parts/lazy_contacts.h"

#include <set>

namespace scarp {

/// A Box2D world with a level's ground and walls in it, the bodies that have been added, and their events.
/// It has no rules of its own.
class World {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// It then passes through the player, and through the others that do.
    static void joinPlayersGroup(const Body& body);

    /// With `games`, which must outlive it, it keeps to that world's gravity and listener, and has ground
    /// everywhere, or as `demand` says. The game's own bodies are its guests. No body is lazy there, since
    /// the game's queries would miss its parts.
    explicit World(b2World* games = nullptr, std::optional<GroundDemand> demand = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Brings ground, walls and gravity up to date. Once there are bodies, the scale has to stay as it is.
    ///
    /// A streamed level has ground only in `view`, and where the bodies can get in so many `steps`, so there
    /// it has to be called that often. Bodies for which the budget has no room, which are the furthest from
    /// the player, wait where they are. With no view at all, there is ground everywhere.
    PhysicsChanges sync(const Level& level, FrameProfile* profile = nullptr,
                        std::optional<PixelRect> view = PixelRect(), int steps = 1);

    /// Whether sync() has to come before every step.
    [[nodiscard]] bool isStreamed() const { return !terrain_.colliders().activeRegion().isOnEverything(); }

    /// Replaces the kept areas of a game's demand, if there is one.
    void keep(std::vector<PixelRect> areas);

    /// Gives `body` a serial and fixtures. `definition` places the parts' origin.
    Body& add(Body body, b2BodyDef definition, std::span<const RigidPart> parts);
    Body& add(Body::Role role, const Object& object, std::span<const RigidPart> parts);

    /// From the next sync() on there is no gravity, and what slides slows down as it would on a floor.
    void enterFlatland() { flat_ = true; }
    [[nodiscard]] bool isFlat() const { return flat_; }

    /// Nothing happens if it has already gone.
    void remove(Serial serial);

    /// Takes one step, and collects its contacts in events(), which the caller then delivers.
    void step();

    struct Impact {
        Serial serial = 0;
        double speed = 0; ///< pixels a second, before the solver stopped it
    };

    /// What hit explosives in the last step, or was hit by them.
    [[nodiscard]] const std::vector<Impact>& impacts() const { return impacts_; }

    /// Box2D makes contacts only with dynamic bodies. This adds a sensor's event to the step if two others
    /// overlap.
    void noteOverlap(const Body& a, const Body& b);

    /// Whether the last step left it with numbers that are not finite, and was taken back for it.
    [[nodiscard]] bool hasOverflowed(const b2Body* body) const { return overflow_.hasRecovered(body); }

    /// Lets rays of the Box2D world meet all bodies in `area`, until the next step: see BodyParts.
    void revealBodiesIn(const Rectangle& area);

    /// Null if it has gone.
    [[nodiscard]] Body* find(Serial serial);

    [[nodiscard]] const Body* find(Serial serial) const;

    /// Null unless it is a Body's.
    [[nodiscard]] const Body* find(b2Body& rigid) const;

    /// Whether it is a Body's, the ground's, the walls' or the backdrop.
    [[nodiscard]] bool owns(b2Body& rigid) const;

    /// The game's bodies that move. Linear in all bodies.
    [[nodiscard]] std::vector<b2Body*> movingGuests() const;

    /// Null unless the serial is a guest's, and that was still there at the last step.
    [[nodiscard]] b2Body* findGuest(Serial serial) const;

    /// What stays put for a joint to hold on to. It has no fixtures.
    [[nodiscard]] b2Body& backdrop();

    /// The body of one of the level's objects, or null.
    [[nodiscard]] Body* findAuthored(const std::string& id);

    /// Takes the body of one of the level's objects out of play and out of sight, or brings it back.
    void setPresent(const Body& body, bool present);

    /// The ids of the level's objects whose bodies have been removed, or are not present.
    [[nodiscard]] const std::set<std::string>& absent() const { return absent_; }

    /// For an object that starts afresh.
    void forgetAbsence(const std::string& id) { absent_.erase(id); }

    /// How many bodies have been removed so far.
    [[nodiscard]] std::int64_t removals() const { return lastSerial_ - std::ssize(bodies_); }

    /// The serial and id of what a fixture belongs to.
    [[nodiscard]] std::pair<Serial, std::string> identify(b2Fixture& fixture);
    [[nodiscard]] std::pair<Serial, std::string> identifyLayer(int solidLayer) const;
    [[nodiscard]] Serial lastSerial() const { return lastSerial_; }

    /// How many bodies wait for ground.
    [[nodiscard]] std::int64_t waiting() const;

    [[nodiscard]] const Bodies& bodies() const { return bodies_; }
    /// Those that are not static, from the oldest to the newest. A step costs next to nothing for the others.
    [[nodiscard]] const std::vector<Body*>& movers() const { return movers_; }
    [[nodiscard]] const TerrainPhysics& terrain() const { return terrain_; }
    [[nodiscard]] EventStream& events() { return events_; }
    [[nodiscard]] const EventStream& events() const { return events_; }
    [[nodiscard]] b2World& box2d() { return *world_; }

private:
    class Listener;

    [[nodiscard]] std::vector<Body*> moversByUrgency();
    void record(b2Contact& contact, double impulse);
    void forgetLostGuests();

    std::unique_ptr<b2World> own_; // null in a game's world
    b2World* world_;
    std::optional<GroundDemand> demand_;
    TerrainPhysics terrain_;
    WallPhysics walls_;
    Bodies bodies_;
    std::vector<Body*> movers_;
    std::map<std::string, Serial> authored_;
    std::set<std::string> absent_;
    std::optional<LazyContacts> lazyContacts_;
    b2Body* backdrop_ = nullptr;
    std::map<const b2Body*, Serial> guestSerials_; // of those that have touched something
    std::map<Serial, b2Body*> guests_;
    Serial lastGuest_ = firstGuestSerial;
    OverflowGuard overflow_;
    std::vector<Impact> impacts_;
    Serial lastSerial_ = 0;
    std::vector<std::string> solidLayers_; // their ids
    EventStream events_;
    bool flat_ = false;
    bool hasJoints_ = false;
};

} // namespace scarp
