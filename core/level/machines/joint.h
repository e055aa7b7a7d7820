#pragma once

#include "core/base/limits.h"
#include "core/level/fields.h"
#include "core/level/objects/property.h"

namespace scarp {

enum class JointType : std::uint8_t { Revolute, Prismatic, Distance, Rope, Weld, Wheel, Pulley };

[[nodiscard]] constexpr std::array<std::string_view, 7> namesOf(JointType /*tag*/) {
    return {"revolute", "prismatic", "distance", "rope", "weld", "wheel", "pulley"};
}

/// Whether it has one anchor, which both sides share at the start.
[[nodiscard]] constexpr bool isPin(JointType type) {
    return type != JointType::Distance && type != JointType::Rope && type != JointType::Pulley;
}

[[nodiscard]] constexpr bool hasAxis(JointType type) {
    return type == JointType::Prismatic || type == JointType::Wheel;
}

[[nodiscard]] constexpr bool hasMotor(JointType type) {
    return type == JointType::Revolute || hasAxis(type);
}

[[nodiscard]] constexpr bool hasLimits(JointType type) {
    return hasMotor(type) || type == JointType::Distance;
}

[[nodiscard]] constexpr bool hasSpring(JointType type) {
    return type != JointType::Rope && type != JointType::Pulley;
}

/// Ties the object `a` to what holds it: another object, the ground of a layer, or with neither the backdrop,
/// which never lets go. Angles, travel and speeds are those of `a`, counted from where the level has it.
struct Joint {
    std::string id; ///< no object, path or layer has the same
    std::string name;
    JointType type = JointType::Revolute;
    std::string a;
    std::string b;     ///< an object's id, or empty
    std::string layer; ///< an id; empty unless `b` is
    Point anchorA;     ///< from the centre of `a`, before it is turned
    Point anchorB;     ///< the same for `b`, or else a point of the level. A pin has no use for it
    double axis = 0;   ///< degrees, clockwise from the level's right
    Point pulleyA;     ///< a point of the level
    Point pulleyB;
    double ratio = 1;
    double length = 0; ///< pixels; 0 for the distance between its anchors
    bool limit = false;
    double lower = 0; ///< degrees for a revolute joint, and else pixels
    double upper = 0;
    bool motor = false;
    double speed = 90;     ///< pixels a second for a prismatic joint, and else degrees a second
    double force = 1000;   ///< of the motor: N for a prismatic joint, and else N·m
    double frequency = 0;  ///< of the spring, in hertz; 0 for none
    double damping = 0.7;  ///< as a ratio
    double breakForce = 0; ///< N; 0 for never
    bool collide = false;
    Color color = rgb(0xe8dcc0);
    bool visible = true; ///< in play
    Properties properties = {};
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const Joint&, const Joint&) = default;

    static void fields(auto& self, auto&& visit) {
        constexpr Between anchors = {-4 * limits::coordinate, 4 * limits::coordinate};
        visit("name", self.name);
        visit("type", self.type);
        visit("a", self.a);
        visit("b", self.b, FieldInfo{.omitted = self.b.empty()});
        visit("layer", self.layer, FieldInfo{.omitted = self.layer.empty()});

        const JointType type = self.type;
        const bool turns = type == JointType::Revolute;
        const bool slides = type == JointType::Prismatic;
        const bool isPulley = type == JointType::Pulley;
        visit("anchorA", self.anchorA, FieldInfo{.range = anchors});
        visit("anchorB", self.anchorB,
              FieldInfo{.range = anchors, .applies = !isPin(type), .omitted = self.anchorB == Point()});
        visit("axis", self.axis,
              FieldInfo{.range = {-360, 360},
                        .applies = hasAxis(type),
                        .help = "The way that it slides, in degrees: 0 is right, and 90 down",
                        .omitted = self.axis == 0});
        visit("pulleyA", self.pulleyA,
              FieldInfo{.range = anchors, .applies = isPulley, .omitted = self.pulleyA == Point()});
        visit("pulleyB", self.pulleyB,
              FieldInfo{.range = anchors, .applies = isPulley, .omitted = self.pulleyB == Point()});
        visit("ratio", self.ratio,
              FieldInfo{.range = {0.05, 20},
                        .applies = isPulley,
                        .help = "How far the first end moves for each pixel that the second does",
                        .omitted = self.ratio == 1});
        visit("length", self.length,
              FieldInfo{.range = {0, limits::levelSide},
                        .applies = !isPin(type) && !isPulley,
                        .help = "Pixels. 0 takes the distance between its anchors.",
                        .omitted = self.length == 0});

        const bool isLimited = hasLimits(type) && self.limit;
        const Between travel = {-limits::levelSide, limits::levelSide};
        const char* units =
            turns ? "Degrees clockwise from where it starts" : "Pixels along the axis from where it starts";
        units = type == JointType::Distance ? "Pixels between its anchors" : units;
        visit("limit", self.limit, FieldInfo{.applies = hasLimits(type), .omitted = !self.limit});
        visit("lower", self.lower,
              FieldInfo{.range = travel, .applies = isLimited, .help = units, .omitted = self.lower == 0});
        visit("upper", self.upper,
              FieldInfo{.range = travel, .applies = isLimited, .help = units, .omitted = self.upper == 0});

        visit("motor", self.motor,
              FieldInfo{.applies = hasMotor(type),
                        .help = "Whether it runs from the start. A switch can start or stop it.",
                        .omitted = !self.motor});
        visit("speed", self.speed,
              FieldInfo{.range = {-5000, 5000},
                        .applies = hasMotor(type),
                        .help = slides ? "Of the motor: pixels a second along the axis"
                                       : "Of the motor: degrees a second, clockwise",
                        .omitted = self.speed == 90});
        visit("force", self.force,
              FieldInfo{.range = {0, 1e9},
                        .applies = hasMotor(type),
                        .help = slides ? "The most that the motor pushes with, in newtons"
                                       : "The most torque that the motor gives, in newton metres",
                        .omitted = self.force == 1000});
        visit("frequency", self.frequency,
              FieldInfo{.range = {0, 30},
                        .applies = hasSpring(type),
                        .help = "Of a spring, in swings a second. Higher is stiffer, and 0 is no spring.",
                        .omitted = self.frequency == 0});
        visit("damping", self.damping,
              FieldInfo{.range = {0, 10},
                        .applies = hasSpring(type) && self.frequency > 0,
                        .help = "At 0 the spring goes on swinging, and at 1 it settles without overshooting",
                        .omitted = self.damping == 0.7});
        visit("breakForce", self.breakForce,
              FieldInfo{.range = {0, 1e9},
                        .help = "Newtons at which it breaks, or 0 for never. A kilogram weighs about 10.",
                        .omitted = self.breakForce == 0});
        visit("collide", self.collide,
              FieldInfo{.help = "Whether the two collide. Without it, what is pinned to ground passes "
                                "through the ground round the pin."});
        visit("color", self.color);
        visit("visible", self.visible,
              FieldInfo{.help = "Whether it is drawn in play", .omitted = self.visible});
        visit("properties", self.properties);
    }
};

/// See core/level/objects/keys.h.
[[nodiscard]] std::vector<std::uint32_t> keysOf(const Joint& joint);

/// Gives it a type, and the axis, spring and collisions that suit that.
void setJointType(Joint& joint, JointType type);

/// Passes those of its points that belong to the level, and not to an object, through `place`.
void moveFixedPoints(Joint& joint, const std::function<Point(Point)>& place);

/// What it did clockwise, it now does anticlockwise.
void reverseTurning(Joint& joint);

} // namespace scarp
