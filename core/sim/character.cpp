#include "core/sim/character.h"

namespace scarp {
namespace {

// In heights of the character.
constexpr double stepHeight = 0.3;
constexpr double jumpHeight = 2.6;
constexpr double walkSpeed = 5.5; // a second

/// A jump at the world's own gravity floats like one on the moon.
constexpr double airGravityScale = 3;

bool pressesDown(const Controls& controls) {
    return controls.move.y > 0.5;
}

double approach(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

} // namespace

Character::Character(Point size)
    : size_{std::clamp(size.x, 4.0, 1024.0), std::clamp(size.y, 6.0, 1024.0)},
      legLength_(size_.y * stepHeight) {}

void Character::steer(const Controls& controls) {
    if (controls.jump && !controls_.jump) {
        jumpBuffer_ = graceSteps;
    }
    if (pressesDown(controls) && !pressesDown(controls_)) {
        wantsToDrop_ = true;
        dropBuffer_ = graceSteps;
    }
    if (controls.move.x != 0) {
        facing_ = std::copysign(1.0, controls.move.x);
    }
    controls_ = controls;
}

Character::Move Character::step(Point velocity, double worldGravity, double seconds,
                                const FindFloor& findFloor) {
    const double gravity = airGravityScale * worldGravity;
    if (gravity <= 0) {
        return {.velocity = fly(velocity)};
    }

    updateRise(velocity);
    std::optional<Floor> floor;
    if (rise_ == Rise::None) {
        floor = findFloor(isGrounded() ? legLength_ : std::max(velocity.y * seconds, 0.0) + 1);
    }

    Move move;
    if (floor) {
        const double landingSpeed = isGrounded() ? 0 : std::max(velocity.y - floor->velocity.y, 0.0);
        move.absorbed = landingSpeed + gravity * seconds;
        move.velocity = walk(velocity, *floor, seconds);
        airSteps_ = 0;
    } else {
        move.velocity = fall(velocity, gravity, seconds);
        airSteps_ = std::min(airSteps_ + 1, graceSteps + 1);
    }

    if (jumpBuffer_ > 0 && airSteps_ <= graceSteps) {
        move.velocity.y = -std::sqrt(2 * gravity * jumpHeight * size_.y);
        airSteps_ = graceSteps + 1;
        jumpBuffer_ = 0;
        rise_ = Rise::Jumping;
    }
    jumpBuffer_ = std::max(jumpBuffer_ - 1, 0);
    dropBuffer_ = std::max(dropBuffer_ - 1, 0);
    wantsToDrop_ = wantsToDrop_ && (pressesDown(controls_) || dropBuffer_ > 0);
    lastVelocityY_ = move.velocity.y;
    move.gravityScale = isGrounded() ? 0 : airGravityScale;
    return move;
}

double Character::speed() const {
    return walkSpeed * size_.y;
}

Point Character::fly(Point velocity) const {
    const Point wanted = controls_.move * (speed() / std::max(length(controls_.move), 1.0));
    return velocity + (wanted - velocity) * 0.2;
}

/// It keeps to a floor that drops away, and eases up on to one that is higher.
Point Character::walk(Point velocity, const Floor& floor, double seconds) const {
    const double share = floor.drop > 0 ? 1 : 0.5;
    return {approach(velocity.x, floor.velocity.x + controls_.move.x * speed(), 12 * speed() * seconds),
            floor.velocity.y + floor.drop * share / seconds};
}

Point Character::fall(Point velocity, double gravity, double seconds) const {
    const double airControl = controls_.move.x != 0 ? 6 : 2;
    velocity.x = approach(velocity.x, controls_.move.x * speed(), airControl * speed() * seconds);
    if (rise_ == Rise::Jumping && !controls_.jump) {
        velocity.y += 2 * gravity * seconds;
    }
    return velocity;
}

void Character::updateRise(Point velocity) {
    const bool thrown = velocity.y < std::min(lastVelocityY_, 0.0) - speed();
    if (velocity.y >= 0) {
        rise_ = Rise::None;
    } else if (thrown && rise_ == Rise::None) {
        rise_ = Rise::Thrown;
    }
}

} // namespace scarp
