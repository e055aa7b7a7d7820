#pragma once

#include "core/play/events.h"
#include "core/play/parts/body_parts.h"
#include "core/sim/debris.h"

namespace scarp {

struct Pose {
    Point at;         ///< pixels
    double angle = 0; ///< degrees
};

/// In Box2D's own units, so that it comes back exactly.
struct SavedVelocity {
    float x = 0;       ///< m/s
    float y = 0;       ///< m/s
    float angular = 0; ///< radians a second
};

/// Anything in a playground but the ground that stays put.
struct Body {
    enum class Role : std::uint8_t {
        Authored, ///< one of the level's objects
        Toy,
        Player,
        Debris, ///< its object has only the id of its layer
    };

    Serial serial = 0;
    Role role = Role::Toy;
    Object object; ///< as it started out
    std::optional<Debris> debris = {};
    Serial rootDebrisId = 0; ///< of debris that was broken off other debris: the piece that first came loose

    std::vector<Object> modifiers = {};                ///< of the object, as they started out
    std::shared_ptr<const Tessellation> combined = {}; ///< with those, if there are any
    RigidBody rigid = {};
    BodyParts parts = {};
    Scale scale = {};
    Pose earlier = {}; ///< of the centre of mass, before the last step

    /// While it waits for ground on a streamed level: the velocity that it will go on with.
    std::optional<SavedVelocity> waiting = {};

    /// Of the centre of mass. A `blend` below 1 goes back towards where it was before the last step.
    [[nodiscard]] Pose pose(double blend = 1) const;

    /// Of an object's centre, or the corner of a piece of debris.
    [[nodiscard]] Pose originPose(double blend = 1) const;

    /// The object, moved and turned to where it is.
    [[nodiscard]] Object placed(double blend = 1) const;
    [[nodiscard]] Compound placedCompound(double blend = 1) const;

    /// Where a point that was on the object at the start is now.
    [[nodiscard]] Point carried(Point point, double blend = 1) const;

    /// A point that is inside it.
    [[nodiscard]] Point core() const;
    [[nodiscard]] Point velocity() const;        ///< pixels a second
    [[nodiscard]] float angularVelocity() const; ///< radians a second
    [[nodiscard]] double mass() const;           ///< kg; 0 unless it moves
    [[nodiscard]] bool isAwake() const;
    [[nodiscard]] bool moves() const; ///< as forces make it
    [[nodiscard]] bool isKinematic() const;
    [[nodiscard]] bool isJointed() const; ///< by one of the level's joints

    [[nodiscard]] bool contains(Point point) const;

    /// Round its parts.
    [[nodiscard]] Rectangle bounds() const;

    /// Those of its parts that are polygons, as Box2D has them.
    [[nodiscard]] std::vector<std::vector<Point>> polygons(double blend = 1) const;
};

/// From the oldest to the newest.
using Bodies = std::map<Serial, Body>;

/// Of the Body that a fixture belongs to. For any other fixture, it is no body's.
[[nodiscard]] Serial serialOf(b2Fixture& fixture);

/// The moving bodies that any of `fixtures` belong to, from the oldest to the newest.
[[nodiscard]] std::vector<Body*> moversAmong(std::span<b2Fixture* const> fixtures, Bodies& bodies);

[[nodiscard]] constexpr float toRadians(double degrees) {
    return static_cast<float>(degrees * std::numbers::pi / 180);
}

} // namespace scarp
