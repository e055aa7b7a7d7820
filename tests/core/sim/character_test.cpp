#include "core/sim/character.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// A character and its velocity, with no physics engine.
struct Walker {
    Character character{{16, 28}};
    Character::Move move;

    void run(int steps, std::optional<Character::Floor> floor, double gravity = 320) {
        for (int i = 0; i < steps; ++i) {
            move = character.step(move.velocity, gravity, 1.0 / 60, [&](double) { return floor; });
        }
    }
};

constexpr Character::Floor stillFloor = {};

TEST(CharacterRules, WalkingAddsToTheSpeedOfTheFloor) {
    Walker walker;
    walker.character.steer({{1, 0}});
    walker.run(30, Character::Floor{0, {40, -10}});
    EXPECT_DOUBLE_EQ(walker.move.velocity.x, 40 + 154);
    EXPECT_EQ(walker.move.velocity.y, -10);
    EXPECT_EQ(walker.move.gravityScale, 0);
}

TEST(CharacterRules, AJumpWorksForTheGraceStepsAfterALedge) {
    for (int late = 0; late < 10; ++late) {
        Walker walker;
        walker.run(1, stillFloor);
        walker.run(late, std::nullopt);
        walker.character.steer({{}, true});
        walker.run(1, std::nullopt);
        EXPECT_EQ(walker.move.velocity.y < 0, late < Character::graceSteps) << late;
    }
}

TEST(CharacterRules, AJumpWaitsTheGraceStepsForTheFloor) {
    for (int early = 0; early < 10; ++early) {
        Walker walker;
        walker.character.steer({{}, true});
        walker.run(early, std::nullopt);
        walker.run(1, stillFloor);
        EXPECT_EQ(walker.move.velocity.y < 0, early < Character::graceSteps) << early;
    }
}

TEST(CharacterRules, TheLegsLetGoWhenItIsThrownUp) {
    Walker walker;
    walker.run(1, stillFloor);
    walker.move.velocity.y = -400;
    walker.run(2, stillFloor);
    EXPECT_FALSE(walker.character.isGrounded());
    EXPECT_EQ(walker.move.velocity.y, -400);
}

TEST(CharacterRules, WithoutGravityItFliesAtWalkingSpeedInAnyDirection) {
    Walker walker;
    walker.character.steer({{1, -1}});
    walker.run(100, stillFloor, 0);
    EXPECT_NEAR(length(walker.move.velocity), 154, 0.01);
    EXPECT_LT(walker.move.velocity.y, 0);
}

} // namespace
} // namespace scarp::test
