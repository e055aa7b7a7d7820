#include "core/colliders/outline/chains.h"
#include "core/level/edit/relayout.h"
#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

std::vector<Edge> liveEdges(const Level& level, double tolerance) {
    return collidersOf(level, ColliderKind::Outline, tolerance).outline.edges;
}

std::vector<Edge> exportedEdges(const Level& level, double tolerance) {
    return edgesOf(buildChains(Ground(level), tolerance));
}

void expectValidOutlines(const Level& level, double tolerance) {
    const Bitmap bitmap = bitmapOf(level);
    for (const std::vector<Edge>& edges : {liveEdges(level, tolerance), exportedEdges(level, tolerance)}) {
        EXPECT_EQ(outlineFault(bitmap, edges, tolerance), "") << "tolerance " << tolerance;
        if (tolerance == 0) {
            EXPECT_EQ(areaOf(edges), bitmap.solidPixels());
        }
    }
}

class OutlineAtTolerance : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(All, OutlineAtTolerance, testing::Values(0, 0.75, 1, 1.1, 2, 6));

TEST_P(OutlineAtTolerance, IsValidOnRandomGround) {
    for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        expectValidOutlines(Dice(seed).level(), GetParam());
    }
}

TEST_P(OutlineAtTolerance, KeepsPixelsThatTouchAtACornerApart) {
    for (const char* rows : {"#.;.#", ".#;#.", "###;#.#;##.", "####;#.##;##.#;####"}) {
        expectValidOutlines(levelOf(parseBitmap(rows)), GetParam());
    }
    Bitmap board(20, 20); // eight by eight, over a corner of four chunks
    for (int i = 0; i < 64; ++i) {
        board.set({12 + i % 8, 12 + i / 8}, (i % 8 + i / 8) % 2 == 0 ? 0 : Bitmap::air);
    }
    expectValidOutlines(levelOf(board), GetParam());
    EXPECT_EQ(buildChains(Ground(levelOf(board)), GetParam()).size(), 32U);
}

TEST_P(OutlineAtTolerance, KeepsThinBarsWhole) {
    for (const Point size : {Point{1, 1}, Point{1, 18}, Point{18, 1}}) {
        Level level = newLevel({64, 64, 64}).value();
        editTerrain(level, 0, Rectangle{{10, 10}, size.x, size.y}, Ink::fill(0));
        EXPECT_EQ(areaOf(liveEdges(level, GetParam())), size.x * size.y);
        for (const double place : {0, 10, 15, 16}) {
            Level divided = newLevel({64, 64, 16}).value();
            editTerrain(divided, 0, Rectangle{{place, place}, size.x, size.y}, Ink::fill(0));
            expectValidOutlines(divided, GetParam());
        }
    }
}

TEST(Outline, AnOuterLoopWindsPositivelyAndAHoleNegatively) {
    const std::vector<Chain> chains =
        buildChains(Ground(levelOf(parseBitmap("#####;#...#;#.#.#;#...#;#####"))), 1);
    ASSERT_EQ(chains.size(), 3U);
    EXPECT_EQ(areaOf(edgesOf({chains[0]})), 25);
    EXPECT_EQ(areaOf(edgesOf({chains[1]})), -9);
    EXPECT_EQ(areaOf(edgesOf({chains[2]})), 1);
}

TEST(Outline, AChangeOfMaterialCutsAChainAndGivesGhostVertices) {
    const std::vector<Chain> chains = buildChains(Ground(levelOf(parseBitmap("0011;0011"))), 1);
    ASSERT_EQ(chains.size(), 2U);
    EXPECT_FALSE(chains[0].loop);
    EXPECT_EQ(chains[0].surface, 1);
    EXPECT_EQ(chains[0].points, (std::vector<Pixel>{{2, 0}, {4, 0}, {4, 2}, {2, 2}}));
    EXPECT_EQ(chains[0].before, (Pixel{0, 0}));
    EXPECT_EQ(chains[0].after, (Pixel{0, 2}));
}

TEST(Outline, ARectangleOverManyChunksIsExportedAsItsFourCorners) {
    Level level = newLevel({400, 300, 32}).value();
    editTerrain(level, 0, Rectangle{{7, 9}, 350, 247}, Ink::fill(0));
    const std::vector<Chain> chains = buildChains(Ground(level), 1);
    ASSERT_EQ(chains.size(), 1U);
    EXPECT_EQ(chains[0].points, (std::vector<Pixel>{{7, 9}, {357, 9}, {357, 256}, {7, 256}}));
}

TEST(Outline, AFloorStaysLevelUpToTheFootOfARamp) {
    Level level = newLevel({128, 64, 64}).value();
    editTerrain(level, 0, Polygon{{{0, 40}, {50, 40}, {80, 10}, {80, 64}, {0, 64}}}, Ink::fill(0));
    for (const std::vector<Edge>& edges : {liveEdges(level, 1), exportedEdges(level, 1)}) {
        const auto floor = std::find_if(edges.begin(), edges.end(), [](const Edge& e) {
            return e.from == Pixel{0, 40};
        });
        ASSERT_NE(floor, edges.end());
        EXPECT_EQ(floor->to.y, 40);
        EXPECT_GE(floor->to.x, 49);
    }
}

TEST(Outline, AFloorStaysLevelUpToAStepAtASeam) {
    Level level = newLevel({128, 64, 64}).value();
    editTerrain(level, 0, Rectangle{{0, 40}, 128, 24}, Ink::fill(0));
    editTerrain(level, 0, Rectangle{{0, 40}, 64, 1}, Ink::erase());
    for (const Edge& edge : liveEdges(level, 1)) {
        EXPECT_TRUE(edge.from.x == edge.to.x || edge.from.y == edge.to.y);
    }
}

TEST(Outline, TheExportDoesNotDependOnTheChunkSize) {
    for (int seed = 0; seed < 30; ++seed) {
        const Level level = Dice(seed).level();
        EXPECT_EQ(exportedEdges(withChunkSize(level, 256).value(), 1), exportedEdges(level, 1))
            << "seed " << seed;
    }
}

} // namespace
} // namespace scarp::test
