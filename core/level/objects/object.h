#pragma once

#include "core/base/limits.h"
#include "core/level/fields.h"
#include "core/level/objects/lens.h"
#include "core/level/objects/object_shape.h"
#include "core/level/objects/property.h"

namespace scarp {

/// What an object is for. It decides how the object starts out and is drawn, and is passed on to the game.
enum class ObjectKind : std::uint8_t {
    Plain,
    Prop,
    Zone,
    Spawn,  ///< where a character starts; only a marker, with no body
    Camera, ///< a camera: a marker too, which looks along its angle
};

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(ObjectKind /*tag*/) {
    return {"shape", "prop", "zone", "spawn", "camera"};
}

enum class BodyType : std::uint8_t { Static, Dynamic, Sensor };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(BodyType /*tag*/) {
    return {"static", "dynamic", "sensor"};
}

/// What a shape or prop does to those behind it that it touches.
enum class Combine : std::uint8_t { None, Subtract, Blend };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Combine /*tag*/) {
    return {"none", "subtract", "blend"};
}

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
    std::string unknown = {}; ///< see Level::unknown

    [[nodiscard]] bool isMarker() const { return kind >= ObjectKind::Spawn; }

    /// Whether it has a surface to see and to combine with.
    [[nodiscard]] bool hasSurface() const { return kind <= ObjectKind::Prop; }
    [[nodiscard]] Point center() const { return boxOf(shape).center(); }

    friend bool operator==(const Object&, const Object&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("kind", self.kind);
        visit("shape", self.shape);
        visit("angle", self.angle, Between{-360, 360});
        visit("color", self.color);
        if (self.kind == ObjectKind::Camera) {
            Lens::fields(self.lens, visit);
        }
        visit("combine", self.combine);
        visit("smoothing", self.smoothing, Between{1, 1024});
        visit("body", self.body);
        visit("velocity", self.velocity, Between{-100'000, 100'000});
        visit("friction", self.friction, Between{0, 10});
        visit("restitution", self.restitution, Between{0, 1});
        visit("density", self.density, Between{0.001, 10000});
        visit("fixedRotation", self.fixedRotation);
        visit("bullet", self.bullet);
        visit("properties", self.properties);
    }
};

/// With the colour, body and size that suit its kind, centred on the origin, and no id yet.
[[nodiscard]] Object newObject(ObjectKind kind);

/// What the playground makes of a sensor: the character takes a pickup away, and a goal pauses the play.
enum class PlayRole : std::uint8_t { None, Pickup, Goal };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(PlayRole /*tag*/) {
    return {"none", "pickup", "goal"};
}

/// The property that gives a sensor the role when it is true. A sensor may have both.
[[nodiscard]] constexpr const char* propertyFor(PlayRole role) {
    return role == PlayRole::Goal ? "goal" : "collect";
}

[[nodiscard]] bool isCollectable(const Object& object);
[[nodiscard]] bool isGoal(const Object& object);
[[nodiscard]] PlayRole roleOf(const Object& object);

/// Whether rays stop at it.
[[nodiscard]] bool blocksRays(const Object& object);

/// The middle of the box round their centres. There must be one.
[[nodiscard]] Point centerOf(std::span<const Object> objects);

} // namespace scarp
