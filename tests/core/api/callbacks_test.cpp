#include "tests/core/api/callbacks.h"
#include "tests/core/play/scene.h"
#include "tests/support/game.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

/// A ball at rest on flat rock, at x = 300.
class InACallback : public testing::Test {
protected:
    InACallback() {
        callbacks.listenTo(world);
        step(30);
    }
    void TearDown() override { callbacks.handle = Callbacks().handle; }

    void step(int count) {
        for (int i = 0; i < count; ++i) {
            world.Step(1.0F / 60, 8, 3);
        }
    }

    void on(Callback wanted, const std::function<void(b2Fixture*, b2Contact*)>& handle) {
        callbacks.handle = [=, this](Callback kind, b2Fixture* fixture, b2Contact* contact) {
            if (kind == wanted) {
                ++calls;
                handle(fixture, contact);
            }
        };
    }

    static constexpr int rock = 2;
    Callbacks callbacks;
    b2World world = b2World({0, 10});
    Terrain terrain = terrainOf(with(flatGround(), Rectangle{{0, 400}, 1024, 112}, Ink::fill(rock)));
    std::unique_ptr<Box2DTerrain> ground = std::make_unique<Box2DTerrain>(world, terrain);
    b2Body* ball = addBall(world, {300, 390});
    int calls = 0;
};

TEST_F(InACallback, AnEditThatAnUpdateSetsOffIsAppliedBeforeThatReturns) {
    on(Callback::End, [&](b2Fixture*, b2Contact*) {
        terrain.carve({600, 400}, 80);
        EXPECT_FALSE(ground->update());
    });
    terrain.carve({300, 400}, 80);
    EXPECT_TRUE(ground->update());
    EXPECT_EQ(calls, 1);
    EXPECT_FALSE(terrain.at({600, 405}));
    EXPECT_EQ(fixturesIn(world, *ground), fixturesFor(terrain));
}

TEST_F(InACallback, UpdateWaitsThoughTheWorldIsNotLocked) {
    std::set<Callback> seen;
    terrain.carve({300, 400}, 80);
    const FixtureList before = fixturesIn(world, *ground);
    callbacks.handle = [&](Callback kind, b2Fixture*, b2Contact*) {
        if (!world.IsLocked()) {
            seen.insert(kind);
        }
        EXPECT_FALSE(ground->update());
    };
    addBall(world, {500, 392});
    step(1);
    world.QueryAABB(&callbacks, {{0, 0}, {32, 16}});
    world.RayCast(&callbacks, {3, 0}, {3, 16});
    world.DebugDraw();
    world.DestroyBody(ball);
    using enum Callback;
    EXPECT_THAT(seen, testing::ElementsAre(End, Filter, Goodbye, Query, Ray, Draw));
    EXPECT_EQ(fixturesIn(world, *ground), before);
    EXPECT_TRUE(ground->update());
    EXPECT_EQ(fixturesIn(world, *ground), fixturesFor(terrain));
}

TEST_F(InACallback, ACallThatWasHarmlessBeforeIsCaughtWhenACallbackMakesIt) {
    bool updated = false;
    on(Callback::Query, [&](b2Fixture*, b2Contact*) { updated = ground->update(); });
    for (int round = 0; round < 3; ++round) {
        callbacks.handle(Callback::Query, nullptr, nullptr);
        EXPECT_TRUE(updated);
        world.QueryAABB(&callbacks, {{0, 0}, {32, 16}});
        EXPECT_FALSE(updated);
    }
}

TEST_F(InACallback, EditsThatNeverEndDoNotHoldUpdateUp) {
    const Terrain flat = terrain;
    addBall(world, {300, 400}, 100); // which meets the edges of every crater
    terrain.carve({300, 400}, 90);
    on(Callback::Filter, [&](b2Fixture*, b2Contact*) {
        terrain = flat;
        terrain.carve({300, 400}, 20 + calls % 67);
    });
    EXPECT_FALSE(ground->update());
    TearDown();
    EXPECT_TRUE(ground->update());
    EXPECT_EQ(fixturesIn(world, *ground), fixturesFor(terrain));
}

TEST_F(InACallback, TheDestructorsCallbacksGetAnswers) {
    Box2DTerrain* dying = ground.get();
    int endings = 0;
    callbacks.handle = [&](Callback kind, b2Fixture* fixture, b2Contact*) {
        EXPECT_TRUE(dying->owns(fixture));
        EXPECT_FALSE(dying->update());
        if (kind == Callback::End) {
            ++endings;
            EXPECT_EQ(dying->substanceOf(fixture).value().material, rock);
        }
    };
    ground.reset();
    EXPECT_EQ(endings, 1);
    EXPECT_EQ(world.GetBodyCount(), 1);
}

TEST_F(InACallback, AFixtureOfALevelThatHasBeenReplacedKeepsItsNumbers) {
    const Terrain plain = terrain;
    Level level = flatGround();
    level.layers.insert(level.layers.begin(), newLayer(level.layout, "empty", "Empty"));
    level.layers[1].filter.oneWay = true;
    terrain = terrainOf(level);
    ground->update();
    step(30);
    on(Callback::End, [&](b2Fixture* fixture, b2Contact* contact) {
        EXPECT_EQ(ground->substanceOf(fixture).value().layer, 1);
        EXPECT_FALSE(ground->passesThrough(contact));
    });
    terrain = plain;
    EXPECT_TRUE(ground->update());
    EXPECT_EQ(calls, 1);
}

TEST_F(InACallback, GroundThatIsDestroyedInItsOwnUpdateGoesAtTheEndOfThat) {
    on(Callback::End, [&](b2Fixture*, b2Contact*) { ground.reset(); });
    terrain.carve({300, 400}, 80);
    EXPECT_FALSE(ground->update());
    EXPECT_EQ(world.GetBodyCount(), 1);
}

TEST_F(InACallback, GroundThatIsDestroyedInAStepStopsCollidingAndTheNextClearsItAway) {
    const int bodies = world.GetBodyCount();
    on(Callback::PreSolve, [&](b2Fixture*, b2Contact*) { ground.reset(); });
    ball->SetAwake(true);
    step(90);
    EXPECT_GT(ball->GetPosition().y * 32, 512);
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        EXPECT_EQ(body->GetUserData().pointer, 0U);
    }
    const Box2DTerrain next(world, terrain);
    EXPECT_EQ(world.GetBodyCount(), bodies);
}

/// In a process of its own, as ctest runs it, this is also the first time that Scarp looks for a callback.
TEST(Box2DTerrain, OneThatIsMadeInACallbackGetsItsFixturesAtTheNextUpdate) {
    const Terrain terrain = terrainOf(flatGround());
    b2World world({0, 10});
    addBall(world, {0, 0});
    std::optional<Box2DTerrain> ground;
    Callbacks callbacks;
    callbacks.handle = [&](Callback, b2Fixture*, b2Contact*) { ground.emplace(world, terrain); };
    world.QueryAABB(&callbacks, {{-1, -1}, {1, 1}});
    EXPECT_EQ(world.GetBodyCount(), 1);
    EXPECT_TRUE(ground.value().update());
    EXPECT_EQ(fixturesIn(world, *ground), fixturesFor(terrain));
}

TEST(Box2DTerrain, ItAndTheTerrainAndTheWorldGoInAnyOrder) {
    for (const Level& level : {flatGround(), newLevel({64, 64}).value()}) {
        std::string order = "gtw";
        do {
            auto world = std::make_unique<b2World>(b2Vec2(0, 10));
            auto terrain = std::make_unique<Terrain>(terrainOf(level));
            auto ground = std::make_unique<Box2DTerrain>(*world, *terrain);
            for (const char next : order) {
                if (terrain) {
                    terrain->fill({next % 50 * 1.0, 30}, 9, {0, 0});
                }
                switch (next) {
                case 'g': ground.reset(); break;
                case 't': terrain.reset(); break;
                default: world.reset();
                }
                if (ground) {
                    EXPECT_EQ(ground->update(), world != nullptr) << order;
                } else if (world) {
                    EXPECT_EQ(world->GetBodyCount(), 0) << order;
                }
            }
        } while (std::ranges::next_permutation(order).found);
    }
}

} // namespace
} // namespace scarp::test
