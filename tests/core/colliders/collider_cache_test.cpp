#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"
#include "tests/support/tiles.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

void expectEqualsARebuild(const ColliderCache& cache, const Level& level) {
    const ChunkColliders held = gather(cache);
    const ChunkColliders fresh = collidersOf(level, level.settings.colliders, level.settings.tolerance);
    EXPECT_EQ(held.boxes, fresh.boxes);
    EXPECT_EQ(held.polygons, fresh.polygons);
    EXPECT_EQ(held.outline.edges, fresh.outline.edges);
    EXPECT_EQ(cache.count(), fresh.count());
}

Level solidSquare() {
    Level level = newLevel({256, 256, 64}).value();
    editTerrain(level, 0, Rectangle{{0, 0}, 256, 256}, Ink::fill(0));
    return level;
}

TEST(ColliderCache, EqualsARebuildAfterRandomEditsAndUndos) {
    for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Level level = dice.level();
        level.settings.colliders = colliderKinds[seed % 2 == 0 ? 0 : seed % 5];
        level.settings.tolerance = seed % 3;
        level.layers.push_back(newLayer(level.layout, "front", "Front"));
        std::vector<Level> history = {level};
        ColliderCache cache;
        for (int step = 0; step < 20; ++step) {
            if (dice.chance(0.2)) {
                level = history[dice.integer(0, step)];
            } else if (dice.chance(0.15)) {
                level.layers[dice.integer(0, 1)].solid ^= true;
            } else {
                dice.edit(level);
            }
            history.push_back(level);
            cache.sync(level);
            expectEqualsARebuild(cache, level);
        }
    }
}

TEST(ColliderCache, IsEmptyExactlyWhileThereAreTooManyShapes) {
    int turns = 0;
    for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        std::vector<Level> history = {dice.level()};
        history[0].settings.colliders = colliderKinds[seed % 5];
        while (history.size() < 12) {
            dice.edit(history.emplace_back(Level(history.back())));
        }
        const auto countOf = [](const Level& level) {
            return collidersOf(level, level.settings.colliders, level.settings.tolerance).count();
        };
        const std::int64_t most = countOf(history[6]);
        ColliderCache cache(most);
        for (int step = 0; step < 16; ++step) {
            const Level& level = history[dice.integer(0, 11)];
            const bool refused = countOf(level) > most;
            const bool turned = refused != cache.refusal().has_value();
            EXPECT_TRUE(cache.sync(level).cleared || !turned);
            ASSERT_EQ(cache.refusal().has_value(), refused);
            if (refused) {
                EXPECT_EQ(gather(cache).count() + cache.count(), 0);
            } else {
                expectEqualsARebuild(cache, level);
            }
            turns += turned ? 1 : 0;
        }
    }
    EXPECT_GT(turns, 60);
}

TEST(ColliderCache, TilesGetTheirCollidersBackWhenTheShapesFitAgain) {
    Level level = tileLevel("........;#.#.#.#.");
    level.settings.colliders = ColliderKind::Merged;
    Level overBudget = level;
    editTerrain(overBudget, 0, Rectangle{{0, 0}, 4, 4}, Ink::fill(0));
    ColliderCache cache(4);
    cache.sync(overBudget);
    ASSERT_TRUE(cache.refusal());
    EXPECT_TRUE(cache.sync(level).cleared);
    EXPECT_FALSE(cache.refusal());
    EXPECT_EQ(cache.count(), 4);
}

TEST(ColliderCache, NeighboursFollowAnEditAtTheirBorder) {
    const std::vector<Shape> edits = {Circle{{64, 64}, 9}, Rectangle{{127, 128}, 1, 64},
                                      Rectangle{{191, 63}, 1, 1}, Rectangle{{192, 64}, 1, 1}};
    for (const ColliderKind kind : colliderKinds) {
        Level level = solidSquare();
        level.settings.colliders = kind;
        ColliderCache cache;
        cache.sync(level);
        for (const Shape& shape : edits) {
            editTerrain(level, 0, shape, Ink::erase());
            cache.sync(level);
            expectEqualsARebuild(cache, level);
        }
    }
}

TEST(ColliderCache, ACarveInsideAChunkRebuildsThatChunkAlone) {
    Level level = solidSquare();
    ColliderCache cache;
    EXPECT_EQ(cache.sync(level).rebuilt.size(), 16U);
    editTerrain(level, 0, Circle{{96, 96}, 16}, Ink::erase());
    const ColliderChanges changes = cache.sync(level);
    ASSERT_EQ(changes.rebuilt.size(), 1U);
    EXPECT_EQ(changes.rebuilt[0].at, (ChunkCoord{1, 1}));
}

TEST(ColliderCache, PaintingColourOrCarvingAirRebuildsNothing) {
    Level level = solidSquare();
    editTerrain(level, 0, Circle{{100, 100}, 50}, Ink::erase());
    ColliderCache cache;
    cache.sync(level);

    const Level before = level;
    editTerrain(level, 0, Circle{{100, 100}, 40}, Ink::erase());
    PaintGrid& paint = level.layers[0].paint;
    paint = applyPaint(paint, level.layout, rasterize(Circle{{150, 150}, 60}, level.layout.bounds()),
                       rgb(0xff0000));
    ASSERT_FALSE(level == before);
    EXPECT_TRUE(cache.sync(level).rebuilt.empty());
}

} // namespace
} // namespace scarp::test
