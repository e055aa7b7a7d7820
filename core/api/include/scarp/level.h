#pragma once

// What a designer has put in a level, as a Terrain describes it. <scarp/terrain.h> includes this.

#include <cstdint>
#include <map>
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

/// Pixels that someone else owns: 4 bytes each, as Terrain::readPixels() lays them out.
struct RgbaView {
    const std::uint8_t* rgba = nullptr;
    int width = 0;
    int height = 0;
    int stride = 0; ///< pixels from one row to the next; 0 for `width`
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

    /// Such as a sprite's frame, to stamp. Empty unless `area` lies inside the image.
    [[nodiscard]] RgbaView part(Area area) const noexcept;
};

struct TilesetInfo {
    std::string id;
    ImageInfo sheet;
    std::vector<Area> tiles; ///< of the sheet, by number
};

/// Sees a level from inside, as one line: see <scarp/flatland.h>.
struct Eye {
    Vec2 at;
    double heading = 0;       ///< degrees, clockwise on the screen from the right
    double fieldOfView = 100; ///< degrees, from 0.01 to 360
    int rays = 960;           ///< 1 to 16,384
    double range = 100000;    ///< pixels, from 1 to 200,000
    double fogDensity = 0.25; ///< 0 to 20. At 1, a colour fades to 37% in 100 pixels
    std::uint32_t fog = 0x10141c;
    std::uint32_t background = 0x10141c;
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
    std::string name = {};
    int trim = 0; ///< pixels under the open air that show trimColor
    std::uint32_t trimColor = 0;
    double glow = 0;      ///< the strength of the light that it gives, in its colour
    double glowRange = 0; ///< pixels
    int bevel = 0;        ///< pixels. readPixels() shows it, and the images of the edges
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
    std::string name = {};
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

/// A light shines from its object's centre, in that one's colour, unless the object is hidden.
struct LightInfo {
    double strength = 0; ///< 0 to 8. At 1, white light shows what is next to it in its own colours
    double range = 0;    ///< pixels, up to 4,096, at which it has faded to nothing
    double softness = 0; ///< 0 to 1, of the edges of its shadows and of its cone
    double cone = 360;   ///< degrees. Below 360 it is a spot, along the object's angle
    bool shadows = true;
};

/// The light that a level has besides that of its objects and materials.
struct LightingInfo {
    std::uint32_t ambient = 0xffffff; ///< multiplies all colours, the sky's too, where nothing else shines
    double sun = 0;                   ///< its strength, or 0 for none
    std::uint32_t sunColor = 0;
    double sunAngle = 0;    ///< the way that it shines: degrees, clockwise on the screen from the right
    double sunSoftness = 0; ///< 0 to 1
};

/// Something that was placed in the level. Box2DLevel can make a body of it. With no radius and no
/// pieces it has none: it is a marker or a decoration, or was combined into another.
struct ObjectInfo {
    std::string id;
    std::string name;
    std::string kind; ///< shape, prop, zone, spawn, camera, decoration or light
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
    std::optional<Eye> camera = {};              ///< if it is one
    Vec2 size = {}; ///< of the box round its shape before it is turned, with or without a body
    std::optional<LightInfo> light = {}; ///< if it is one
    bool rooted = false;                 ///< it goes when its ground does: see Terrain::uprooted()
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

/// Box2DLevel can make it, and break it.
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

} // namespace scarp
