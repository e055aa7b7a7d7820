#pragma once

#include "core/physics/rigid.h"
#include "core/physics/terrain_physics.h"

namespace scarp {

/// What the player is pressing.
struct Controls {
    Point move;        ///< -1 to 1. Down drops through a one-way platform; up only counts without gravity.
    bool jump = false; ///< holding it jumps higher

    friend bool operator==(const Controls&, const Controls&) = default;
};

/// Walks and jumps a body. The body floats a step's height above the ground, on legs that are rays. So it
/// glides up slopes and small steps, and there is no foot to catch on a seam, whatever the kind of collider.
class Character {
public:
    /// Steps after leaving a ledge in which a jump still works, and that a jump waits for the ground.
    static constexpr int graceSteps = 6;

    /// Speed, jump and step height go by `size`, which is in pixels.
    explicit Character(Point size);

    /// Round the middle of its box.
    [[nodiscard]] std::vector<RigidPart> parts() const;

    void steer(const Controls& controls);

    struct Footing {
        double drop; ///< pixels from the soles down to it; negative for a step up
        Point at;
        Point normal; ///< into it
        b2Fixture* fixture;
        double impulse = 0; ///< N·s that the legs take in this step
    };

    /// Sets the body's velocity for the coming step. Returns what it stands on.
    std::optional<Footing> drive(const RigidBody& rigid, const TerrainPhysics& terrain, double seconds);

    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] bool isGrounded() const { return airSteps_ == 0; }
    [[nodiscard]] double facing() const { return facing_; } ///< -1 or 1

private:
    [[nodiscard]] std::optional<Footing> findFooting(const RigidBody& rigid, const TerrainPhysics& terrain,
                                                     double reach) const;

    Point size_;
    double leg_;
    Controls controls_;
    double facing_ = 1;
    int airSteps_ = graceSteps + 1;
    int jumpWaits_ = 0;
    bool rising_ = false;  // off the ground and on the way up, so the legs let go
    bool jumping_ = false; // and of its own accord, so letting go of the key cuts it short
    double lastFall_ = 0;  // the downward speed that the last step was given
};

} // namespace scarp
