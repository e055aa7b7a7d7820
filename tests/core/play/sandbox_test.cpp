#include "core/play/sandbox.h"
#include "core/play/world.h"
#include "tests/support/tiles.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Sandbox, ABallRisesThroughAOneWayPlatformAndLandsOnIt) {
    for (const ColliderKind kind : colliderKinds) {
        Level level = tileLevel("....;....;....;....;####;....;....;....");
        level.settings.colliders = kind;
        level.settings.gravity = {0, -9.8};
        level.layers[1].filter.oneWay = true;
        Sandbox sandbox;
        sandbox.sync(level);
        sandbox.dropBall({30, 120}, 6);
        for (int step = 0; step < 600; ++step) {
            if (sandbox.balls().at(0).center.y < 70) {
                level.settings.gravity = {0, 9.8};
                sandbox.sync(level);
            }
            sandbox.advance(World::stepSeconds);
        }
        EXPECT_NEAR(sandbox.balls().at(0).center.y, 58, 1) << nameOf(kind);
    }
}

TEST(Sandbox, BordersHoldABallAndWaterTakesIt) {
    const auto ballsLeft = [](Borders borders, std::optional<int> waterLine) {
        Level level = newLevel({128, 256, 64}).value();
        level.settings.gravity = {5, 9.8};
        level.settings.borders = borders;
        level.settings.waterLine = waterLine;
        Sandbox sandbox;
        sandbox.sync(level);
        sandbox.dropBall({64, 20}, 6);
        for (int step = 0; step < 400; ++step) {
            sandbox.advance(World::stepSeconds);
        }
        return sandbox.balls().size();
    };
    EXPECT_EQ(ballsLeft(Borders::Sides, {}), 0U);
    EXPECT_EQ(ballsLeft(Borders::SidesAndFloor, {}), 1U);
    EXPECT_EQ(ballsLeft(Borders::SidesAndFloor, 100), 0U);
}

} // namespace
} // namespace scarp::test
