#include "core/level/edit/relayout.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

Level solidLevel(Layout layout) {
    Level level = newLevel(layout).value();
    editTerrain(level, 0, Rectangle{{0, 0}, 1e6, 1e6}, Ink::fill(0));
    return level;
}

TEST(Edit, RandomEditsEqualAPlainBitmap) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        Level level = newLevel(dice.layout()).value();
        Bitmap bitmap(level.layout.width, level.layout.height);
        for (int step = 0; step < 25; ++step) {
            const Shape shape = dice.shape(level.layout.bounds());
            const Ink ink = dice.ink();
            editTerrain(level, 0, shape, ink);
            bitmap.edit(shape, ink);
            ASSERT_EQ(bitmapOf(level), bitmap) << "seed " << seed << ", step " << step;
        }
    }
}

TEST(Edit, EqualPixelsGiveEqualRangesWhateverTheirHistory) {
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        Level level = dice.level();
        for (int step = 0; step < 20; ++step) {
            dice.edit(level);
        }
        const Level fresh = levelOf(bitmapOf(level), level.layout.chunkSize);
        level.layers[0].chunks.forEachChangeSince(
            fresh.layers[0].chunks, [&](ChunkCoord, const Chunk* a, const Chunk* b) {
                EXPECT_TRUE(a != nullptr && b != nullptr && *a == *b) << "seed " << seed;
            });
    }
}

TEST(Edit, APixelBelongsToAShapeWhenItsCentreDoes) {
    Level level = newLevel({6, 4, 16}).value();
    editTerrain(level, 0, Circle{{2, 2}, 2}, Ink::fill(0));
    editTerrain(level, 0, Rectangle{{4.6, 0.4}, 1, 1.2}, Ink::fill(1));
    EXPECT_EQ(bitmapOf(level), parseBitmap(".##..1;####.1;####..;.##..."));
}

TEST(Edit, PolygonsThatShareASideLeaveNoGapAndDoNotOverlap) {
    Level level = newLevel({20, 20, 16}).value();
    editTerrain(level, 0, Polygon{{{0, 0}, {20, 0}, {20, 20}}}, Ink::fill(0));
    const std::int64_t half = bitmapOf(level).solidPixels();
    const Polygon other = {{{0, 0}, {20, 20}, {0, 20}}};
    editTerrain(level, 0, other, Ink::erase());
    EXPECT_EQ(bitmapOf(level).solidPixels(), half);
    editTerrain(level, 0, other, Ink::fill(0));
    EXPECT_EQ(bitmapOf(level).solidPixels(), 400);
}

TEST(Edit, AnEditThatChangesNothingKeepsEveryPointer) {
    Level level = solidLevel({256, 256, 64});
    editTerrain(level, 0, Circle{{100, 100}, 50}, Ink::erase());
    const Level before = level;
    editTerrain(level, 0, Circle{{100, 100}, 30}, Ink::erase());
    editTerrain(level, 0, Circle{{200, 200}, 30}, Ink::fill(0));
    editTerrain(level, 0, Circle{{-500, 20}, 30}, Ink::erase());
    EXPECT_TRUE(level == before);
}

TEST(Edit, FullChunksShareOneInstanceAndEmptyOnesAreNull) {
    Level level = solidLevel({256, 256, 64});
    const ChunkGrid& chunks = level.layers[0].chunks;
    EXPECT_EQ(chunks.at({0, 0}), chunks.at({3, 2}));
    editTerrain(level, 0, Circle{{32, 32}, 10}, Ink::erase());
    EXPECT_NE(chunks.at({0, 0}), chunks.at({3, 2}));
    editTerrain(level, 0, Circle{{32, 32}, 10}, Ink::fill(0));
    EXPECT_EQ(chunks.at({0, 0}), chunks.at({3, 2}));
    editTerrain(level, 0, Rectangle{{0, 0}, 64, 64}, Ink::erase());
    EXPECT_EQ(chunks.at({0, 0}), nullptr);
}

TEST(Edit, ACopyOfALevelIsUntouchedByEditsToTheOriginal) {
    Level level = solidLevel({4096, 4096, 64});
    const Level copy = level;
    editTerrain(level, 0, Circle{{128, 128}, 16}, Ink::erase());
    std::vector<ChunkCoord> changed;
    level.layers[0].chunks.forEachChangeSince(copy.layers[0].chunks,
                                              [&](ChunkCoord at, const Chunk* before, const Chunk*) {
                                                  EXPECT_TRUE(before->isFull());
                                                  changed.push_back(at);
                                              });
    EXPECT_EQ(changed, (std::vector<ChunkCoord>{{1, 1}, {2, 1}, {1, 2}, {2, 2}}));
}

TEST(Edit, ChangedPixelsIsTheTightRectangleRoundAnEdit) {
    for (int seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        Level level = newLevel({64, 64, 64}).value();
        for (int step = 0; step < 6; ++step) {
            dice.edit(level);
        }
        const Level before = level;
        dice.edit(level);
        const Bitmap a = bitmapOf(before);
        const Bitmap b = bitmapOf(level);
        PixelRect expected;
        for (int i = 0; i < 64 * 64; ++i) {
            if (a.cells[i] != b.cells[i]) {
                expected = enclosing(expected, PixelRect{0, 0, 1, 1}.moved({i % 64, i / 64}));
            }
        }
        ASSERT_EQ(changedPixels(before.layers[0].chunks.at({}), level.layers[0].chunks.at({})), expected)
            << "seed " << seed;
    }
}

TEST(Edit, ChangingTheChunkSizeKeepsEveryPixel) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const Level level = dice.level();
        EXPECT_EQ(bitmapOf(withChunkSize(level, dice.integer(16, 256)).value()), bitmapOf(level))
            << "seed " << seed;
    }
}

TEST(Edit, SizesOutsideTheLimitsAreRefused) {
    EXPECT_EQ(newLevel({0, 5, 64}).error().message, "a level's sides must be 1 to 65536 pixels, not 0x5");
    EXPECT_FALSE(newLevel({5, 65537, 64}));
    EXPECT_EQ(newLevel({5, 5, 15}).error().message, "the chunk size must be 16 to 256 pixels, not 15");
    EXPECT_FALSE(newLevel({5, 5, 257}));
    EXPECT_TRUE(newLevel({65536, 65536, 16}));
}

} // namespace
} // namespace scarp::test
