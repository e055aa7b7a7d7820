#include "tests/core/play/scene.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr Controls right = {{1, 0}};
constexpr Controls jump = {{}, true};

struct Walk : PlayScene {
    explicit Walk(Level start, Point from = {40, 386}) : PlayScene(std::move(start)) {
        spawn(from);
        run(20);
    }

    void hold(const Controls& controls, int count) {
        steer(controls);
        run(count);
    }

    [[nodiscard]] Point soles() const { return player()->originPose().at + Point{0, 14}; }
};

Level withTileLayer(Level level) {
    level.layers.push_back(newLayer(level.layout, "tiles", "Tiles"));
    level.layers[1].kind = LayerKind::Tiles;
    return level;
}

TEST(Character, NeverCatchesOnASeamWhateverTheColliders) {
    for (const ColliderKind kind : colliderKinds) {
        Level level =
            withTileLayer(with(with(newLevel({1024, 512, 64}).value(), Rectangle{{0, 400}, 1024, 4}),
                               Rectangle{{150, 400}, 90, 4}, Ink::fill(4)));
        editTerrain(level, 1, Rectangle{{320, 400}, 100, 16}, Ink::fill(3));
        level.settings.colliders = kind;
        Walk walk(level);
        walk.hold(right, 10);
        for (int step = 0; step < 200; ++step) {
            walk.run(1);
            ASSERT_NEAR(walk.player()->velocity().x, 154, 0.1) << nameOf(kind) << " at " << walk.soles().x;
            ASSERT_NEAR(walk.soles().y, 400, 0.1);
        }
    }
}

TEST(Character, ClimbsSlopesAndSmallStepsButNotWalls) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        Level level = with(flatGround(), Rectangle{{100, 393}, 400, 7});
        level = with(with(level, Polygon{{{150, 393}, {230, 313}, {500, 313}, {500, 393}}}),
                     Rectangle{{400, 293}, 100, 20});
        level.settings.colliders = kind;
        Walk walk(level);
        walk.hold(right, 200);
        EXPECT_NEAR(walk.soles().y, 313, 1) << nameOf(kind);
        EXPECT_NEAR(walk.soles().x, 392, 1.5);
        walk.steer({{-1, 0}});
        for (int step = 0; step < 120; ++step) {
            walk.run(1);
            ASSERT_TRUE(walk.character()->isGrounded()) << "on the way down, at " << walk.soles().x;
        }
    }
}

double highestJump(Walk& walk, int heldSteps) {
    double highest = walk.soles().y;
    walk.steer(jump);
    for (int step = 0; step < 70; ++step) {
        walk.hold(step < heldSteps ? jump : Controls(), 1);
        highest = std::min(highest, walk.soles().y);
    }
    return 400 - highest;
}

TEST(Character, JumpsHigherWhileTheKeyIsHeld) {
    Walk walk(flatGround());
    EXPECT_NEAR(highestJump(walk, 60), 2.6 * 28, 4);
    EXPECT_NEAR(highestJump(walk, 0), 26, 8);
    EXPECT_NEAR(walk.soles().y, 400, 0.1);
}

TEST(Character, CanStillJumpJustAfterALedgeButNotLater) {
    for (const int late : {3, 12}) {
        Walk walk(with(flatGround(), Rectangle{{0, 200}, 100, 10}), {40, 186});
        for (walk.steer(right); walk.character()->isGrounded();) {
            walk.run(1);
        }
        walk.run(late);
        walk.hold(jump, 2);
        EXPECT_EQ(walk.player()->velocity().y < 0, late < Character::graceSteps);
    }
}

TEST(Character, JumpsUpThroughAOneWayPlatformAndDropsBackOnRequest) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        Level level = withTileLayer(flatGround());
        level.layers[1].filter.oneWay = true;
        level.settings.colliders = kind;
        editTerrain(level, 1, Rectangle{{0, 352}, 200, 16}, Ink::fill(3));
        Walk walk(level);
        walk.hold(jump, 80);
        EXPECT_NEAR(walk.soles().y, 352, 0.1);
        walk.hold({{0, 1}}, 60);
        EXPECT_NEAR(walk.soles().y, 400, 0.1);
    }
}

TEST(Character, StartsAtTheSpawnPointPushesCratesAndComesBackWhenLost) {
    Object spawn = newObject(ObjectKind::Spawn);
    spawn.id = "start";
    spawn.shape = movedBy(spawn.shape, {900, 386});
    PlayScene scene(with(with(flatGround(), spawn), thing("crate", Rectangle{{940, 376}, 24, 24})));
    scene.steer(right);
    scene.run(90);
    scene.steer({});
    scene.run(150);
    EXPECT_EQ(scene.retired(), std::vector<std::string>{"crate"});
    ASSERT_NE(scene.player(), nullptr);
    EXPECT_EQ(scene.player()->object.id, "start");
    EXPECT_NEAR(scene.player()->pose().at.x, 900, 1);
}

TEST(Character, IsThrownByABlast) {
    Walk walk(with(flatGround(), Rectangle{{0, 400}, 200, 20}, Ink::fill(6)));
    walk.blast({{40, 402}, 40});
    walk.run(15);
    EXPECT_LT(walk.soles().y, 360);
}

} // namespace
} // namespace scarp::test
