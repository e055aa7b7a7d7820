#pragma once

// A level's ground, for a game that keeps on destroying it. Link scarp::core. Needs C++17.
//
// Positions are pixels from the level's top-left corner, with y down, whatever units an export was written
// in. Layers, materials and images are numbered by their places in layers(), materials() and images().
//
// The library is a guest in your process:
// - A call that runs out of memory throws std::bad_alloc and has changed nothing. Nothing else is thrown.
// - It has its own copy of stb_image, and no use for your locale, signal handlers or floating-point mode,
//   which it leaves as they were.
// - Loading, and changes to dozens of chunks, may start threads. They have ended when the call returns.
// - It keeps some scratch memory for each thread, and a few constant tables until the process ends.
//
// The same edits give the same ground, checksums and shapes of the ground on every platform.

#include <scarp/level.h>

#include <filesystem>
#include <memory>

namespace scarp {

/// What some ground is made of.
struct Substance {
    int layer = 0;
    int material = 0;
};

struct RayHit {
    Vec2 point;  ///< exactly on the side of a pixel, unless the ray starts in ground
    Vec2 normal; ///< of unit length, from the pixels round about; against the ray if it starts in ground
    double fraction = 0; ///< of the way along the ray
    Substance substance;
};

/// A cell of a layer that has tiles from tilesets.
struct CellInfo {
    std::string terrain; ///< an auto-tile's id, or empty
    /// That of the cell's frontmost tile. If it is empty the cell has none, and the rest means nothing.
    std::string tileset;
    int tile = 0;
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    bool oneWay = false;
    PropertyMap properties; ///< the tile's
    bool isHazard = false;  ///< any of the cell's tiles is
    bool isLadder = false;
};

/// A one-sided edge or a convex polygon, wound as Box2D 2.4 needs them when y is down.
struct TerrainShape {
    std::vector<Vec2> points; ///< 2 for an edge, 3 to 8 for a polygon
    Vec2 before;              ///< an edge's ghost vertices
    Vec2 after;
    Substance substance;
};

/// Edges of one substance, end to end, each with the ground on its right as seen on the screen.
struct TerrainChain {
    std::vector<Vec2> points; ///< at least 2. A loop does not repeat its first
    bool loop = false;
    Vec2 before; ///< ghost vertices, unless it is a loop
    Vec2 after;
    Substance substance;
    bool oneWay = false;
};

/// How to bring a physics engine's shapes up to date, in this order.
struct ShapeUpdate {
    struct Shape {
        std::int64_t id = 0; ///< above 0, and never used again
        TerrainShape shape;
        bool oneWay = false;
    };

    std::vector<std::int64_t> removed;
    std::vector<Shape> added;
    std::vector<Shape> reghosted; ///< edges that have stayed but for their ghost vertices
};

/// A shape to edit with, or to ask about. An edit takes the pixels whose middles are inside it. A query
/// counts a pixel as a square, and to touch one is not to overlap it.
struct Stencil {
    std::vector<Vec2> points; ///< 1 for a circle, 2 for a capsule, and 3 to 4,096 for any polygon
    double radius = 0;        ///< of a circle or a capsule
    RgbaView image = {};      ///< if it has one, its pixels with an alpha above 127, from the one point on

    [[nodiscard]] static Stencil circle(Vec2 center, double radius) { return {{center}, radius}; }
    [[nodiscard]] static Stencil capsule(Vec2 from, Vec2 to, double radius) { return {{from, to}, radius}; }
    [[nodiscard]] static Stencil polygon(std::vector<Vec2> corners) { return {std::move(corners)}; }
    [[nodiscard]] static Stencil box(Vec2 center, Vec2 size);
    /// It keeps no copy of the pixels, of which there may be 16,384 along a side.
    [[nodiscard]] static Stencil mask(RgbaView image, Vec2 corner) { return {{corner}, 0, image}; }
};

struct DigOptions {
    double scorch = 0; ///< pixels of the rim to darken, up to 32
    /// A hard material loses a smaller shape: the radius of a circle or a capsule is divided by its hardness,
    /// and any other stencil shrinks so about its middle. Without this, it takes all, and nothing gives
    /// shelter.
    bool obeyHardness = true;
    std::optional<int> layer = {}; ///< only this one and its art, destructible or not
};

/// Which pixels under a stencil new ground may take.
enum class BuildRule : std::uint8_t {
    Anywhere,
    Over,   ///< only ground, whose material it changes
    Behind, ///< only air
};

struct PaintOptions {
    double opacity = 1;
    double softness = 0; ///< how much of a circle's or a capsule's radius fades out, from 0 to 1
    std::optional<int> layer =
        {}; ///< only this one and what it is linked with, and not all ground and its art
};

/// How the ground's pixels of each material have changed in number. Where layers overlap, only the pixel that
/// at() gives counts. Both lists are as long as materials().
struct EditResult {
    bool changed = false; ///< anything has, even if only scenery or a colour
    std::vector<std::int64_t> taken;
    std::vector<std::int64_t> added;
};

/// Ground that has come loose, in pixels of its own. It is a cheap value, and needs no terrain.
struct LoosePiece {
    Vec2 corner; ///< where its 0, 0 was, in the level or in the piece that it broke off
    int layer = 0;
    RgbaView art;            ///< as it looked, on transparency. It lasts as long as any copy of the piece
    std::int64_t pixels = 0; ///< under 24 is a speck, which the editor turns to dust
    /// Convex polygons. None if it is so ragged that it would need more than 256.
    std::vector<TerrainShape> shapes;
    double mass = 0; ///< kg, from its pixels and their materials
    Vec2 centerOfMass;
    double inertia = 0; ///< kg·m², about that

    /// What a blast leaves of it, which may be nothing. None if the blast takes nothing. Linear in its
    /// pixels.
    [[nodiscard]] std::optional<std::vector<LoosePiece>> carved(Vec2 center, double radius,
                                                                double scorch = 0) const;

    struct Data;
    std::shared_ptr<const Data> data;
};

enum class OneWayRule : std::uint8_t {
    Solid,
    Ignored,
    FromAbove, ///< it stops a sweep that comes down on it, and is air to all else
};

/// Which ground a query looks at.
struct GroundFilter {
    OneWayRule oneWay = OneWayRule::Solid;
    std::vector<int> layers = {}; ///< which may be scenery. Empty for all solid layers
    std::uint16_t mask = 0xffff;  ///< the categories of the solid layers that count
};

struct GroundPoint {
    Vec2 point;
    Vec2 normal; ///< of unit length, from the pixels round about
    double distance = 0;
    Substance substance;
};

/// A character that needs no physics engine: see Terrain::move().
struct Mover {
    Stencil shape; ///< round its position, and at most 4,096 pixels across. An image counts as its box
    Vec2 position;
    double stepHeight = 4; ///< pixels that it climbs and descends without leaving the ground, from 0 to 256
    /// Pixels up for one across, from 0.01 to 100. It walks up any slope that is no steeper than this or
    /// stepHeight. Pixels are coarse, so it may manage up to stepHeight / floor(stepHeight / steepness),
    /// which here is 2.
    double steepness = 1.5;
    int escapeReach =
        256; ///< pixels that it may be moved to get out of the ground, through anything: 0 to 4,096
    GroundFilter filter = {OneWayRule::FromAbove}; ///< ignore one-way ground for a moment to drop through it

    // What the last move met.
    bool grounded = false;
    bool hitWall = false;
    bool hitCeiling = false;
    bool buried =
        false;        ///< it began in ground. It has been lifted out if it could be, and has else not moved
    Vec2 normal = {}; ///< from the pixels round where it stands, while it is grounded
    std::optional<Substance> floor = {}; ///< none in the air, and on the level's own walls
};

/// A copy is cheap, and independent: keep one to roll back to. One object is for one thread at a time, even
/// if it is const. A call with a number that is not finite or is beyond a million, or with an index that is
/// out of range, does nothing. Any call may be made from any callback of your physics engine.
class Terrain {
public:
    /// Reads a .scarp level, or a JSON export with the images that it names. On failure `error` says why.
    [[nodiscard]] static std::optional<Terrain> load(const std::filesystem::path& file,
                                                     std::string* error = nullptr);

    /// The same from memory, where an export's images are out of reach.
    [[nodiscard]] static std::optional<Terrain> parse(std::string_view text, std::string* error = nullptr);

    /// A level of a .scarp-project, with the project's definitions. Its name is its file's, with no
    /// extension.
    [[nodiscard]] static std::optional<Terrain>
    loadLevel(const std::filesystem::path& project, std::string_view name, std::string* error = nullptr);
    [[nodiscard]] static std::optional<std::vector<std::string>>
    levelsOf(const std::filesystem::path& project, std::string* error = nullptr);

    // These four make a level with one solid layer and the editor's own materials, of which dirt is the
    // first.

    /// Of up to 65,536 pixels along a side.
    [[nodiscard]] static std::optional<Terrain> empty(int width, int height, std::string* error = nullptr);

    /// Pixels with an alpha above 127 become dirt of their own colour. Up to 16,384 along a side.
    [[nodiscard]] static std::optional<Terrain> fromPixels(RgbaView pixels, std::string* error = nullptr);

    /// A PNG, JPEG, BMP or TGA file, as `scarp import` reads it with no options.
    [[nodiscard]] static std::optional<Terrain> fromImage(const std::filesystem::path& file,
                                                          std::string* error = nullptr);

    /// "island", "caves" or "hills", as the editor makes them.
    [[nodiscard]] static std::optional<Terrain> generate(std::string_view generator, int width, int height,
                                                         std::uint32_t seed, std::string* error = nullptr);

    Terrain(const Terrain& other);
    /// A Box2DTerrain follows this move, though not a copy, and so do the changes that have yet to be taken.
    /// `other` may then only be assigned to or destroyed.
    Terrain(Terrain&& other) noexcept;
    /// Assignment is an edit: what differs from before counts as changed, and a Box2DTerrain stays with the
    /// terrain that it had. If the size differs, every chunk and pixel has changed. `other` keeps its ground.
    /// It can only fail if this terrain has been moved from.
    Terrain& operator=(const Terrain& other);
    Terrain& operator=(Terrain&& other); // NOLINT(performance-noexcept-move-constructor)
    ~Terrain();

    /// An edit of both, as if each were assigned the other. So is std::swap, of terrains or of structs that
    /// hold them, but that allocates, and loses the first terrain if it cannot.
    friend void swap(Terrain& a, Terrain& b) noexcept;

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    [[nodiscard]] double pixelsPerMeter() const;
    [[nodiscard]] Vec2 gravity() const; ///< m/s²
    [[nodiscard]] std::optional<int> waterLine() const;
    [[nodiscard]] std::optional<double> waterDensity() const; ///< kg/m², if bodies are to float
    [[nodiscard]] bool hasShelter() const;                    ///< carve() spares what is behind hard ground
    [[nodiscard]] std::uint32_t skyColor() const;             ///< 0xrrggbb
    [[nodiscard]] std::uint32_t waterColor() const;
    [[nodiscard]] LightingInfo lighting() const;
    [[nodiscard]] std::vector<Area> walls() const; ///< boxes just outside the edges that are closed

    /// These lists are made on loading, cost nothing to ask for, and last until the terrain is assigned to or
    /// swapped.
    [[nodiscard]] const std::vector<MaterialInfo>& materials() const;
    [[nodiscard]] const std::vector<LayerInfo>& layers() const;
    [[nodiscard]] const std::vector<ObjectInfo>& objects() const; ///< back to front, within each layer
    [[nodiscard]] const PropertyMap& properties() const;
    [[nodiscard]] const Fields& fields() const;
    [[nodiscard]] const std::vector<PathInfo>& paths() const;
    [[nodiscard]] const std::vector<JointInfo>& joints() const;
    [[nodiscard]] const std::vector<ImageInfo>& images() const; ///< those that sprites show, each once
    [[nodiscard]] const std::vector<TilesetInfo>& tilesets() const;
    [[nodiscard]] const std::vector<std::string>& terrains() const; ///< the auto-tiles that a cell can have

    /// Each as a new instance at 0, 0 would be, with the type's own id and name: for a game that spawns them.
    [[nodiscard]] const std::vector<ObjectInfo>& types() const;

    /// Where an object's centre is once it has followed its path for so long, with its pauses and easing, as
    /// in the editor's play. Without a path, where it was placed. Logarithmic in the path's points.
    [[nodiscard]] Vec2 centerAt(int object, double seconds) const;

    /// The places in objects() of the rooted ones that have no ground at their feet, which a game should not
    /// show. Ask again after an edit. Linear in the objects, unless none is rooted.
    [[nodiscard]] std::vector<int> uprooted() const;

    /// Where to draw the water's surface at `x`, with the level's waves. None if it has no water.
    [[nodiscard]] std::optional<double> waterSurfaceAt(double x, double seconds) const;

    /// A crater in every destructible layer, which obeys hardness. It takes tiles whole, and their
    /// neighbours are tiled again, unless the layer has pixel damage.
    /// These three return whether anything changed. With cells colliders, nothing is added past a million.
    bool carve(Vec2 center, double radius);

    /// Adds ground, over whatever is there. As in the editor, a linked layer takes the edit too, and art that
    /// is linked with solid tiles takes it in whole cells. The same goes for fillPolygon().
    bool fill(Vec2 center, double radius, Substance substance);

    /// Fills a polygon of any shape on a layer, or with no material erases it, however hard it is.
    bool fillPolygon(const std::vector<Vec2>& polygon, int layer, std::optional<int> material);

    // An edit costs the chunks that it touches, which are 64 pixels square unless the level says otherwise.

    /// As carve(), with any shape.
    EditResult dig(const Stencil& stencil, const DigOptions& options = {});

    /// As fill(), with any shape.
    EditResult build(const Stencil& stencil, Substance substance, BuildRule rule = BuildRule::Anywhere);

    /// Builds a picture's pixels with an alpha above 127, in their own colours.
    EditResult stamp(RgbaView picture, Vec2 corner, Substance substance,
                     BuildRule rule = BuildRule::Anywhere);

    /// Colours the ground under a stencil with 0xrrggbb, and returns whether that changed anything.
    bool paint(const Stencil& stencil, std::uint32_t color, const PaintOptions& options = {});

    /// Gives the cell of a tile layer at a point `cell.terrain`, or else its tile with its flips, or with
    /// neither empties it. The cells round it are tiled again. An id that the level lacks changes nothing.
    bool setCell(Vec2 point, int layer, const CellInfo& cell, int material = 0);

    /// Takes out of the terrain all that has lost its hold since the last call. Ground is held by the level's
    /// edges, by layers that are not destructible or make no debris, and by being over 262,144 pixels large
    /// or 1,024 long. Of a floating island, the largest part stays. This is an edit, so players online must
    /// all make it, and what is not taken before a save() stays where it is.
    [[nodiscard]] std::vector<LoosePiece> takeLoosePieces();

    /// Exact, by the pixels of the solid layers.
    [[nodiscard]] std::optional<Substance> at(Vec2 point) const;

    /// What a layer has in the cell that a point lies in. None unless that is a tile or a terrain.
    [[nodiscard]] std::optional<CellInfo> cellAt(Vec2 point, int layer) const;

    /// The first solid pixel between two points. Ground that only touches an end of the ray is no hit, so the
    /// way between `from` and a hit's point is clear in both directions. It costs the columns that it
    /// crosses.
    [[nodiscard]] std::optional<RayHit> raycast(Vec2 from, Vec2 to) const;

    // These cost the columns of pixels that they look at. None but move() knows of the level's walls.

    /// Of some ground that the stencil reaches into.
    [[nodiscard]] std::optional<Substance> overlap(const Stencil& stencil,
                                                   const GroundFilter& filter = {}) const;

    /// Where a stencil first touches the ground as it is moved by `move`. It may slide along what it touches.
    /// If it starts in ground, the fraction is 0. An image counts as its box, and a circle of radius 0 is a
    /// ray.
    [[nodiscard]] std::optional<RayHit> sweep(const Stencil& stencil, Vec2 move,
                                              const GroundFilter& filter = {}) const;

    /// The ground's nearest point within `reach`. In ground, that is `point` itself.
    [[nodiscard]] std::optional<GroundPoint> nearest(Vec2 point, double reach,
                                                     const GroundFilter& filter = {}) const;

    /// The shortest move, in whole pixels and of at most `reach`, that takes a stencil out of the ground and
    /// leaves it in or above the level. It costs the stencil's columns times that move. Both may be up to
    /// 4,096 pixels.
    [[nodiscard]] std::optional<Vec2> freeSpot(const Stencil& stencil, int reach,
                                               const GroundFilter& filter = {}) const;

    /// The pixels of each material that a stencil reaches into.
    [[nodiscard]] std::vector<std::int64_t> countMaterials(const Stencil& stencil,
                                                           const GroundFilter& filter = {}) const;

    /// Writes each pixel's material, row by row, or -1 for air.
    void readMaterials(Area area, std::int16_t* materials, const GroundFilter& filter = {}) const;

    /// Moves across and then up or down, by up to 4,096 pixels each. Add gravity to every move: a mover that
    /// is on the ground and not going up climbs steps and keeps to slopes. One that has been buried is first
    /// lifted out.
    void move(Mover& mover, Vec2 by) const;

    /// A .scarp level with every edit so far, which parse() reads. Linear in the level.
    [[nodiscard]] std::string save() const;

    /// Of the solid layers' ground and cells. Scenery and colours do not count, so a server with no art
    /// agrees with its players. The first costs the whole level, and a later one, on a copy too, only what
    /// has changed since.
    [[nodiscard]] std::uint64_t checksum() const;

    /// What apply() needs to turn `base` into this terrain, colours included. Round craters that were dug in
    /// this terrain take a few bytes each, and other edits go by their pixels. Empty if `base` is of another
    /// level.
    [[nodiscard]] std::vector<std::uint8_t> diff(const Terrain& base) const;

    /// An edit. It refuses, and changes nothing, if the bytes are damaged or this terrain is not like their
    /// base.
    bool apply(const std::uint8_t* bytes, std::size_t size, std::string* error = nullptr);

    /// The shapes that have come and gone since the last call; at the first, all are added. A carve changes
    /// far fewer than its chunks have. It takes nothing away from takeChangedChunks(), but a game needs only
    /// one of them.
    [[nodiscard]] ShapeUpdate takeShapeUpdate();

    /// The chunks whose shapes have changed since the last call; at the first, all that have any. Replace
    /// what you made for each with shapesOf() it. A game that never calls this pays nothing for shapes.
    [[nodiscard]] std::vector<int> takeChangedChunks();

    /// As of the last takeChangedChunks().
    [[nodiscard]] std::vector<TerrainShape> shapesOf(int chunk) const;

    /// For each of those, whether it only stops what comes down on it, as its layer or its tile may say.
    [[nodiscard]] std::vector<bool> oneWayOf(int chunk) const;

    /// The edges among those shapes, joined. They end at the chunk's sides.
    [[nodiscard]] std::vector<TerrainChain> chainsOf(int chunk) const;

    /// The whole ground as it is now, whatever kind of colliders the level has. Linear in the level.
    [[nodiscard]] std::vector<TerrainChain> outlines() const;

    /// Sets the clock of animated tiles, which starts at 0. It is no edit: a copy starts at 0 again.
    void setTime(double seconds);

    /// Rectangles outside which the picture is as it was at the last call; at the first, the whole level.
    [[nodiscard]] std::vector<Area> takeChangedPixels();

    /// Writes 4 bytes a pixel, row by row: red, green, blue, and alpha that is not premultiplied. It shows
    /// one layer, or else all that are visible. Outside the level is transparent.
    void readPixels(Area area, std::uint8_t* rgba, std::optional<int> layer = std::nullopt) const;

    struct State;

private:
    friend struct TerrainAccess;
    explicit Terrain(std::shared_ptr<State> state);

    std::shared_ptr<State> state_;
    std::weak_ptr<State> movedTo_; // while state_ is null
};

} // namespace scarp
