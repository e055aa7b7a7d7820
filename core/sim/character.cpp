#include "core/sim/character.h"

namespace scarp {
namespace {

// In heights of the character.
constexpr double stepHeight = 0.3;
constexpr double jumpHeight = 2.6;
constexpr double walkSpeed = 5.5; // a second

/// Of its speed on the ground.
constexpr double climbShare = 0.6;
constexpr double swimShare = 0.6;

/// A jump at the world's own gravity floats like one on the moon.
constexpr double airGravityScale = 3;

bool pressesDown(const Controls& controls) {
    return controls.move.y > 0.5;
}

bool pressesUp(const Controls& controls) {
    return controls.move.y < -0.5;
}

double approach(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

} // namespace

Character::Character(Point size, const CharacterSettings& settings)
    : size_{std::clamp(size.x, 4.0, 1024.0), std::clamp(size.y, 6.0, 1024.0)},
      legLength_(size_.y * stepHeight), settings_(settings) {}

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
                                const FindFloor& findFloor, const Surroundings& surroundings) {
    const double gravity = airGravityScale * worldGravity;
    if (gravity <= 0) {
        return {.velocity = fly(velocity)};
    }

    updateRise(velocity);
    updateClimbing(surroundings.ladder);
    Move move;
    if (climbing_) {
        move.velocity = climb(*surroundings.ladder, seconds, findFloor);
        airSteps_ = 0;
    } else if (surroundings.depth > 0 && rise_ != Rise::Jumping) {
        move.velocity = swim(velocity, surroundings.depth, seconds, findFloor);
        airSteps_ = surroundings.depth < size_.y / 2 ? 1 : graceSteps + 1; // it can leap out at the surface
        carried_ = {};
    } else {
        move = walkOrFall(velocity, gravity, seconds, findFloor, surroundings.ladder);
    }

    if (jumpBuffer_ > 0 && airSteps_ <= graceSteps) {
        move.velocity.y = std::min(carried_.y, 0.0) - jumpSpeed(gravity, seconds);
        move.gravityScale = airGravityScale;
        airSteps_ = graceSteps + 1;
        jumpBuffer_ = 0;
        rise_ = Rise::Jumping;
        climbing_ = false;
        ++jumps_;
    }
    jumpBuffer_ = std::max(jumpBuffer_ - 1, 0);
    dropBuffer_ = std::max(dropBuffer_ - 1, 0);
    wantsToDrop_ = wantsToDrop_ && (pressesDown(controls_) || dropBuffer_ > 0);
    lastVelocityY_ = move.velocity.y;
    return move;
}

Character::Move Character::walkOrFall(Point velocity, double gravity, double seconds,
                                      const FindFloor& findFloor, std::optional<double> ladder) {
    std::optional<Floor> floor;
    if (rise_ == Rise::None) {
        const double reach = isGrounded() ? legLength_ : std::max(velocity.y * seconds, 0.0) + 1;
        floor = findFloor(reach);
        // The top of a ladder is a floor too.
        if (ladder && *ladder <= 1 && -*ladder <= reach && (!floor || floor->drop > -*ladder + 1)) {
            floor = Floor{-*ladder, {}};
        }
    }
    if (!floor) {
        airSteps_ = std::min(airSteps_ + 1, graceSteps + 1);
        return {.velocity = fall(velocity, gravity, seconds), .gravityScale = airGravityScale};
    }
    const double landingSpeed = isGrounded() ? 0 : std::max(velocity.y - floor->velocity.y, 0.0);
    airSteps_ = 0;
    carried_ = floor->carries ? floor->velocity : Point();
    return {.velocity = walk(velocity, *floor, seconds), .absorbed = landingSpeed + gravity * seconds};
}

double Character::speed() const {
    return settings_.runSpeed > 0 ? settings_.runSpeed : walkSpeed * size_.y;
}

double Character::jumpSpeed(double gravity, double seconds) const {
    if (settings_.jumpHeight == 0) {
        return std::sqrt(2 * gravity * jumpHeight * size_.y);
    }
    // An engine applies gravity before it moves a body, which costs half a step's worth.
    return std::sqrt(2 * gravity * settings_.jumpHeight) + gravity * seconds / 2;
}

/// The keys that climb also jump, so on a ladder only a jump without Up counts.
void Character::updateClimbing(std::optional<double> ladder) {
    const bool isBelowTop = ladder && *ladder > 0.25;
    if (isBelowTop && pressesUp(controls_)) {
        climbing_ = true;
        jumpBuffer_ = 0;
    } else if (ladder && pressesDown(controls_) && (isGrounded() || isBelowTop)) {
        climbing_ = true;
    } else if (!isBelowTop) {
        climbing_ = false;
    }
    if (climbing_) {
        rise_ = Rise::None;
        carried_ = {};
    }
}

Point Character::climb(double ladder, double seconds, const FindFloor& findFloor) {
    Point velocity = controls_.move * (climbShare * speed());
    velocity.y = std::max(velocity.y, std::min(-ladder / seconds, 0.0));
    if (velocity.y > 0) {
        wantsToDrop_ = true; // through the platform that it leads up to
        if (const std::optional<Floor> floor = findFloor(velocity.y * seconds)) {
            velocity.y = floor->drop / seconds;
            climbing_ = false;
        }
    }
    return velocity;
}

/// It floats with its head out, unless it dives.
Point Character::swim(Point velocity, double depth, double seconds, const FindFloor& findFloor) const {
    const double most = swimShare * speed();
    const double rising = std::clamp(4 * (0.15 * size_.y - depth), -most, most);
    velocity = {approach(velocity.x, controls_.move.x * most, 6 * speed() * seconds),
                approach(velocity.y, pressesDown(controls_) ? most : rising, 60 * size_.y * seconds)};
    if (const std::optional<Floor> floor = findFloor(std::max(velocity.y * seconds, 0.0))) {
        velocity.y = std::min(velocity.y, floor->drop / 2 / seconds);
    }
    return velocity;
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
    const double grip = (controls_.move.x != 0 ? 12 : 4) * settings_.airControl;
    velocity.x = approach(velocity.x, carried_.x + controls_.move.x * speed(), grip * speed() * seconds);
    if (rise_ == Rise::Jumping && !controls_.jump) {
        velocity.y += 2 * gravity * seconds;
    }
    return velocity;
}

void Character::updateRise(Point velocity) {
    const bool thrown = velocity.y < std::min(lastVelocityY_, 0.0) - walkSpeed * size_.y;
    if (velocity.y >= 0) {
        rise_ = Rise::None;
    } else if (thrown && rise_ == Rise::None) {
        rise_ = Rise::Thrown;
    }
}

CharacterSettings spelledOut(CharacterSettings settings, double height) {
    if (settings.runSpeed == 0) {
        settings.runSpeed = std::round(walkSpeed * height);
    }
    if (settings.jumpHeight == 0) {
        settings.jumpHeight = std::round((jumpHeight - 0.1) * height); // what is left of it, step by step
    }
    return settings;
}

std::vector<Point> jumpArc(Character character, Point soles, double direction, double worldGravity,
                           double seconds, const std::function<bool(Point, Point)>& isOver) {
    character.steer({{direction, 0}, true});
    std::vector<Point> arc = {soles};
    Point velocity = {direction * character.speed(), 0};
    const auto findFloor = [&](double /*reach*/) {
        return arc.size() == 1 ? std::optional(Character::Floor()) : std::nullopt;
    };
    for (int step = 0; step * seconds < 10 && (step == 0 || !isOver(arc.back(), velocity)); ++step) {
        const Character::Move move = character.step(velocity, worldGravity, seconds, findFloor);
        velocity = move.velocity + Point{0, move.gravityScale * worldGravity * seconds};
        arc.push_back(arc.back() + velocity * seconds);
    }
    return arc;
}

} // namespace scarp
