#pragma once

// A Terrain in a game's own Box2D 2.4 world: only its ground, with Box2DTerrain, or all that the editor
// plays, with Box2DLevel. Use one or the other. Link scarp::box2d.

#include <scarp/terrain.h>

class b2Body;
class b2Contact;
class b2Fixture;
class b2World;

namespace scarp {

/// Asks for fixtures only where the world's dynamic bodies can get before the next update: within their own
/// size, and 4.5 m for each step. Box2D moves a body by at most 2 m in one, and as much again if it is
/// struck. So a vast level costs what is near its bodies, and an edit elsewhere costs no fixtures.
///
/// Box2D's own queries and ray casts then find only that ground. Those of the Terrain find all of it. At the
/// rim of it, out of all bodies' reach, an edge's ghost vertices mean nothing.
struct Streaming {
    int stepsPerUpdate = 1; ///< the most steps between two calls of update(); less than 1 counts as 1
    double margin = 0;      ///< more pixels round each body, such as for its ray casts; none unless above 0
};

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
/// Do not move, enable, disable or destroy these bodies, or add or destroy fixtures on them. So do not call
/// b2World::ShiftOrigin() either.
class Box2DTerrain {
public:
    /// Makes all the fixtures. In a callback it makes none, and `world` must then last until an update() has.
    /// Otherwise the world, the terrain and this may be destroyed in any order.
    Box2DTerrain(b2World& world, const Terrain& terrain);

    /// Makes only the fixtures that bodies can reach. Call update() before you step, once you have made,
    /// placed or enabled your bodies. It is then linear in the world's bodies, and in the dynamic ones'
    /// fixtures.
    Box2DTerrain(b2World& world, const Terrain& terrain, const Streaming& streaming);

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

    /// With Streaming: from the next update() on, these areas have fixtures too, in place of any earlier
    /// ones.
    void keep(const std::vector<Area>& areas);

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

/// A level in play, as with F5 in the editor, which runs this same code. It starts as the ground and the
/// walls, and each of the rest is one call. Positions are pixels, and the world's are as for Box2DTerrain.
///
/// Bodies of your own are welcome: they land on all this, work switches, are pushed by blasts, are unburied,
/// and have events. Your gravity, contact filter and listener stay as you set them.
///
/// - The world and the terrain must outlive this, and the terrain must not be moved from.
/// - Make no call here, and do not edit the terrain, from a Box2D callback. Read events() after the step
///   instead.
/// - You may push Scarp's bodies, and join yours to them. Do not destroy them, or change their user data,
///   type or fixtures. A pointer to one lasts until the next call here that is not const.
/// - Edits of the terrain reach the world at the next such call. Its own changes are edits of the terrain.
/// - Assigning to the terrain rolls back the ground, and no body. Remove the debris that has come loose
///   since, or start afresh with a new Box2DLevel.
/// - Past 100 pieces of debris the oldest goes, and so does any of Scarp's bodies that leaves the level or
///   drowns.
/// - After std::bad_alloc it may only be destroyed.
class Box2DLevel {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// One of the two things in an event.
    struct Party {
        enum class Kind : std::uint8_t { Object, Debris, Character, Ground, Wall, Yours };

        Kind kind = Kind::Wall;
        b2Body* body = nullptr; ///< null for the ground and the walls, and for a body that has gone
        int object = -1;        ///< a place in objects()
        int layer = -1;         ///< of the ground, or that a piece of debris came from
    };

    /// However many fixtures touch, a pair has one event in a step. So what crosses a seam neither exits nor
    /// enters.
    struct Event {
        enum class Type : std::uint8_t { Enter, Stay, Exit };

        Type type = Type::Enter;
        Party a;
        Party b;
        Vec2 point;         ///< for an exit, where they last touched
        Vec2 normal;        ///< from a to b; zero for a sensor
        double impulse = 0; ///< N·s along the normal, in this step
        bool sensor = false;
    };

    struct Place {
        Vec2 at;
        double angle = 0; ///< degrees, clockwise on the screen
    };

    /// To draw it, put the top left corner of its art at its place, and turn it about that.
    struct Piece {
        std::int64_t id = 0; ///< above all earlier ones, so keep a texture by it
        b2Body* body = nullptr;
        RgbaView art; ///< it lasts as long as the body
        Place place;
    };

    struct Player {
        b2Body* body = nullptr;
        Vec2 center;
        Vec2 size;
        bool grounded = false;
        bool climbing = false;
        double facing = 1; ///< -1 or 1
    };

    /// What a blast or a splash throws. It is only for the eye.
    struct Dust {
        enum class Kind : std::uint8_t { Chip, Drop, Spark, Fire, Smoke };

        Vec2 at;
        double size = 0; ///< pixels across
        std::uint32_t color = 0;
        double secondsLeft = 0;
        bool flash = false; ///< a disc of fire or smoke, which does not fall
        Kind kind = Kind::Chip;
        Vec2 velocity = {}; ///< pixels a second
        double age = 0;     ///< from 0 when it is new to 1
    };

    /// Makes fixtures for all of the ground.
    Box2DLevel(b2World& world, Terrain& terrain);
    /// Each step() first makes those that bodies can reach in it, yours too. `stepsPerUpdate` plays no part.
    Box2DLevel(b2World& world, Terrain& terrain, const Streaming& streaming);
    ~Box2DLevel(); ///< destroys all that it has made
    Box2DLevel(const Box2DLevel&) = delete;
    Box2DLevel& operator=(const Box2DLevel&) = delete;

    /// With Streaming: these areas have fixtures too, in place of any earlier ones.
    void keep(const std::vector<Area>& areas);

    /// The level's objects, joints and moving platforms, with its switches, explosives and water.
    void addObjects();

    /// From now on, ground that is cut loose falls as bodies, which blasts can break again.
    void enableDebris();

    /// From now on, a body that is found inside the ground is lifted out. Not bullets of yours, or jointed
    /// bodies.
    void enableUnburying();

    /// The editor's character, at the first spawn point that addObjects() makes, or has made. It climbs
    /// ladders, dies on hazards, and comes back to its checkpoint.
    void addCharacter();
    /// The same with its middle here, in place of any other.
    void spawnCharacter(Vec2 center);
    /// `move` runs from -1 to 1 each way, and down drops through a platform. Both hold until the next call.
    void steer(Vec2 move, bool jump);

    /// A scorched crater in ground and debris, a push, and the fuses of explosives. Up to a radius of 4,096.
    void blast(Vec2 center, double radius);
    /// The push alone, of all bodies within twice the radius that have no shelter.
    void push(Vec2 center, double radius);

    /// Call it in place of b2World::Step, 60 times for each second. Linear in the bodies and contacts.
    void step();

    [[nodiscard]] const std::vector<Event>& events() const;   ///< of the last step
    [[nodiscard]] const std::vector<int>& explosions() const; ///< the objects that blew up in it

    // `blend` goes from 0 for before the last step to 1 for after it, to draw between steps.

    /// Its origin is its centre of mass. Null for an object that has none, or none any more.
    [[nodiscard]] b2Body* bodyOf(int object) const;
    /// Of its centre. None if it has no body, or if a switch has taken it away.
    [[nodiscard]] std::optional<Place> placeOf(int object, double blend = 1) const;
    /// Such as a pickup that has been taken.
    void removeObject(int object);
    [[nodiscard]] bool isSwitchedOn(int object) const;
    /// Its anchors on `a` and on what holds it. None once it has let go.
    [[nodiscard]] std::optional<std::pair<Vec2, Vec2>> anchorsOf(int joint, double blend = 1) const;

    [[nodiscard]] std::vector<Piece> debris(double blend = 1) const;
    void removeDebris(std::int64_t id);
    [[nodiscard]] std::optional<Player> character(double blend = 1) const; ///< none while it is dead
    [[nodiscard]] std::vector<Dust> dust() const;
    /// Terrain::waterSurfaceAt() at the time of the last step, with the ripples of splashes.
    [[nodiscard]] std::optional<double> waterSurfaceAt(double x) const;

    /// Whether a fixture is Scarp's, and so is its user data.
    [[nodiscard]] bool owns(b2Fixture* fixture) const;
    /// None for a fixture that is not the ground's.
    [[nodiscard]] std::optional<Substance> substanceOf(b2Fixture* fixture) const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace scarp
