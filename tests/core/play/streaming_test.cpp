#include "core/play/sandbox.h"
#include "tests/core/editor/driving.h"
#include "tests/core/play/scene.h"
#include "tests/support/dice.h"

#include <box2d/b2_world.h>
#include <gmock/gmock.h>

namespace scarp::test {
namespace {

/// 16384 x 4096, with a floor at row 4000 that has a pillar 1 px thick at column 12000.
Level streamed() {
    return with(with(newLevel({16384, 4096}).value(), Rectangle{{0, 4000}, 16384, 96}),
                Rectangle{{12000, 0}, 1, 4000});
}

TEST(Streamed, AFastBodyNeverOutrunsItsGround) {
    for (const double pixelsPerMeter : {32, 192}) {
        Level level = streamed();
        level.settings.pixelsPerMeter = pixelsPerMeter;
        level.settings.gravity = {};
        Object bullet = thing("bullet", Circle{{100, 2000}, 4});
        bullet.velocity = {100'000, 0};
        PlayScene scene(with(level, bullet));
        for (int step = 0; step < 220; ++step) {
            scene.run(1);
            ASSERT_LT(scene.world().terrain().colliders().count(), 100);
        }
        EXPECT_NEAR(scene.at().x, 11996, 4);
    }
}

// Box2D moves a body by 2 m in a step, and by as much again if it is struck on the way.
TEST(Streamed, ABodyHasGroundWhereverABlowCouldSendIt) {
    Level level = streamed();
    level.settings.pixelsPerMeter = 192;
    World world;
    world.sync(level);
    const Object ball = thing("ball", Circle{{12000 - 4.4 * 192, 2000}, 4});
    world.add(Body::Role::Toy, ball, partsOf(ball));
    world.sync(level);
    const ActiveRegion& activeRegion = world.terrain().colliders().activeRegion();
    EXPECT_TRUE(activeRegion.holds(level.layout.chunkAt({12000, 2000})));
    EXPECT_FALSE(activeRegion.holds(level.layout.chunkAt({12600, 2000})));
}

TEST(Streamed, GroundComesAndGoesWithTheBodies) {
    PlayScene scene(streamed());
    EXPECT_EQ(scene.world().box2d().GetBodyCount(), 0);
    const Serial ball = scene.addToy(thing("ball", Circle{{5000, 3000}, 8})).serial;
    scene.run(400);
    EXPECT_NEAR(scene.world().find(ball)->pose().at.y, 3992, 1);
    EXPECT_FALSE(scene.world().find(ball)->isAwake());
    scene.world().remove(ball);
    scene.run(1);
    EXPECT_EQ(scene.world().box2d().GetBodyCount(), 0);
}

TEST(Streamed, BodiesBeyondTheBudgetWaitAndThenGoOnAsTheyWere) {
    Level level = newLevel({65536, 65536}).value();
    level.settings.pixelsPerMeter = 16; // so that each ball reaches one block
    World world;
    world.sync(level);
    for (int i = 0; i < 3600; ++i) {
        Object ball = thing("ball", Circle{toPoint(Pixel{i % 60, i / 60}) * 1024 + Point{128, 128}, 4});
        ball.velocity = {64, 0};
        world.add(Body::Role::Toy, ball, partsOf(ball));
    }
    world.sync(level);
    world.step();
    const ActiveRegion& activeRegion = world.terrain().colliders().activeRegion();
    EXPECT_EQ(activeRegion.chunksIn(level.layout.chunks()).size(), streaming::maxBlocks * 16);
    EXPECT_GT(world.find(3600)->pose().at.x, 59 * 1024 + 128.5);
    EXPECT_EQ(world.find(1)->pose().at, (Point{128, 128}));
    EXPECT_EQ(world.waiting(), 3600 - 2048);
    for (Serial serial = 2; serial <= 3600; ++serial) {
        world.remove(serial);
    }
    world.sync(level);
    EXPECT_EQ(world.find(1)->velocity(), (Point{64, 0}));
}

TEST(Streamed, TheActiveRegionStopsAtItsBudgetOfShapes) {
    const Layout layout = {65536, 65536};
    std::vector<PixelRect> areas;
    areas.reserve(200);
    for (int i = 0; i < 200; ++i) {
        areas.push_back(rectOf(Pixel{256 * i, 0}));
    }
    const auto dense = [](ChunkCoord) { return streaming::maxShapes / 1600; };
    ActiveRegion activeRegion(layout.chunks());
    activeRegion.moveTo(streaming::blocksWithinBudget(layout, areas, {}, dense));
    EXPECT_EQ(activeRegion.chunksIn(layout.chunks()).size(), 1600U);
    EXPECT_TRUE(activeRegion.holds({399, 0}));
    activeRegion.moveTo(
        streaming::blocksWithinBudget(layout, std::span(areas).subspan(2), activeRegion.rects(), dense));
    EXPECT_EQ(activeRegion.chunksIn(layout.chunks()).size(), 1600U);
}

TEST(Streamed, BoxesOfTilesExistOnlyWhereTheyReachTheView) {
    Level level =
        after(newLevel({16384, 4096}).value(), R"({"do": "layer.add", "id": "t", "kind": "tiles", "cell": 64}
        {"do": "level.set", "colliders": "merged"}
        {"do": "fill", "layer": "t", "material": "dirt", "shape": {"rect": [0, 4032, 16384, 64]}}
        {"do": "fill", "layer": "t", "material": "dirt", "shape": {"rect": [8192, 0, 64, 64]}})")
            .value();
    Sandbox sandbox;
    const auto boxesSeenFrom = [&](Pixel corner) {
        sandbox.sync(level, nullptr, PixelRect{0, 0, 500, 500}.moved(corner));
        return sandbox.terrain().colliders().count();
    };
    EXPECT_EQ(boxesSeenFrom({4000, 1000}), 0);
    EXPECT_EQ(boxesSeenFrom({15000, 3590}), 1);
    EXPECT_EQ(sandbox.terrain().fixturesOf({0, 63}).size(), 1U);
    EXPECT_EQ(boxesSeenFrom({8000, 0}), 1);
    EXPECT_EQ(sandbox.terrain().fixturesOf({0, 63}).size(), 0U);
    level = after(level, R"({"do": "erase", "layer": "t", "shape": {"rect": [8192, 0, 64, 4096]}})").value();
    EXPECT_EQ(boxesSeenFrom({8000, 0}), 0);
    EXPECT_EQ(boxesSeenFrom({8000, 3590}), 2);
}

TEST(Streamed, WhatIsInViewEqualsAWholeBuildAfterPansAndEdits) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        Level level = streamed();
        level.settings.colliders = kind;
        Sandbox near;
        Sandbox whole;
        Dice dice(1);
        constexpr PixelRect roamed = {11000, 3000, 13000, 4096};
        for (int step = 0; step < 60; ++step) {
            level = with(level, Circle{dice.point(roamed), dice.real(5, 200)}, dice.ink());
            const PixelRect view = PixelRect{0, 0, 600, 400}.moved(toPixel(dice.point(roamed)));
            near.sync(level, nullptr, view);
            whole.sync(level);
            forEachIn(level.layout.chunksTouching(view.grown(-64)), [&](ChunkCoord at) {
                EXPECT_EQ(near.terrain().colliders().at(at).outline.edges,
                          whole.terrain().colliders().at(at).outline.edges);
                EXPECT_EQ(near.terrain().fixturesOf(at).size(), whole.terrain().fixturesOf(at).size());
            });
        }
        near.sync(level, nullptr, level.layout.bounds());
        EXPECT_EQ(near.terrain().colliders().count(), 0);
    }
}

} // namespace

} // namespace scarp::test
