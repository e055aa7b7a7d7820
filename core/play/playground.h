#pragma once

#include "core/play/machines/explosives.h"
#include "core/play/machines/joints.h"
#include "core/play/machines/platforms.h"
#include "core/play/machines/switches.h"
#include "core/play/particles.h"
#include "core/play/world.h"
#include "core/sim/legs.h"

namespace scarp {

/// A level in play: its objects are bodies, its machines run, its ground can be blasted, and what is cut
/// loose falls.
///
/// It is what a game's Box2DLevel is made of, call for call, so the editor plays as a game does.
///
/// The same calls in the same order give the same result, on the same build. Any of them but step() may be
/// made from an event handler.
class Playground {
public:
    /// Past these, the oldest goes.
    static constexpr std::size_t maxDebris = 100;
    static constexpr std::size_t maxToys = 1000;

    /// Only the ground and the walls, in a world as World takes it. `profile` must outlive this.
    Playground(Level level, b2World* games, FrameProfile* profile, std::optional<GroundDemand> demand = {});

    /// In a world of its own, with all of the four calls below made.
    explicit Playground(Level level, FrameProfile* profile = nullptr);
    Playground(const Playground&) = delete;
    Playground& operator=(const Playground&) = delete;

    void enableDebris() { makesDebris_ = true; }
    void enableUnburying() { unburies_ = true; }
    /// At the first spawn point, once the objects are there.
    void addCharacter();
    /// With their joints and machines.
    void addObjects();

    /// With the damage so far. Its objects are as they started out.
    [[nodiscard]] const Level& level() const { return level_; }

    /// Takes an edited copy of level(), with the same scale. Objects that differ start afresh. What falls is
    /// what has lost its hold since the ground was `held`, which is by default as it was before this call.
    void sync(Level level, const std::optional<ChunkGrid>& held = {});

    /// As World::keep(), at once.
    void keep(std::vector<PixelRect> areas);

    /// Digs a crater in the ground and in debris, scorches its rim, pushes bodies, sets off explosives and
    /// throws sparks, smoke and chips.
    void blast(Circle circle);

    /// The push alone.
    void push(Circle circle);

    /// The crater alone, with a few chips and sparks.
    void drill(Circle circle);

    /// A body that is not part of the level. Its id gets a number.
    Body& addToy(Object object);

    /// Puts the character, or a new one, with its middle at `at`. It returns there if it is lost.
    void spawn(Point at);
    void steer(const Controls& controls);

    /// Makes it Flatland: gravity is off, and the character is a disc that starts where `camera` is.
    void enterFlatland(const Object& camera);

    /// Moves the world on by World::stepSeconds, and then delivers the events.
    void step();

    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Particles& particles() const { return particles_; }
    [[nodiscard]] const std::optional<Character>& character() const { return character_; }

    /// The character's body, or null.
    [[nodiscard]] const Body* player() const;

    /// The ids of the level's objects that have left it or sunk.
    [[nodiscard]] const std::vector<std::string>& retired() const { return retired_; }

    [[nodiscard]] const Joints& joints() const { return joints_; }
    [[nodiscard]] const Switches& switches() const { return switches_; }
    [[nodiscard]] const std::vector<Explosion>& explosions() const { return explosions_; }

    /// Where the character has met a hazard or been lost, each time.
    [[nodiscard]] const std::vector<Point>& deaths() const { return deaths_; }

    /// The id of the one that the character returns to, or empty.
    [[nodiscard]] const std::string& checkpoint() const { return checkpoint_; }

    /// What has happened to the ground's fixtures since the last call.
    [[nodiscard]] PhysicsChanges takeChanges();

    [[nodiscard]] bool makesDebris() const { return makesDebris_; }

    /// Hears of each crater, with the pixels of its rim that are scorched.
    std::function<void(Circle circle, double scorch)> onCrater;

private:
    /// How a body was moving when it broke.
    struct Motion {
        Point center;
        Point velocity;
        float angularVelocity = 0; ///< radians a second
    };

    void syncGround();
    void syncObjects(const SharedList<Object>& before);
    void syncMachines(const Level& before);
    void addAuthored(const Compound& compound);
    /// Returns whether it has thrown up any dust.
    bool dig(Circle circle, double scorch, int dust, const Mask& shelter);
    bool throwDust(const Level& dug, Circle circle, int count);
    void shatterDebris(Circle circle, double scorch, const Mask& shelter);
    void push(Circle circle, const Mask& shelter);
    void addDebris(const Fragment& fragment, const std::string& layer, Pose from, const Motion& motion,
                   Serial parent = 0, Serial rootDebrisId = 0);
    void crumble(const Debris& debris, Pose corner);
    void crumbleStallingDebris();
    void keepFewerThan(Body::Role role, std::size_t most);
    void addPlayer();
    void drivePlayer();
    void admitToMachines(Body& body);
    void floatBodies();
    void noticeKinematicBodies();
    void react();
    void applySwitches();
    void touchWithPlayer();
    void explode(Serial serial);
    void splash(double x, double width, double speed);
    void shredUprooted(const Level& before);
    [[nodiscard]] Character::Surroundings surroundingsOf(const Body& player) const;
    void retireOrUnburyBodies();
    [[nodiscard]] bool unbury(Body& body);
    void unburyGuests();
    void retire(const Body& body);
    [[nodiscard]] bool isLost(const Body& body) const;

    Level level_;
    FrameProfile* profile_;
    World world_;
    Joints joints_{world_};
    Platforms platforms_;
    Switches switches_;
    std::map<std::string, bool> switched_; // their targets, as they were last applied
    Explosives explosives_;
    std::vector<Explosion> explosions_;
    std::set<Serial> ladders_;
    std::set<Serial> watchers_; // which have no dynamic body, and wait for a named one
    std::vector<Point> deaths_;
    std::string checkpoint_;
    Particles particles_;
    PhysicsChanges changes_;
    std::optional<Object> spawn_;
    std::optional<Character> character_;
    Legs legs_;
    Serial player_ = 0;
    std::vector<std::string> retired_;
    bool makesDebris_ = false;
    bool unburies_ = false;
    bool hasCharacter_ = false;
    bool hasObjects_ = false;
    int toys_ = 0;
    int steps_ = 0;
};

} // namespace scarp
