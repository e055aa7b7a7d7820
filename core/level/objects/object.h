#pragma once

#include "core/base/limits.h"
#include "core/level/fields.h"
#include "core/level/machines/behaviour.h"
#include "core/level/machines/kinematics.h"
#include "core/level/objects/lens.h"
#include "core/level/objects/light.h"
#include "core/level/objects/object_shape.h"
#include "core/level/objects/property.h"
#include "core/level/objects/sprite.h"

namespace scarp {

/// What an object is for. It decides how the object starts out and is drawn, and is passed on to the game.
enum class ObjectKind : std::uint8_t {
    Plain,
    Prop,
    Zone,
    Spawn,      ///< where a character starts; only a marker, with no body
    Camera,     ///< a marker too, which looks along its angle
    Decoration, ///< only to be seen, with no body
    Light,      ///< a marker that shines
};

[[nodiscard]] constexpr std::array<std::string_view, 7> namesOf(ObjectKind /*tag*/) {
    return {"shape", "prop", "zone", "spawn", "camera", "decoration", "light"};
}

/// Whether it only marks a place, and so has no body and no choice of shape.
[[nodiscard]] constexpr bool isMarker(ObjectKind kind) {
    return kind == ObjectKind::Spawn || kind == ObjectKind::Camera || kind == ObjectKind::Light;
}

/// Whether it looks or shines along its angle, and so to the right while that is 0.
[[nodiscard]] constexpr bool isAimed(ObjectKind kind) {
    return kind == ObjectKind::Camera || kind == ObjectKind::Light;
}

/// Whether it can stand on the ground, and go when that does: see core/level/objects/roots.h.
[[nodiscard]] constexpr bool takesRoot(ObjectKind kind) {
    return kind == ObjectKind::Decoration || kind == ObjectKind::Light;
}

enum class BodyType : std::uint8_t { Static, Dynamic, Sensor, Kinematic };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(BodyType /*tag*/) {
    return {"static", "dynamic", "sensor", "kinematic"};
}

/// What a shape or prop does to those behind it that it touches.
enum class Combine : std::uint8_t { None, Subtract, Blend };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Combine /*tag*/) {
    return {"none", "subtract", "blend"};
}

/// The names of what an instance does not take from its type, each list in rising order.
struct Overrides {
    std::vector<std::string> fields;
    std::vector<std::string> properties; ///< with those that the type lacks

    friend bool operator==(const Overrides&, const Overrides&) = default;
};

/// A member that is listed in fields() is saved, exported, set by commands and shown in the inspector.
///
/// An instance of a type has the type's values worked in, so nothing that only reads objects needs to know of
/// types. What changes one goes through core/level/definitions/object_type.h.
struct Object {
    std::string id; ///< what scripts, references and exports call it; it never changes
    std::string name;
    ObjectKind kind = ObjectKind::Plain;
    ObjectShape shape = Circle{{}, 16};
    double angle = 0; ///< degrees, clockwise on the screen
    Color color = rgb(0x7aa2f7);
    BodyType body = BodyType::Static;
    Point velocity; ///< pixels a second, at the start
    double friction = 0.6;
    double restitution = 0;
    double density = 1; ///< kg/m²
    bool fixedRotation = false;
    bool bullet = false; ///< never passes through other moving bodies, at some cost
    Combine combine = Combine::None;
    double smoothing = 16; ///< pixels over which it blends
    Lens lens;             ///< of a camera
    Properties properties;
    Kinematics kinematics = {};
    Behaviour behaviour = {};
    CharacterSettings character = {}; ///< of a spawn point
    Light light = {};                 ///< of a light
    bool rooted = false;              ///< of a kind that takesRoot()
    std::optional<Sprite> sprite = {};
    Point scale = {1, 1};  ///< of its sprite and its type's shape; `shape` has it worked in. Negative mirrors
    std::string type = {}; ///< an id, or empty
    Overrides own = {};    ///< empty if it has no type
    std::string layer = {}; ///< the id of the one that it is drawn on, or empty for in front of all
    std::string group = {}; ///< a name that it shares with what it moves with, or empty
    bool visible = true;
    bool locked = false;      ///< against the pointer
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    [[nodiscard]] bool isMarker() const { return scarp::isMarker(kind); }

    [[nodiscard]] bool hasBody() const { return !isMarker() && kind != ObjectKind::Decoration; }
    /// Whether it has anything for `scale` to act on.
    [[nodiscard]] bool hasScale() const { return sprite || !type.empty(); }
    /// Whether it has a surface to see and to combine with.
    [[nodiscard]] bool hasSurface() const { return kind == ObjectKind::Plain || kind == ObjectKind::Prop; }
    [[nodiscard]] Point center() const { return boxOf(shape).center(); }

    friend bool operator==(const Object&, const Object&) = default;

    /// The fields that only objects of one kind have. Two kinds may use the same name.
    static void kindFields(auto& self, ObjectKind ofKind, auto&& visit) {
        if (ofKind == ObjectKind::Camera) {
            Lens::fields(self.lens, visit);
        } else if (ofKind == ObjectKind::Light) {
            Light::fields(self.light, visit);
        }
        if (takesRoot(ofKind)) {
            visit("rooted", self.rooted,
                  FieldInfo{.help = "It goes when the ground at its foot does", .omitted = !self.rooted});
        }
    }

    static void fields(auto& self, auto&& visit) {
        const bool moves = self.hasBody() && self.body == BodyType::Dynamic;
        const bool collides = self.hasBody() && self.body != BodyType::Sensor;
        visit("name", self.name);
        visit("kind", self.kind);
        visit("shape", self.shape);
        visit("angle", self.angle, FieldInfo{.range = {-360, 360}, .quantity = Quantity::Angle});
        visit("color", self.color);
        kindFields(self, self.kind, visit);
        visit(
            "combine", self.combine,
            FieldInfo{.applies = self.hasSurface(),
                      .help = "Subtracts it from, or blends it with, the shapes behind it that it touches"});
        visit("smoothing", self.smoothing,
              FieldInfo{.range = {1, 1024},
                        .quantity = Quantity::Length,
                        .applies = self.hasSurface() && self.combine == Combine::Blend});
        visit("body", self.body,
              FieldInfo{.applies = self.hasBody(),
                        .help = "Static stays put, dynamic falls and is pushed, a sensor only notices what "
                                "enters it, and kinematic spins or follows a path"});
        Kinematics::fields(self.kinematics, visit, self.hasBody() && self.body == BodyType::Kinematic);
        visit("velocity", self.velocity,
              FieldInfo{.range = {-100'000, 100'000},
                        .quantity = Quantity::Vector,
                        .applies = moves,
                        .help = "Pixels a second at the start, right and down"});
        visit("friction", self.friction, FieldInfo{.range = {0, 10}, .applies = collides});
        visit("restitution", self.restitution,
              FieldInfo{.range = {0, 1}, .applies = collides, .help = "Bounce, from 0 for none to 1"});
        visit("density", self.density,
              FieldInfo{.range = {0.001, 10000}, .applies = moves, .help = "Kilograms to a square metre"});
        visit("fixedRotation", self.fixedRotation, FieldInfo{.applies = moves});
        visit("bullet", self.bullet,
              FieldInfo{.applies = moves,
                        .help = "Never passes through other moving bodies, however fast it is"});
        Behaviour::fields(self.behaviour, visit, self.hasBody(), isGoal(self), collides);
        CharacterSettings::fields(self.character, visit, self.kind == ObjectKind::Spawn);
        visit("sprite", self.sprite, FieldInfo{.omitted = !self.sprite});
        visit("scale", self.scale,
              FieldInfo{.range = {-limits::scale, limits::scale},
                        .applies = self.hasScale(),
                        .help = "Of its shape and its sprite together. A negative number mirrors them.",
                        .omitted = self.scale == Point{1, 1}});
        visit("type", self.type, FieldInfo{.omitted = self.type.empty()});
        visit("layer", self.layer, FieldInfo{.omitted = self.layer.empty()});
        visit("group", self.group, FieldInfo{.omitted = self.group.empty()});
        visit("visible", self.visible,
              FieldInfo{.help = "Whether it is drawn, in play too. A hidden object keeps its body.",
                        .omitted = self.visible});
        visit("locked", self.locked, FieldInfo{.help = "The pointer passes it by", .omitted = !self.locked});
        visit("properties", self.properties);
    }
};

/// Whether a field is one that each object has for itself, and no type gives it.
[[nodiscard]] bool isPlacement(std::string_view field);

/// `names`, followed by those of the kindFields() of all kinds, each once.
[[nodiscard]] std::vector<std::string_view> withKindFields(std::vector<std::string_view> names = {});

/// Resets the fields that only other kinds than its own have, and returns their names.
std::vector<std::string_view> dropOtherKinds(Object& object);

/// See core/level/objects/keys.h.
[[nodiscard]] std::vector<std::uint32_t> keysOf(const Object& object);

/// Stretches its shape about its centre, so that it has this scale. Neither number may be 0.
void setScale(Object& object, Point scale);

/// With the colour, body and size that suit its kind, centred on the origin, and no id yet.
[[nodiscard]] Object newObject(ObjectKind kind);

/// Calls `visit(id)` for each object, path or joint that its own fields name, leaving its properties aside.
template <class T, class Visit>
void forEachLink(T& object, const Visit& visit) {
    for (auto* id : {&object.kinematics.path, &object.behaviour.triggeredBy}) {
        if (!id->empty()) {
            visit(*id);
        }
    }
    std::ranges::for_each(object.behaviour.targets, visit);
}

/// Takes away those for which `isGone(id)`.
void forgetLinks(Object& object, const std::function<bool(const std::string& id)>& isGone);

/// What the playground makes of an object. Pickup, Goal and Door are properties of a sensor, and the rest
/// behaviours.
enum class PlayRole : std::uint8_t {
    None,
    Pickup,
    Goal,
    Hazard,
    Checkpoint,
    Ladder,
    Explosive,
    Switch,
    Door
};

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(PlayRole /*tag*/) {
    return {"none", "pickup", "goal", "hazard", "checkpoint", "ladder", "explosive", "switch", "door"};
}

[[nodiscard]] constexpr PlayRole roleOf(BehaviourKind kind) {
    return kind == BehaviourKind::None ? PlayRole::None : static_cast<PlayRole>(static_cast<int>(kind) + 2);
}

[[nodiscard]] constexpr BehaviourKind behaviourFor(PlayRole role) {
    const bool isBehaviour = role >= PlayRole::Hazard && role <= PlayRole::Switch;
    return isBehaviour ? static_cast<BehaviourKind>(static_cast<int>(role) - 2) : BehaviourKind::None;
}

/// The reference that makes a sensor a door to another place.
inline constexpr std::string_view doorProperty = "door";

/// The property that gives a sensor the role when it is true. A sensor may have both.
[[nodiscard]] constexpr const char* propertyFor(PlayRole role) {
    return role == PlayRole::Goal ? "goal" : "collect";
}

[[nodiscard]] bool isCollectable(const Object& object);
[[nodiscard]] bool isGoal(const Object& object);

/// Whether it leads somewhere, whatever other role it has. One with the role of a door may not, as yet.
[[nodiscard]] bool isDoor(const Object& object);

[[nodiscard]] PlayRole roleOf(const Object& object);

/// Whether rays stop at it.
[[nodiscard]] bool blocksRays(const Object& object);

} // namespace scarp
