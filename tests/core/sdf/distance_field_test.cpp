#include "core/sdf/distance_field.h"
#include "tests/core/play/scene.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

int bruteField(const Bitmap& bitmap, Pixel at) {
    int squared = DistanceField::reach * DistanceField::reach;
    forEachIn(PixelRect{-33, -33, 34, 34}, [&](Pixel offset) {
        const Pixel gap = {std::max(std::abs(offset.x) - 1, 0), std::max(std::abs(offset.y) - 1, 0)};
        if (bitmap.solid(at + offset)) {
            squared = std::min(squared, gap.x * gap.x + gap.y * gap.y);
        }
    });
    return bitmap.solid(at) ? 0 : 1 + static_cast<int>(std::sqrt(squared));
}

TEST(DistanceField, EqualsBruteForceAfterRandomEditsAndUndos) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        std::vector<Level> history = {dice.level()};
        DistanceField field;
        for (int step = 0; step < 6; ++step) {
            Level level = history[dice.integer(0, step)];
            dice.edit(level);
            history.push_back(level);
            field.sync(level);
            const Bitmap bitmap = bitmapOf(level);
            for (int i = 0; i < 40; ++i) {
                const Pixel at = {dice.integer(0, bitmap.width - 1), dice.integer(0, bitmap.height - 1)};
                ASSERT_EQ(std::min(field.at(at), DistanceField::reach + 1), bruteField(bitmap, at))
                    << "seed " << seed;
            }
        }
    }
}

TEST(DistanceField, IsBuiltWhereItIsAskedAndUpdatedNearAnEdit) {
    Level level = flatGround();
    DistanceField field;
    field.sync(level);
    EXPECT_EQ(field.tilesBuilt(), 0);
    for (int x = 0; x < 1024; x += 64) {
        EXPECT_EQ(field.at({x, 390}), 10);
    }
    EXPECT_EQ(field.tilesBuilt(), 16);
    field.sync(with(level, Circle{{480, 400}, 16}, Ink::erase()));
    EXPECT_EQ(field.tilesBuilt(), 19);
}

} // namespace
} // namespace scarp::test
