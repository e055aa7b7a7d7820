#include "tests/core/play/scene.h"
#include "tests/support/play_levels.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr Controls pressDown = {{0, 1}};
constexpr Controls pressJump = {{}, true};

Level withColliders(Level level, ColliderKind kind) {
    level.settings.colliders = kind;
    return level;
}

/// The character is 24 px tall, and jumps 60.
struct Climb : PlayScene {
    Climb(Level start, ColliderKind kind) : PlayScene(withColliders(std::move(start), kind)) { run(10); }

    /// Presses, lets go, and gives where the soles come to rest.
    double press(const Controls& controls, int steps) {
        steer(controls);
        run(steps);
        steer({});
        run(60);
        return soles();
    }

    [[nodiscard]] double soles() const { return player()->originPose().at.y + 12; }
};

/// The floor is at 288, and the character on it at x = 128.
Level withOneWay(const Shape& shape) {
    Level level = playLevel("stack");
    level.layers[1] = newLayer(level.layout, "planks", "Planks");
    level.layers[1].filter.oneWay = true;
    editTerrain(level, 1, shape, Ink::fill(0));
    return level;
}

TEST(OneWay, EachRowOfAStackOfTilesIsAPlatform) {
    for (const ColliderKind kind : colliderKinds) {
        SCOPED_TRACE(nameOf(kind));
        Climb climb(playLevel("stack"), kind);
        EXPECT_NEAR(climb.press(pressJump, 60), 240, 0.1);
        EXPECT_EQ(climb.events.back().b, "ow");
        for (int row = 224; row >= 176; row -= 16) {
            EXPECT_NEAR(climb.press(pressJump, 1), row, 0.1);
        }
        for (const int row : {192, 208, 224, 240, 256, 288}) {
            EXPECT_NEAR(climb.press(pressDown, 10), row, 0.1);
        }
    }
}

TEST(OneWay, OnePressDropsThroughOnePlankHoweverLongItIs) {
    for (const ColliderKind kind : colliderKinds) {
        for (const int steps : {0, 1, 6, 15, 100}) {
            SCOPED_TRACE(fmt::format("{} for {} steps", nameOf(kind), steps));
            Climb climb(playLevel("planks"), kind);
            for (const int next : {256, 272, 288, 288}) {
                EXPECT_NEAR(climb.press(pressDown, steps), next, 0.1);
            }
        }
    }
}

TEST(OneWay, ATapOfDownJustBeforeLandingCounts) {
    Climb climb(playLevel("planks"), ColliderKind::Outline);
    climb.steer(pressDown);
    climb.steer({});
    while (climb.soles() < 250) {
        climb.run(1);
    }
    EXPECT_NEAR(climb.press(pressDown, 0), 272, 0.1);
}

TEST(OneWay, PlanksAPixelApartAreTwoPlatforms) {
    for (const ColliderKind kind : colliderKinds) {
        Level level = withOneWay(Rectangle{{0, 240}, 256, 2});
        editTerrain(level, 1, Rectangle{{0, 243}, 256, 2}, Ink::fill(0));
        Climb climb(level, kind);
        EXPECT_NEAR(climb.press(pressJump, 30), 240, 0.1) << nameOf(kind);
        EXPECT_NEAR(climb.press(pressDown, 2), 243, 0.1) << nameOf(kind);
    }
}

TEST(OneWay, ASlopeTileHoldsTheCharacter) {
    for (const ColliderKind kind : colliderKinds) {
        Level level = playLevel("stack");
        const TileGrid grid = gridOf(level, level.layers[1]);
        level.layers[1].chunks =
            withTiles(ChunkGrid(level.layout.chunks()), grid, cellsIn({7, 15, 9, 16}), {TileForm::Rising, 0});
        EXPECT_LT(Climb(level, kind).press(pressJump, 30), 256) << nameOf(kind);
    }
}

TEST(OneWay, AJumpLandsOnAPlankOnlyIfTheSolesClearIt) {
    for (const ColliderKind kind : colliderKinds) {
        for (const int height : {50, 59, 62, 66}) {
            for (const double run : {0, 1}) {
                Climb climb(withOneWay(Rectangle{{0, 288.0 - height}, 256, 4}), kind);
                EXPECT_NEAR(climb.press({{run, 0}, true}, 30), height < 60 ? 288 - height : 288, 0.1)
                    << nameOf(kind) << height;
            }
        }
    }
}

TEST(OneWay, ALowPlankIsAStepUpButStaysBehindOnceDroppedThrough) {
    Climb climb(withOneWay(Rectangle{{140, 282}, 116, 2}), ColliderKind::Outline);
    EXPECT_NEAR(climb.press({{1, 0}}, 20), 282, 0.1);
    EXPECT_NEAR(climb.press(pressDown, 1), 288, 0.1);
    EXPECT_NEAR(climb.press({{1, 0}}, 10), 288, 0.1);
    EXPECT_NEAR(climb.press(pressJump, 1), 282, 0.1);
}

TEST(OneWay, ASlopeCanBeWalkedUpJumpedUpAndDroppedThrough) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Convex, ColliderKind::Merged}) {
        SCOPED_TRACE(nameOf(kind));
        Climb climb(withOneWay(Polygon{{{136, 288}, {256, 168}, {256, 178}, {146, 288}}}), kind);
        EXPECT_LT(climb.press({{1, 0}}, 15), 270);
        EXPECT_LT(climb.press({{1, 0}, true}, 30), 230);
        EXPECT_NEAR(climb.press(pressDown, 1), 288, 0.1);
    }
}

TEST(OneWay, ACharacterThatStartsALittleSunkInAPlankStandsOnIt) {
    Climb climb(withOneWay(Rectangle{{0, 200}, 256, 8}), ColliderKind::Outline);
    climb.spawn({128, 200 - 12 + 4});
    EXPECT_NEAR(climb.press({}, 0), 200, 0.1);
}

} // namespace
} // namespace scarp::test
