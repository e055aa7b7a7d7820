#include "core/colliders/boxes/quadtree.h"
#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr std::array boxKinds = {ColliderKind::Merged, ColliderKind::Quadtree, ColliderKind::Cells};

TEST(Boxes, EveryKindCoversRandomGroundExactly) {
    for (int seed = 0; seed < 100; ++seed) {
        const Level level = Dice(seed).level();
        for (const ColliderKind kind : boxKinds) {
            ASSERT_EQ(boxFault(bitmapOf(level), collidersOf(level, kind).boxes), "")
                << nameOf(kind) << ", seed " << seed;
        }
    }
}

TEST(Boxes, MergingKeepsTheAreaOfRunsThatOnlyPartlyMatch) {
    for (const auto& [rows, count] : {std::pair(".###.;#####", 3U), std::pair("###..;#####", 2U)}) {
        const Bitmap bitmap = parseBitmap(rows);
        const std::vector<Box> boxes = collidersOf(levelOf(bitmap), ColliderKind::Merged).boxes;
        EXPECT_EQ(boxFault(bitmap, boxes), "");
        EXPECT_EQ(boxes.size(), count);
    }
}

TEST(Boxes, MergingStopsAtAChangeOfMaterial) {
    const std::vector<Box> boxes = collidersOf(levelOf(parseBitmap("0011;0011")), ColliderKind::Merged).boxes;
    EXPECT_EQ(boxes, (std::vector<Box>{{{0, 0, 2, 2}, 0}, {{2, 0, 4, 2}, 1}}));
}

TEST(Boxes, AQuadtreeSplitsOnlyWhereTheGroundIsMixed) {
    Level level = newLevel({16, 16, 16}).value();
    editTerrain(level, 0, Rectangle{{0, 0}, 16, 16}, Ink::fill(0));
    EXPECT_EQ(buildQuadtree(*level.layers[0].chunks.at({}), {}).size(), 1U);

    editTerrain(level, 0, Rectangle{{0, 0}, 1, 1}, Ink::erase());
    const std::vector<QuadNode> nodes = buildQuadtree(*level.layers[0].chunks.at({}), {32, 0});
    ASSERT_EQ(nodes.size(), 17U);
    EXPECT_EQ(solidBoxes(nodes).size(), 12U);
    EXPECT_EQ(nodes[4].rect, (PixelRect{32, 0, 33, 1}));
    EXPECT_EQ(nodes[4].depth, 4);
    EXPECT_EQ(nodes[4].state, QuadNode::State::Empty);
}

TEST(Boxes, CellsAreRefusedAboveAMillionAndComeBackBelow) {
    Level level = newLevel({1001, 1000, 64}).value();
    level.settings.colliders = ColliderKind::Cells;
    editTerrain(level, 0, Rectangle{{0, 0}, 1000, 1000}, Ink::fill(0));
    const Level million = level;
    ColliderCache cache;
    cache.sync(million);
    EXPECT_EQ(cache.count(), 1'000'000);

    editTerrain(level, 0, Rectangle{{1000, 0}, 1, 1}, Ink::fill(0));
    EXPECT_TRUE(cache.sync(level).cleared);
    EXPECT_EQ(cache.refusal().value().message,
              "cells colliders would take 1,000,001 boxes, and the limit is 1,000,000; choose another kind");
    EXPECT_EQ(cache.count(), 0);

    cache.sync(million);
    EXPECT_FALSE(cache.refusal());
    EXPECT_EQ(cache.count(), 1'000'000);
}

} // namespace
} // namespace scarp::test
