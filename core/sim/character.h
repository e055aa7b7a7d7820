#pragma once

#include "core/base/geometry.h"
#include "core/level/machines/behaviour.h"

#include <functional>
#include <optional>
#include <vector>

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
        double drop = 0;      ///< from the soles down to it; negative for a step up
        Point velocity;       ///< pixels a second
        bool carries = false; ///< as a moving platform does: a jump from it keeps its velocity
    };

    /// What the character is in.
    struct Surroundings {
        std::optional<double>
            ladder;       ///< from its soles up to the top of one; negative if that is just below them
        double depth = 0; ///< of its middle, in water that it can swim in
    };

    /// Looks for the highest floor from the top of the legs to `reach` below the soles.
    using FindFloor = std::function<std::optional<Floor>(double reach)>;

    /// What the body is to do in one step.
    struct Move {
        Point velocity; ///< pixels a second
        double gravityScale = 0;
        double absorbed = 0; ///< the downward speed that the legs take, on a floor
    };

    /// Step height goes by `size`, and so do speed and jump unless the settings have them.
    explicit Character(Point size, const CharacterSettings& settings = {});

    void steer(const Controls& controls);

    /// Takes the body's velocity, and the world's downward gravity in pixels a second squared. Calls
    /// `findFloor` at most once. Without gravity, the character flies.
    [[nodiscard]] Move step(Point velocity, double worldGravity, double seconds, const FindFloor& findFloor,
                            const Surroundings& surroundings = {{}, 0});

    /// From a press of down until it has dropped through a platform, or soon after the key is let go.
    [[nodiscard]] bool wantsToDrop() const { return wantsToDrop_; }
    void finishDrop() { wantsToDrop_ = false; }

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] double legLength() const { return legLength_; }

    /// Of the body above the legs.
    [[nodiscard]] double radius() const { return std::min(size_.x, size_.y - legLength_) / 2; }

    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] bool isGrounded() const { return airSteps_ == 0; }
    [[nodiscard]] bool isClimbing() const { return climbing_; }
    [[nodiscard]] int jumps() const { return jumps_; }      ///< so far
    [[nodiscard]] double speed() const;                     ///< pixels a second
    [[nodiscard]] double facing() const { return facing_; } ///< -1 or 1

private:
    /// While it rises, the legs let go of the floor.
    enum class Rise : std::uint8_t {
        None,
        Thrown,  ///< by a blast
        Jumping, ///< so letting go of the key cuts it short
    };

    [[nodiscard]] Point fly(Point velocity) const;
    [[nodiscard]] Point walk(Point velocity, const Floor& floor, double seconds) const;
    [[nodiscard]] Point fall(Point velocity, double gravity, double seconds) const;
    [[nodiscard]] Point climb(double ladder, double seconds, const FindFloor& findFloor);
    [[nodiscard]] Point swim(Point velocity, double depth, double seconds, const FindFloor& findFloor) const;
    [[nodiscard]] Move walkOrFall(Point velocity, double gravity, double seconds, const FindFloor& findFloor,
                                  std::optional<double> ladder);
    [[nodiscard]] double jumpSpeed(double gravity, double seconds) const;
    void updateRise(Point velocity);
    void updateClimbing(std::optional<double> ladder);

    Point size_;
    double legLength_;
    CharacterSettings settings_;
    Controls controls_;
    double facing_ = 1;
    int airSteps_ = graceSteps + 1;
    int jumpBuffer_ = 0; // steps for which a press of the key still counts
    int dropBuffer_ = 0; // the same for down
    bool wantsToDrop_ = false;
    bool climbing_ = false;
    int jumps_ = 0;
    Point carried_; // the velocity of the platform that it is on, or has just left
    Rise rise_ = Rise::None;
    double lastVelocityY_ = 0; // that the last step was given
};

/// With the numbers that 0 stands for, to the nearest pixel.
[[nodiscard]] CharacterSettings spelledOut(CharacterSettings settings, double height);

/// Where the soles are in each step of a running jump with the key held, to the right for a `direction` of 1.
/// It ends at the first place for which `isOver(soles, velocity)`, or after ten seconds.
[[nodiscard]] std::vector<Point> jumpArc(Character character, Point soles, double direction,
                                         double worldGravity, double seconds,
                                         const std::function<bool(Point, Point)>& isOver);

} // namespace scarp
