#include "tests/core/api/callbacks.h"
#include "tests/core/api/terrains.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

/// A floor at row 1000, and a wall 1 px thick at column 3000.
Level yard(ColliderKind kind = ColliderKind::Outline) {
    Level level = newLevel({4096, 1024}).value();
    level.settings.colliders = kind;
    editTerrain(level, 0, Rectangle{{0, 1000}, 4096, 24}, Ink::fill(0));
    editTerrain(level, 0, Rectangle{{3000, 0}, 1, 1000}, Ink::fill(0));
    return level;
}

/// Whether a ray of Box2D's finds the floor at a column.
bool hasFloorAt(const b2World& world, float x) {
    struct Finder : b2RayCastCallback {
        bool found = false;

        float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
            found = found || fixture->GetBody()->GetType() == b2_staticBody;
            return 1;
        }
    } finder;
    world.RayCast(&finder, {x / 32, 990.0F / 32}, {x / 32, 1010.0F / 32});
    return finder.found;
}

TEST(StreamedGround, IsOnlyNearBodiesAndInKeptAreas) {
    Terrain terrain = terrainOf(yard());
    b2World world({0, 10});
    Box2DTerrain ground(world, terrain, Streaming());
    EXPECT_FALSE(hasFloorAt(world, 500));

    b2Body* ball = addBall(world, {500, 950});
    ground.keep({{2000, 900, 10, 110}, {0, 0, -1, 5}});
    EXPECT_TRUE(ground.update());
    EXPECT_TRUE(hasFloorAt(world, 500) && hasFloorAt(world, 2005));
    EXPECT_FALSE(hasFloorAt(world, 1000));

    terrain.carve({1000, 1000}, 40);
    ball->SetTransform({1000.0F / 32, 950.0F / 32}, 0);
    ground.keep({});
    ground.update();
    EXPECT_TRUE(hasFloorAt(world, 1060));
    EXPECT_FALSE(hasFloorAt(world, 1000) || hasFloorAt(world, 500) || hasFloorAt(world, 2005));

    world.DestroyBody(ball);
    ground.update();
    EXPECT_FALSE(hasFloorAt(world, 1060));
}

TEST(StreamedGround, ReachesAsFarAsTheMarginAndALongBodyCanTurn) {
    const Terrain terrain = terrainOf(yard());
    b2World world({0, 0});
    b2PolygonShape pole;
    pole.SetAsBox(0.1F, 10);
    addBall(world, {1000, 650})->CreateFixture(&pole, 1);
    {
        const Box2DTerrain ground(world, terrain, Streaming());
        EXPECT_TRUE(hasFloorAt(world, 1440));
        EXPECT_FALSE(hasFloorAt(world, 1660));
    }
    const Box2DTerrain ground(world, terrain, {.margin = 300});
    EXPECT_TRUE(hasFloorAt(world, 1740));
}

TEST(StreamedGround, LeavesNoBodyBehindWhereAllWasDugAway) {
    Terrain terrain = terrainOf(yard());
    b2World world({0, 0});
    Box2DTerrain ground(world, terrain, Streaming());
    const int before = world.GetBodyCount();
    ground.keep({{0, 0, 2000, 1024}});
    ground.update();
    terrain.carve({1000, 1000}, 600);
    ground.update();
    ground.keep({});
    ground.update();
    EXPECT_EQ(world.GetBodyCount(), before);
}

TEST(StreamedGround, FollowsABodyThatACallbackOfItsOwnUpdateMoves) {
    Callbacks callbacks;
    Terrain terrain = terrainOf(yard());
    b2World world({0, 10});
    b2Body* ball = addBall(world, {500, 992});
    Box2DTerrain ground(world, terrain, Streaming());
    world.Step(1.0F / 60, 8, 3);
    callbacks.listenTo(world);
    callbacks.handle = [&](Callback kind, b2Fixture*, b2Contact*) {
        if (kind == Callback::End) {
            ball->SetTransform({2000.0F / 32, 950.0F / 32}, 0);
        }
    };
    terrain.carve({500, 1000}, 100);
    EXPECT_TRUE(ground.update());
    EXPECT_TRUE(hasFloorAt(world, 2000));
}

TEST(StreamedGround, StopsTheFastestBodyAtTheThinnestWall) {
    for (const ColliderKind kind : colliderKinds) {
        for (const int steps : {1, 4}) {
            const Terrain terrain = terrainOf(yard(kind));
            b2World world({0, 0});
            Box2DTerrain ground(world, terrain, {.stepsPerUpdate = steps});
            b2Body* ball = addBall(world, {2047, 500}, 2);
            for (int step = 0; step < 40; ++step) {
                if (step % steps == 0) {
                    ground.update();
                }
                ball->SetLinearVelocity({1000, 0});
                world.Step(1.0F / 60, 8, 3);
            }
            EXPECT_NEAR(ball->GetPosition().x * 32, 2998, 1) << nameOf(kind) << " " << steps;
        }
    }
}

TEST(StreamedGround, HasTheFixturesOfAllTheGroundOnceAllIsKept) {
    for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Level level = dice.level();
        level.settings.colliders = colliderKinds[seed % 2 == 0 ? 0 : seed % 5];
        Terrain terrain = terrainOf(level);
        b2World world({0, 0});
        Box2DTerrain ground(world, terrain, Streaming());
        for (int step = 0; step < 20; ++step) {
            editAtRandom(dice, terrain);
            const Pixel at = toPixel(dice.point(level.layout.bounds()));
            ground.keep({{at.x, at.y, dice.integer(1, 60), dice.integer(1, 60)}});
            ground.update();
        }
        ground.keep({{0, 0, INT32_MAX, INT32_MAX}});
        ground.update();
        EXPECT_EQ(fixturesIn(world, ground), fixturesFor(terrain));
    }
}

TEST(StreamedGround, CarriesAllThatALevelPlays) {
    Terrain terrain = terrainOf(yard());
    b2World world({0, 10});
    Box2DLevel level(world, terrain, Streaming());
    level.spawnCharacter({200, 900});
    const b2Body* ball = addBall(world, {2000, 700});
    level.steer({1, 0}, false);
    for (int step = 0; step < 240; ++step) {
        level.step();
    }
    EXPECT_TRUE(level.character()->grounded);
    EXPECT_GT(level.character()->center.x, 500);
    EXPECT_NEAR(ball->GetPosition().y * 32, 992, 1);
    EXPECT_FALSE(hasFloorAt(world, 1600) || hasFloorAt(world, 100));
    level.keep({{1600, 990, 1, 20}});
    EXPECT_TRUE(hasFloorAt(world, 1600.5F));
}

} // namespace
} // namespace scarp::test
