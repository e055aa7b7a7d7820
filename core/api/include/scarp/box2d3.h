#pragma once

// A Terrain in a game's own Box2D 3.1 world. Link scarp::box2d3 and your Box2D: its one source is compiled
// with your game, so it suits whichever build of Box2D you have.

#include <box2d/box2d.h>
#include <scarp/terrain.h>

namespace scarp {

/// The ground and the walls, and on request the objects and debris. A position in the world is pixels /
/// pixelsPerMeter(), with y down. The user data of its bodies and shapes is Scarp's.
///
/// The terrain must outlive this, and the world may go first, after which the calls do nothing. Assigning to
/// the terrain rolls back the ground, and no body. Only preSolve() and the const calls may be made during a
/// step. It makes no joints, and runs no behaviours: Terrain::joints() and objects() describe them.
class Box2D3Level {
public:
    static constexpr std::size_t maxDebris = 100; ///< past this, the oldest goes

    /// To draw it, put the top left corner of its art at its body's origin, and turn it as that is turned.
    struct Piece {
        std::int64_t id = 0; ///< above all earlier ones, so keep a texture by it
        b2BodyId body = {};
        LoosePiece ground;
    };

    Box2D3Level(b2WorldId world, Terrain& terrain);
    ~Box2D3Level(); ///< destroys all that it has made
    Box2D3Level(const Box2D3Level&) = delete;
    Box2D3Level& operator=(const Box2D3Level&) = delete;

    /// Call it after edits, and now and then to remove debris that has left the level. It replaces the body
    /// of each chunk whose shapes have changed, and wakes what is near. It leaves the terrain's
    /// takeChangedChunks() alone.
    void update();

    /// From now on, update() takes the terrain's loose pieces and gives them bodies.
    void enableDebris() { makesDebris_ = true; }

    /// A scorched crater in ground and debris, an update(), and a push of the bodies within twice the radius.
    void blast(Vec2 center, double radius);

    /// A body for each object that has one, with its origin at the object's centre.
    void addObjects();

    /// Before a step of `step` seconds that ends at `seconds`: sends the kinematic objects along their paths.
    void driveObjects(double seconds, float step);

    /// For one-way ground: b2World_SetPreSolveCallback(world, Box2D3Level::preSolve, &level), or call it from
    /// yours.
    static bool preSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* level);

    [[nodiscard]] b2BodyId bodyOf(int object) const; ///< null if it has none
    [[nodiscard]] const std::vector<Piece>& debris() const { return debris_; }
    void removeDebris(std::int64_t id);

    /// None for a shape that is not the ground's.
    [[nodiscard]] std::optional<Substance> substanceOf(b2ShapeId shape) const;

private:
    [[nodiscard]] b2Vec2 toMeters(Vec2 pixels) const;
    [[nodiscard]] Vec2 toPixels(b2Vec2 meters) const;
    [[nodiscard]] b2ShapeDef shapeDefOf(Substance substance) const;
    void addPolygon(b2BodyId body, const b2ShapeDef& definition, const std::vector<Vec2>& corners,
                    Vec2 origin) const;
    void addChain(b2BodyId body, const TerrainChain& chain, Vec2 origin) const;
    void rebuildChunk(int chunk);
    void rebuildWalls();
    void addPiece(const LoosePiece& piece, b2Transform from, b2BodyId parent);

    b2WorldId world_;
    Terrain& terrain_;
    Terrain shown_; // a copy, whose changes are ours to take
    std::map<int, b2BodyId> chunks_;
    b2BodyId walls_ = {};
    std::vector<Area> wallBoxes_;
    std::vector<b2BodyId> objects_;
    std::vector<Piece> debris_;
    std::int64_t lastPiece_ = 0;
    bool makesDebris_ = false;
};

} // namespace scarp
