#include "tests/core/play/scene.h"
#include "tests/support/game.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

Terrain dugAt(double x) {
    Terrain terrain = terrainOf(with(newLevel({128, 64}).value(), Rectangle{{0, 32}, 128, 32}));
    terrain.carve({x, 32}, 12);
    return terrain;
}

/// A world and a game's own shapes, which must keep to one terrain.
struct Followers {
    b2World world = b2World({0, 0});
    Box2DTerrain ground;
    Game game;

    explicit Followers(Terrain& terrain) : ground(world, terrain) { game.sync(terrain); }

    void expectToFollow(Terrain& terrain) {
        terrain.fill({64, 10}, 6, {0, 1});
        ground.update();
        game.sync(terrain);
        EXPECT_EQ(fixturesIn(world, ground), fixturesFor(terrain));
        EXPECT_TRUE(game == Game::of(terrain));
    }
};

struct SavedGame {
    int score = 0;
    Terrain terrain;
};

TEST(Copies, ASwapOfAnyKindIsAnEditOfBoth) {
    const std::vector<void (*)(SavedGame&, SavedGame&)> swaps = {
        [](SavedGame& a, SavedGame& b) { std::swap(a.terrain, b.terrain); },
        [](SavedGame& a, SavedGame& b) { swap(a.terrain, b.terrain); },
        [](SavedGame& a, SavedGame& b) { std::swap(a, b); },
        [](SavedGame& a, SavedGame& b) {
            Terrain copy = a.terrain;
            a.terrain = std::move(b.terrain);
            b.terrain = std::move(copy);
        },
    };
    for (const auto swapThem : swaps) {
        SavedGame a = {0, dugAt(30)};
        SavedGame b = {0, dugAt(90)};
        Followers ofA(a.terrain);
        Followers ofB(b.terrain);
        for (const bool swapped : {true, false, true}) {
            swapThem(a, b);
            EXPECT_EQ(a.terrain.at({30, 36}).has_value(), swapped);
            EXPECT_EQ(b.terrain.at({90, 36}).has_value(), swapped);
            ofA.expectToFollow(a.terrain);
            ofB.expectToFollow(b.terrain);
        }
    }
}

TEST(Copies, SoIsACycleOfMovesOrASwapWithItself) {
    Terrain a = dugAt(30);
    Terrain b = dugAt(60);
    Terrain c = dugAt(90);
    Followers followers(a);
    Terrain parked = std::move(a);
    a = std::move(b);
    b = std::move(c);
    c = std::move(parked);
    EXPECT_FALSE(a.at({60, 36}));
    followers.expectToFollow(a);

    std::swap(a, a);
    a.carve({100, 32}, 9);
    EXPECT_FALSE(a.at({60, 36}));
    followers.expectToFollow(a);
}

TEST(Copies, FollowersStayWithAMoveWhenItsSourceIsUsedAgain) {
    Terrain loaded = dugAt(30);
    Followers followers(loaded);
    std::vector<Terrain> live;
    live.push_back(std::move(loaded));
    loaded = dugAt(90);
    live.reserve(9);
    followers.expectToFollow(live[0]);
    loaded = std::move(live[0]);
    live[0] = dugAt(60);
    followers.expectToFollow(live[0]);
}

TEST(Copies, TheSameShapesOnAnotherLayerAreAChange) {
    Level level = with(newLevel({64, 64}).value(), Rectangle{{}, 64, 64});
    level.settings.colliders = ColliderKind::Merged;
    Terrain terrain = terrainOf(level);
    Followers followers(terrain);
    level.layers.insert(level.layers.begin(), newLayer(level.layout, "sky", "Sky"));
    level.layers[0].solid = false;
    terrain = terrainOf(level);
    followers.ground.update();
    followers.game.sync(terrain);
    EXPECT_EQ(fixturesIn(followers.world, followers.ground), fixturesFor(terrain));
    EXPECT_TRUE(followers.game == Game::of(terrain));
}

} // namespace
} // namespace scarp::test
