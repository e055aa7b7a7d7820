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

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

struct Vec2 {
    double x = 0;
    double y = 0;
};

/// Whole pixels.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Those that the designer added, as text: "true", "2.5", "#ff8000", an object's id, "10, 20" for a point,
/// "cave/door2" for an object in another level, and JSON for a list. Fields are the same with their real
/// types.
using PropertyMap = std::map<std::string, std::string>;

/// Which members of a FieldValue mean something.
enum class FieldKind : std::uint8_t {
    Bool,            ///< `flag`
    Integer,         ///< `number`, which is whole and fits in 32 bits
    Number,          ///< `number`
    Text,            ///< `text`, which may have many lines
    Rgb,             ///< `color`
    Choice,          ///< `text` and `index`, of the field's own choices or of a shared enum
    File,            ///< `text`: a path from the folder of the project, or else of the level
    Position,        ///< `point`
    ObjectReference, ///< `text`, `index` and `level`
    PathReference,   ///< `text` and `index`
};

struct FieldValue {
    bool flag = false;
    double number = 0;
    std::string text;        ///< of a reference: the id that it names, or empty for none
    std::uint32_t color = 0; ///< 0xrrggbb
    Vec2 point;              ///< pixels of the level
    int index = -1;          ///< a place in objects() or paths(), or among the choices; -1 if it is not there
    std::string level;       ///< the name of another level that a reference leads into, or empty
};

struct Field {
    std::string name;
    FieldKind kind = FieldKind::Text; ///< of each value
    bool isList = false;
    std::string enumId;             ///< if its choices are a shared enum's
    std::vector<FieldValue> values; ///< exactly one, or up to 10,000 in a list
};

/// At most 256, in the designer's order. An instance has its type's first, with the defaults worked in.
using Fields = std::vector<Field>;

/// Null if there is none. Linear in the fields.
[[nodiscard]] const Field* findField(const Fields& fields, std::string_view name) noexcept;

/// A picture that sprites show: an image of their own, or a tileset's sheet.
struct ImageInfo {
    std::string id; ///< a tileset's, or else one that the same pixels have in every level
    bool isTileset = false;
    int width = 0; ///< up to 8,192
    int height = 0;
    const std::uint8_t* rgba = nullptr; ///< laid out as by readPixels(). It lasts as long as images() does
};

struct FrameInfo {
    Area area;      ///< of the sprite's image
    int millis = 0; ///< how long it shows
};

/// To draw a frame: put its pivot on the object's centre, scale it about that, and turn it by the object's
/// angle.
struct SpriteInfo {
    int image = 0;
    std::vector<FrameInfo> frames; ///< 1 to 256, which repeat
    Vec2 pivot;                    ///< 0, 0 is a frame's top left corner, and 1, 1 its bottom right
    Vec2 scale;                    ///< pixels of the level to one of the image. Negative mirrors
    double opacity = 1;            ///< to be multiplied by that of the object's layer

    /// The place in `frames` of the one that shows so long after the start; 0 if that is negative or not
    /// finite. Linear in the frames.
    [[nodiscard]] int frameAt(double seconds) const noexcept;
};

struct MaterialInfo {
    std::string id;
    double friction = 0;
    double restitution = 0;
    double hardness = 1; ///< a crater's radius is divided by this
    bool indestructible = false;
    double density = 0;      ///< kg/m²
    std::uint32_t color = 0; ///< 0xrrggbb
};

struct LayerInfo {
    std::string id;
    bool solid = true;          ///< false for scenery
    bool oneWay = false;        ///< it only stops what comes down on it
    std::uint16_t category = 0; ///< Box2D's filter bits
    std::uint16_t mask = 0;
    bool visible = true;
    double opacity = 1; ///< readPixels() has applied it
    Vec2 parallax;      ///< how far it scrolls for each pixel that the ground does
    PropertyMap properties;
    bool destructible = true; ///< by carve()
    int cell = 0;             ///< pixels along a tile's side; 0 for a layer of pixels
    Fields fields = {};
};

/// How a kinematic body moves. Terrain::centerAt() follows its path for you.
struct MotionInfo {
    int path = -1;       ///< a place in paths(), or -1
    double speed = 0;    ///< pixels a second
    std::string travel;  ///< repeat, backAndForth, loop or once
    std::string stops;   ///< ends or points: where it pauses and eases
    double pause = 0;    ///< seconds
    std::string easing;  ///< linear, in, out or inOut
    double spin = 0;     ///< degrees a second, clockwise on the screen
    bool running = true; ///< otherwise it waits for a switch
};

/// What the designer wants an object to do. Members that its kind has no use for keep these values.
struct BehaviourInfo {
    std::string kind = "none";      ///< or hazard, checkpoint, ladder, explosive or switch
    double blastRadius = 0;         ///< pixels
    double impactSpeed = 0;         ///< pixels a second that set it off; 0 for never
    double fuse = 0;                ///< seconds
    std::string switchMode;         ///< once, hold or toggle
    std::vector<int> targetObjects; ///< places in objects(); at most 256, with the joints
    std::vector<int> targetJoints;  ///< places in joints()
    int triggeredBy = -1;           ///< the one object that works a switch, or that reaches a goal; or -1
};

/// How the character that starts at a spawn point moves.
struct CharacterInfo {
    double runSpeed = 0;   ///< pixels a second
    double jumpHeight = 0; ///< pixels
    double airControl = 0; ///< from 0 for none to 1 for as much as on the ground
};

/// Something that was placed in the level. Making a body of it is the game's business. With no radius and no
/// pieces it has none: it is a marker or a decoration, or was combined into another.
struct ObjectInfo {
    std::string id;
    std::string name;
    std::string kind; ///< shape, prop, zone, spawn, camera or decoration
    std::string body; ///< static, dynamic, sensor or kinematic
    Vec2 center;
    double angle = 0;  ///< degrees, clockwise on the screen
    double radius = 0; ///< if it is a circle
    /// Otherwise convex polygons, round its centre and before it is turned.
    std::vector<std::vector<Vec2>> pieces;
    PropertyMap properties;
    std::uint32_t color = 0; ///< 0xrrggbb
    Vec2 velocity;           ///< pixels a second
    double density = 0;      ///< kg/m²
    double friction = 0;
    double restitution = 0;
    bool fixedRotation = false;
    bool bullet = false;
    double fieldOfView = 0; ///< of a camera: degrees
    double range = 0;       ///< of a camera: pixels
    std::string type = {};  ///< the id of one of types(), or empty
    int layer = -1; ///< it is drawn just in front of that one, with its parallax; -1 for in front of all
    std::string group = {}; ///< a name that it shares with others, or empty
    bool visible = true;    ///< a hidden one keeps its body
    Fields fields = {};
    std::optional<SpriteInfo> sprite = {};
    std::optional<MotionInfo> motion = {}; ///< if it is kinematic
    BehaviourInfo behaviour = {};
    std::optional<CharacterInfo> character = {}; ///< if it is a spawn point
};

/// The members of one of Box2D 2.4's joint definitions, in metres and radians. Body A is what holds, and body
/// B is the joint's `a`. An object's body must have its origin at its centre and its angle, and the ground's
/// at 0, 0.
struct JointDefInfo {
    std::string type; ///< revolute, prismatic, distance, weld, wheel or pulley
    Vec2 localAnchorA;
    Vec2 localAnchorB;
    bool collideConnected = false;
    Vec2 localAxisA;
    double referenceAngle = 0;
    bool enableLimit = false;
    double lower = 0; ///< an angle or a translation, and never above `upper`
    double upper = 0;
    bool enableMotor = false;
    double motorSpeed = 0;
    double maxMotorForce = 0; ///< or torque
    double frequencyHz = 0;   ///< for b2LinearStiffness, or of a weld for b2AngularStiffness
    double dampingRatio = 0;
    double length = 0;
    double minLength = 0;
    double maxLength = 0;
    Vec2 groundAnchorA;
    Vec2 groundAnchorB;
    double lengthA = 0;
    double lengthB = 0;
    double ratio = 1;
};

/// Making it, and breaking it, are the game's business.
struct JointInfo {
    std::string id;
    std::string name;
    std::string type;        ///< revolute, prismatic, distance, rope, weld, wheel or pulley
    int a = 0;               ///< a place in objects()
    int b = -1;              ///< likewise, or -1 if the ground or the backdrop holds it
    int layer = -1;          ///< whose ground within 4 pixels of `at` holds it, or -1
    Vec2 from;               ///< its anchor on `a`, in the level at the start
    Vec2 at;                 ///< its anchor on what holds it
    double breakForce = 0;   ///< N; 0 for never
    double clearance = 0;    ///< pixels round `at` within which `a` should pass through the ground
    std::uint32_t color = 0; ///< 0xrrggbb
    bool visible = true;
    std::vector<JointDefInfo> defs; ///< one, or two if a spring needs a joint of its own
    PropertyMap properties;
    Fields fields;
};

/// A line through points, such as a patrol's route.
struct PathInfo {
    std::string id;
    std::string name;
    std::vector<Vec2> points; ///< 2 to 4,096, as the designer placed them
    bool loop = false;
    bool smooth = false; ///< a Catmull-Rom spline through the points
    /// All of it as straight lines, up to 32 from one point to the next. That of a loop ends with its first
    /// point.
    std::vector<Vec2> line;
    std::vector<double> distances; ///< pixels along the line to each of its points, so the last is its length
    std::uint32_t color = 0;       ///< 0xrrggbb
    std::string group;
    bool visible = true; ///< in the editor
    PropertyMap properties;
    Fields fields;

    /// So many pixels along the line. A loop goes round and round, in either direction, and another path
    /// stops at its ends. A distance that is not finite gives the start. Logarithmic in the line's points.
    [[nodiscard]] Vec2 pointAt(double distance) const noexcept;
};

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

    /// Each as a new instance at 0, 0 would be, with the type's own id and name: for a game that spawns them.
    [[nodiscard]] const std::vector<ObjectInfo>& types() const;

    /// Where an object's centre is once it has followed its path for so long, with its pauses and easing, as
    /// in the editor's play. Without a path, where it was placed. Logarithmic in the path's points.
    [[nodiscard]] Vec2 centerAt(int object, double seconds) const;

    /// A crater in every destructible layer, which obeys hardness. It takes tiles whole, and their
    /// neighbours are tiled again, unless the layer has pixel damage.
    /// These three return whether anything changed. With cells colliders, nothing is added past a million.
    bool carve(Vec2 center, double radius);

    /// Adds ground, over whatever is there. As in the editor, a linked layer takes the edit too, and art that
    /// is linked with solid tiles takes it in whole cells. The same goes for fillPolygon().
    bool fill(Vec2 center, double radius, Substance substance);

    /// Fills a polygon of any shape on a layer, or with no material erases it, however hard it is.
    bool fillPolygon(const std::vector<Vec2>& polygon, int layer, std::optional<int> material);

    /// Exact, by the pixels of the solid layers.
    [[nodiscard]] std::optional<Substance> at(Vec2 point) const;

    /// What a layer has in the cell that a point lies in. None unless that is a tile or a terrain.
    [[nodiscard]] std::optional<CellInfo> cellAt(Vec2 point, int layer) const;

    /// The first solid pixel between two points. Ground that only touches an end of the ray is no hit, so the
    /// way between `from` and a hit's point is clear in both directions. It costs the columns that it
    /// crosses.
    [[nodiscard]] std::optional<RayHit> raycast(Vec2 from, Vec2 to) const;

    /// The chunks whose shapes have changed since the last call; at the first, all that have any. Replace
    /// what you made for each with shapesOf() it. A game that never calls this pays nothing for shapes.
    [[nodiscard]] std::vector<int> takeChangedChunks();

    /// As of the last takeChangedChunks().
    [[nodiscard]] std::vector<TerrainShape> shapesOf(int chunk) const;

    /// For each of those, whether it only stops what comes down on it, as its layer or its tile may say.
    [[nodiscard]] std::vector<bool> oneWayOf(int chunk) const;

    /// Sets the clock of animated tiles, which starts at 0. It is no edit: a copy starts at 0 again.
    void setTime(double seconds);

    /// Rectangles outside which the picture is as it was at the last call; at the first, the whole level.
    [[nodiscard]] std::vector<Area> takeChangedPixels();

    /// Writes 4 bytes a pixel, row by row: red, green, blue, and alpha that is not premultiplied. It shows
    /// one layer, or else all that are visible. Outside the level is transparent.
    void readPixels(Area area, std::uint8_t* rgba, std::optional<int> layer = std::nullopt) const;

    struct State;

private:
    friend class Box2DTerrain;
    explicit Terrain(std::shared_ptr<State> state);

    std::shared_ptr<State> state_;
    std::weak_ptr<State> movedTo_; // while state_ is null
};

} // namespace scarp
