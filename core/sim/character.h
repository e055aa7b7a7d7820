#pragma once

#include "core/base/geometry.h"

#include <functional>
#include <optional>

namespace scarp {

/// What the player is pressing.
struct Controls {
    Point move; ///< -1 to 1. A press of down drops through one platform; up only counts without gravity.
    bool jump = false; ///< holding it jumps higher

    friend bool operator==(const Controls&, const Controls&) = default;
};

/// The rules of walking and jumping, for any physics engine. Lengths are in pixels, with y down.
///
/// The body floats a step's height above the ground, on legs that are rays. So it glides up slopes and small
/// steps, and there is no foot to catch on a seam, whatever the kind of collider.
class Character {
public:
    /// Steps after leaving a ledge in which a jump still works, and that a jump or a drop waits for the
    /// ground.
    static constexpr int graceSteps = 6;

    /// What the legs have found to stand on.
    struct Floor {
        double drop = 0; ///< from the soles down to it; negative for a step up
        Point velocity;  ///< pixels a second
    };

    /// Looks for the highest floor from the top of the legs to `reach` below the soles.
    using FindFloor = std::function<std::optional<Floor>(double reach)>;

    /// What the body is to do in one step.
    struct Move {
        Point velocity; ///< pixels a second
        double gravityScale = 0;
        double absorbed = 0; ///< the downward speed that the legs take, on a floor
    };

    /// Speed, jump and step height go by `size`.
    explicit Character(Point size);

    void steer(const Controls& controls);

    /// Takes the body's velocity, and the world's downward gravity in pixels a second squared. Calls
    /// `findFloor` at most once. Without gravity, the character flies.
    [[nodiscard]] Move step(Point velocity, double worldGravity, double seconds, const FindFloor& findFloor);

    /// From a press of down until it has dropped through a platform, or soon after the key is let go.
    [[nodiscard]] bool wantsToDrop() const { return wantsToDrop_; }
    void finishDrop() { wantsToDrop_ = false; }

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] double legLength() const { return legLength_; }

    /// Of the body above the legs.
    [[nodiscard]] double radius() const { return std::min(size_.x, size_.y - legLength_) / 2; }

    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] bool isGrounded() const { return airSteps_ == 0; }
    [[nodiscard]] double facing() const { return facing_; } ///< -1 or 1

private:
    /// While it rises, the legs let go of the floor.
    enum class Rise : std::uint8_t {
        None,
        Thrown,  ///< by a blast
        Jumping, ///< so letting go of the key cuts it short
    };

    [[nodiscard]] double speed() const;
    [[nodiscard]] Point fly(Point velocity) const;
    [[nodiscard]] Point walk(Point velocity, const Floor& floor, double seconds) const;
    [[nodiscard]] Point fall(Point velocity, double gravity, double seconds) const;
    void updateRise(Point velocity);

    Point size_;
    double legLength_;
    Controls controls_;
    double facing_ = 1;
    int airSteps_ = graceSteps + 1;
    int jumpBuffer_ = 0; // steps for which a press of the key still counts
    int dropBuffer_ = 0; // the same for down
    bool wantsToDrop_ = false;
    Rise rise_ = Rise::None;
    double lastVelocityY_ = 0; // that the last step was given
};

} // namespace scarp
