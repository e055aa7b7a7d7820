#include "core/colliders/convex/convex.h"
#include "core/formats/open.h"
#include "core/level/edit/relayout.h"
#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"
#include "tests/support/polygon_faults.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

using Polygons = std::vector<ConvexPolygon>;

Polygons convexPolygonsOf(const Level& level, double tolerance = 1) {
    return collidersOf(level, ColliderKind::Convex, tolerance).polygons;
}

void expectValidPolygons(const Level& level, double tolerance) {
    const Bitmap bitmap = bitmapOf(level);
    const ChunkColliders colliders = collidersOf(level, ColliderKind::Convex, tolerance);
    EXPECT_EQ(colliders.count(), std::ssize(colliders.polygons));
    EXPECT_EQ(polygonFault(bitmap, colliders.polygons, tolerance), "") << bitmap;
    if (tolerance == 0) {
        EXPECT_EQ(areaOf(colliders.polygons), bitmap.solidPixels());
    }
}

/// Each pixel is air or one of the first few materials, with equal chances.
Bitmap noise(int side, int materials, int seed) {
    Dice dice(seed);
    Bitmap bitmap(side, side);
    for (int& cell : bitmap.cells) {
        cell = dice.integer(Bitmap::air, materials - 1);
    }
    return bitmap;
}

/// Rolling ground of material 0, or else in bands of grass, dirt and rock.
Level hills(bool banded) {
    Bitmap bitmap(512, 192);
    for (int x = 0; x < bitmap.width; ++x) {
        const int top = static_cast<int>(60 + 30 * std::sin(x / 50.0) + 8 * std::sin(x / 17.0));
        const int rock = static_cast<int>(140 + 20 * std::sin(x / 70.0));
        for (int y = top; y < bitmap.height; ++y) {
            const int material = y < top + 6 ? 1 : (y < rock ? 0 : 2);
            bitmap.set({x, y}, banded ? material : 0);
        }
    }
    return levelOf(bitmap, 64);
}

class ConvexAtTolerance : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(All, ConvexAtTolerance, testing::Values(0, 0.75, 1, 1.1, 2, 16));

TEST_P(ConvexAtTolerance, IsValidOnRandomGround) {
    for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        expectValidPolygons(Dice(seed).level(), GetParam());
    }
}

TEST_P(ConvexAtTolerance, IsValidOnNoise) {
    for (int materials = 1; materials <= 4; ++materials) {
        expectValidPolygons(levelOf(noise(40, materials, materials), 16 + materials), GetParam());
    }
}

TEST_P(ConvexAtTolerance, IsValidOnBlotches) {
    for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
        Dice dice(seed);
        Bitmap bitmap = noise(20, 2, seed);
        for (int smears = 0; smears < 4000; ++smears) {
            const Pixel pixel = {dice.integer(0, 19), dice.integer(0, 19)};
            bitmap.set(pixel, bitmap.at(pixel + Pixel{dice.integer(-1, 1), dice.integer(-1, 1)}));
        }
        expectValidPolygons(levelOf(bitmap), GetParam());
    }
}

TEST_P(ConvexAtTolerance, KeepsHolesIslandsAndPixelsThatTouchAtACorner) {
    for (const char* rows : {"#####;#...#;#.#.#;#...#;#####", "#####;#111#;#1.1#;#111#;#####", "#.;.#",
                             ".#;#.", "01;10", "###;#.#;##.", "####;#.##;##.#;####", "1#;##"}) {
        expectValidPolygons(levelOf(parseBitmap(rows)), GetParam());
    }
}

TEST_P(ConvexAtTolerance, GivesEachSquareOfACheckerboardItsOwnPolygon) {
    Bitmap board(20, 20); // eight by eight, over a corner of four chunks
    for (int i = 0; i < 64; ++i) {
        board.set({12 + i % 8, 12 + i / 8}, (i % 8 + i / 8) % 2 == 0 ? 0 : Bitmap::air);
    }
    expectValidPolygons(levelOf(board), GetParam());
    EXPECT_EQ(convexPolygonsOf(levelOf(board), GetParam()).size(), 32U);
}

TEST_P(ConvexAtTolerance, KeepsThinBars) {
    for (const Point size : {Point{1, 1}, Point{1, 18}, Point{18, 1}}) {
        for (const double place : {0, 10, 15, 16}) {
            Level level = newLevel({64, 64, 64}).value();
            editTerrain(level, 0, Rectangle{{place, place}, size.x, size.y}, Ink::fill(0));
            EXPECT_EQ(areaOf(convexPolygonsOf(level, GetParam())), size.x * size.y);
            expectValidPolygons(withChunkSize(level, 16).value(), GetParam());
        }
    }
}

TEST_P(ConvexAtTolerance, KeepsAFloorWithAThinCoatLevel) {
    for (const double top : {40, 63, 64}) {
        Level level = newLevel({192, 128, 64}).value();
        editTerrain(level, 0, Rectangle{{0, top}, 170, 30}, Ink::fill(0));
        editTerrain(level, 0, Rectangle{{0, top}, 170, 1}, Ink::fill(1));
        EXPECT_EQ(polygonFault(bitmapOf(level), convexPolygonsOf(level, GetParam()), 0), "") << top;
    }
}

TEST(Convex, AFullChunkIsOneSquare) {
    Level level = newLevel({100, 100, 50}).value();
    editTerrain(level, 0, Rectangle{{50, 0}, 50, 50}, Ink::fill(2));
    const ConvexPolygon square = {{{{50, 0}, {100, 0}, {100, 50}, {50, 50}}}, 4, 2};
    EXPECT_EQ(convexPolygonsOf(level), Polygons{square});

    editTerrain(level, 0, Rectangle{{80, 0}, 20, 50}, Ink::fill(1));
    EXPECT_EQ(convexPolygonsOf(level).size(), 2U);
}

TEST(Convex, AFloorStaysLevelUpToTheFootOfARamp) {
    Level level = newLevel({128, 64, 64}).value();
    editTerrain(level, 0, Polygon{{{0, 40}, {50, 40}, {80, 10}, {80, 64}, {0, 64}}}, Ink::fill(0));
    for (const ConvexPolygon& polygon : convexPolygonsOf(level)) {
        for (const Pixel vertex : polygon.points()) {
            EXPECT_TRUE(vertex.x >= 49 || vertex == (Pixel{0, 40}) || vertex == (Pixel{0, 64}));
        }
    }
}

TEST(Convex, BandsOfMaterialCostAFewTimesWhatPlainGroundDoes) {
    expectValidPolygons(hills(true), 1);
    EXPECT_LE(convexPolygonsOf(hills(true)).size(), 3 * convexPolygonsOf(hills(false)).size());
}

TEST(Convex, TheLargestChunkOfNoiseKeepsItsArea) {
    const Bitmap bitmap = noise(limits::maxChunk, 2, 0);
    EXPECT_EQ(areaOf(convexPolygonsOf(levelOf(bitmap, limits::maxChunk), 0)), bitmap.solidPixels());
}

TEST(Convex, AChunkDependsOnNoMoreOfItsNeighboursThanTheirRims) {
    const Bitmap bitmap = noise(48, 2, 0);
    Bitmap framed(48, 48);
    for (int y = 15; y <= 32; ++y) {
        for (int x = 15; x <= 32; ++x) {
            const bool isRim = !PixelRect{16, 16, 32, 32}.contains({x, y});
            framed.set({x, y}, isRim && bitmap.solid({x, y}) ? 3 : bitmap.at({x, y}));
        }
    }
    EXPECT_EQ(buildConvex(Ground(levelOf(framed)), {1, 1}, 1),
              buildConvex(Ground(levelOf(bitmap)), {1, 1}, 1));
}

TEST(Convex, RealMapsTakeFewPolygons) {
    SCARP_NEEDS_CORPUS();
    for (const auto& [name, most] :
         {std::pair("dterrain-big.png", 650U), std::pair("hedgewars-cave.png", 2650U),
          std::pair("hedgewars-ropes.png", 930U)}) {
        EXPECT_LE(convexPolygonsOf(openLevel(*corpusFolder() / "terrain" / name).value().level).size(), most)
            << name;
    }
}

TEST(PolygonFault, FindsOverlapsHairlinesAndWrongSurfaces) {
    const Bitmap bitmap = parseBitmap("#####;#####;#####;#####;#####");
    const auto faultWith = [&](const ConvexPolygon& lower) {
        return polygonFault(bitmap, {{{{{0, 0}, {5, 0}, {5, 5}}}, 3, 0}, lower}, 1);
    };
    EXPECT_EQ(faultWith({{{{0, 0}, {5, 5}, {0, 5}}}, 3, 0}), "");
    EXPECT_NE(faultWith({{{{0, 0}, {5, 5}, {0, 5}}}, 3, 1}), "");
    EXPECT_NE(faultWith({{{{0, 0}, {4, 5}, {0, 5}}}, 3, 0}), "");
    EXPECT_NE(faultWith({{{{0, 0}, {3, 2}, {5, 5}, {0, 5}}}, 4, 0}), "");
    EXPECT_NE(faultWith({{{{0, 0}, {2, 2}, {5, 5}, {0, 5}}}, 4, 0}), "");
}

} // namespace
} // namespace scarp::test
