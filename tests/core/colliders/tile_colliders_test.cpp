#include "core/colliders/census.h"
#include "core/colliders/outline/chains.h"
#include "core/level/edit/tile_edit.h"
#include "tests/support/collider_faults.h"
#include "tests/support/polygon_faults.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

double cellsCovered(const ChunkColliders& colliders) {
    double area = areaOf(colliders.polygons) + areaOf(colliders.outline.edges);
    for (const Box& box : colliders.boxes) {
        area += static_cast<double>(box.rect.area());
    }
    return area / 256;
}

TEST(TileColliders, AFloorOfAThousandBlocksIsOneBoxWhereverItLies) {
    Level level = newLevel({2048, 2048, 64}).value();
    level.layers[0].kind = LayerKind::Tiles;
    level.layers[0].cell = 32;
    layTiles(level, 0, {level.layout, 32}, cellsIn({5, 21, 37, 53}), {});
    EXPECT_THAT(collidersOf(level, ColliderKind::Merged).boxes, ElementsAre(Box{{160, 672, 1184, 1696}, 0}));
    EXPECT_EQ(collidersOf(level, ColliderKind::Cells).count(), 1024);

    layTiles(level, 0, {level.layout, 32}, cellsIn({50, 0, 51, 64}), {});
    EXPECT_EQ(collidersOf(level, ColliderKind::Merged).count(), 2);
}

TEST(TileColliders, BlocksJoinAlongRowsFirst) {
    const auto rects = [](const char* rows) {
        std::vector<PixelRect> found;
        for (const Box& box : collidersOf(tileLevel(rows, 4), ColliderKind::Merged).boxes) {
            found.push_back(box.rect);
        }
        return found;
    };
    EXPECT_THAT(rects(".###.;#####"), ElementsAre(PixelRect{4, 0, 16, 4}, PixelRect{0, 4, 20, 8}));
    EXPECT_THAT(rects("###..;###..;#####"), ElementsAre(PixelRect{0, 0, 12, 8}, PixelRect{0, 8, 20, 12}));
}

TEST(TileColliders, NoRunIsDroppedAtASlope) {
    for (const char* rows : {"###;F..", "../;###", "###\\", "#/##", "##7#"}) {
        for (const ColliderKind kind : colliderKinds) {
            const ChunkColliders colliders = collidersOf(tileLevel(rows), kind);
            // Where a slope's foot meets a wall, an outline keeps the last pixel whole.
            EXPECT_NEAR(cellsCovered(colliders), 3.5, followsBoundary(kind) ? 0.5 / 256 : 0)
                << rows << " " << nameOf(kind);
            EXPECT_TRUE(followsBoundary(kind) || colliders.polygons.size() == 1) << rows;
        }
    }
}

TEST(TileColliders, ARampIsOneStraightEdgeAtAnyTolerance) {
    for (const double tolerance : {0, 1, 8}) {
        const std::vector<Chain> chains = buildChains(Ground(tileLevel("../#\\;./###;#####", 24)), tolerance);
        ASSERT_EQ(chains.size(), 1U);
        EXPECT_THAT(chains[0].points, ElementsAre(Pixel{0, 48}, Pixel{24, 48}, Pixel{72, 0}, Pixel{96, 0},
                                                  Pixel{120, 24}, Pixel{120, 72}, Pixel{0, 72}));
    }
}

/// Takes the pixels that a slope's triangle stands for out of the bitmap, and says if they were not there.
bool removeSlope(const Level& level, const ConvexPolygon& slope, Bitmap& bitmap) {
    const auto [a, b, c] = std::tie(slope.vertices[0], slope.vertices[1], slope.vertices[2]);
    bool found = slope.count == 3 && turn(a, b, c) > 0;
    const auto twice = [](Pixel pixel) { return pixel + pixel; };
    forEachIn(level.layout.bounds(), [&](Pixel at) {
        const Pixel middle = twice(at) + Pixel{1, 1};
        if (std::min({turn(twice(a), twice(b), middle), turn(twice(b), twice(c), middle),
                      turn(twice(c), twice(a), middle)}) >= 0) {
            found = found && bitmap.at(at) == slope.surface;
            bitmap.set(at, Bitmap::air);
        }
    });
    return found;
}

TEST(TileColliders, BoxesAndTrianglesCoverExactlyTheGroundWhateverOverlaps) {
    for (int seed = 0; seed < 45 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const Level level = tiledLevel(dice);
        const ChunkColliders colliders = collidersOf(level, colliderKinds[2 + seed % 3]);
        Bitmap bitmap = bitmapOf(level);
        for (const ConvexPolygon& slope : colliders.polygons) {
            ASSERT_TRUE(removeSlope(level, slope, bitmap)) << "seed " << seed;
        }
        EXPECT_EQ(boxFault(bitmap, colliders.boxes), "") << "seed " << seed;
    }
}

TEST(TileColliders, OutlinesAndConvexPolygonsStayValidAmongPixels) {
    for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Level level = tiledLevel(dice);
        const Bitmap bitmap = bitmapOf(level);
        const double tolerance = std::array{0, 1, 1, 3}[seed % 4];
        const double allowed = std::max(tolerance, 0.75); // a diagonal cuts its pixels in half
        EXPECT_EQ(
            outlineFault(bitmap, collidersOf(level, ColliderKind::Outline, tolerance).outline.edges, allowed),
            "");
        EXPECT_EQ(outlineFault(bitmap, edgesOf(buildChains(Ground(level), tolerance)), allowed), "");
        EXPECT_EQ(polygonFault(bitmap, collidersOf(level, ColliderKind::Convex, tolerance).polygons, allowed),
                  "");
    }
}

TEST(TileColliders, TheCacheAndTheCensusEqualARebuildAfterRandomChanges) {
    for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        std::vector<Level> history = {tiledLevel(dice)};
        history[0].settings.colliders = colliderKinds[seed % 5];
        ColliderCache cache;
        ColliderCensus census;
        for (int step = 0; step < 14; ++step) {
            Level level = history[dice.chance(0.2) ? dice.integer(0, step) : step];
            const int index = dice.integer(0, static_cast<int>(level.layers.size()) - 1);
            switch (Layer& layer = level.layers[index]; dice.integer(0, 9)) {
            case 0: layer.solid ^= true; break;
            case 1: layer.filter.oneWay ^= true; break;
            case 2: layer.kind = LayerKind::Pixels; break;
            case 3: std::swap(layer, level.layers.back()); break;
            case 4: level.layers.resize(std::max<std::size_t>(level.layers.size() - 1, 1)); break;
            default: editTiles(dice, level, index); break;
            }
            history.push_back(level);
            cache.sync(level);
            census.sync(level);
            const ChunkColliders held = gather(cache);
            const ChunkColliders fresh = collidersOf(level, level.settings.colliders);
            EXPECT_EQ(held.boxes, fresh.boxes);
            EXPECT_EQ(held.polygons, fresh.polygons);
            EXPECT_EQ(held.outline.edges, fresh.outline.edges);
            EXPECT_EQ(census.count(level.settings.colliders), fresh.count());
        }
    }
}

TEST(TileColliders, ALongBoxIsFoundFarFromItsCorner) {
    Level level = tileLevel("################", 32);
    level.settings.colliders = ColliderKind::Merged;
    ColliderCache cache;
    cache.sync(level);
    EXPECT_THAT(cache.chunksReaching({500, 0, 501, 1}), ElementsAre(ChunkCoord{7, 0}, ChunkCoord{0, 0}));
}

TEST(TileColliders, GroundWithAnotherFilterKeepsItsOwnOutline) {
    Level level = tileLevel(".#");
    editTerrain(level, 0, Rectangle{{0, 0}, 16, 16}, Ink::fill(0));
    EXPECT_EQ(collidersOf(level, ColliderKind::Outline).count(), 6);
    level.layers[1].filter.oneWay = true;
    EXPECT_EQ(collidersOf(level, ColliderKind::Outline).count(), 8);
}

} // namespace
} // namespace scarp::test
