#include "tests/core/api/terrains.h"
#include "tests/support/machines.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>
#include <scarp/flatland.h>

namespace scarp::test {
namespace {

/// From a stencil to a pixel's square, or how deep their outlines are in each other; worked out the slow way.
double gapBetween(const Stencil& stencil, Point offset, Pixel pixel) {
    std::vector<Point> points;
    points.reserve(stencil.points.size());
    for (const Vec2 point : stencil.points) {
        points.push_back(Point{point.x, point.y} + offset);
    }
    const std::vector<Point> square = pointsOf(cornersOf(rectOf(pixel)));
    // Both are convex, so the gap is the widest along any side's normal or line between corners.
    double widest = -1e9;
    const auto measure = [&](Point axis) {
        for (const double sign : {-1, 1}) {
            const auto along = [&](Point point) { return sign * dot(point, axis) / length(axis); };
            widest = axis == Point() ? widest
                                     : std::max(widest, along(std::ranges::min(points, {}, along)) -
                                                            along(std::ranges::max(square, {}, along)));
        }
    };
    measure({1, 0});
    measure({0, 1});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point side = points[(i + 1) % points.size()] - points[i];
        measure({side.y, -side.x});
        for (const Point corner : square) {
            measure(points[i] - corner);
        }
    }
    return widest - (points.size() > 2 ? 0 : stencil.radius);
}

/// To the nearest ground, if that is within a pixel or two.
double gapToGround(const Terrain& terrain, const Stencil& stencil, Point offset = {}) {
    PixelRect near;
    for (const Vec2 point : stencil.points) {
        near =
            enclosing(near, rectOf(toPixel(Point{point.x, point.y} + offset))
                                .grown(stencil.points.size() > 2 ? 2 : static_cast<int>(stencil.radius) + 2));
    }
    double gap = 1e9;
    forEachIn(near, [&](Pixel pixel) {
        if (gap > -0.01 && terrain.at({pixel.x + 0.5, pixel.y + 0.5})) {
            gap = std::min(gap, gapBetween(stencil, offset, pixel));
        }
    });
    return gap;
}

Terrain sparseTerrain(Dice& dice) {
    Terrain terrain = terrainOf(newLevel({70, 60, 16}).value());
    for (int i = 0; i < 4; ++i) {
        terrain.build(randomStencil(dice, terrain), {0, i});
    }
    return terrain;
}

TEST(Queries, OverlapsAndSweepsAreExact) {
    int hits = 0;
    for (int seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        const Terrain terrain = sparseTerrain(dice);
        const Stencil stencil = randomStencil(dice, terrain);
        const bool startsInside = gapToGround(terrain, stencil) < 0;
        ASSERT_EQ(terrain.overlap(stencil).has_value(), startsInside) << seed;

        const Point move = {seed % 5 == 0 ? 0 : dice.real(-50, 50), seed % 5 == 1 ? 0 : dice.real(-50, 50)};
        const std::optional<RayHit> hit = terrain.sweep(stencil, asVec(move));
        if (startsInside) {
            ASSERT_EQ(hit.value().fraction, 0);
            continue;
        }
        for (int part = 1; part <= 12; ++part) {
            ASSERT_GT(gapToGround(terrain, stencil, move * ((hit ? hit->fraction : 1) * part / 12)), -1e-6)
                << seed;
        }
        if (hit) {
            ++hits;
            ASSERT_NEAR(gapToGround(terrain, stencil, move * hit->fraction), 0, 1e-5) << seed;
            ASSERT_LT(dot({hit->normal.x, hit->normal.y}, move), 0);
        }
    }
    EXPECT_GT(hits, 12);
}

TEST(Queries, TheNearestGroundAndFreeSpotAreTheNearest) {
    for (int seed = 0; seed < 25; ++seed) {
        Dice dice(seed);
        const Terrain terrain = sparseTerrain(dice);
        const Point from = dice.point({0, 0, 70, 60});
        double nearest = 1e9;
        forEachIn(PixelRect{0, 0, 70, 60}, [&](Pixel at) {
            const Point closest = {std::clamp<double>(from.x, at.x, at.x + 1),
                                   std::clamp<double>(from.y, at.y, at.y + 1)};
            nearest =
                terrain.at({at.x + 0.5, at.y + 0.5}) ? std::min(nearest, length(closest - from)) : nearest;
        });
        const std::optional<GroundPoint> found = terrain.nearest(asVec(from), 25);
        ASSERT_NEAR(found ? found->distance : 1e9, nearest <= 25 ? nearest : 1e9, 1e-9) << seed;

        const Point center = found ? Point{found->point.x, found->point.y} : from;
        double shortest = 1e9;
        forEachIn(PixelRect{-12, -12, 13, 13}, [&](Pixel by) {
            const Point to = center + toPoint(by);
            if (length(toPoint(by)) <= 12 && to.x >= 3 && to.x <= 67 && to.y <= 57 &&
                !terrain.overlap(Stencil::circle(asVec(to), 3))) {
                shortest = std::min(shortest, length(toPoint(by)));
            }
        });
        const std::optional<Vec2> way = terrain.freeSpot(Stencil::circle(asVec(center), 3), 12);
        ASSERT_EQ(way ? length({way->x, way->y}) : 1e9, shortest) << seed;
    }
}

TEST(Queries, MaterialsInBulkAreThoseOfEachPixel) {
    for (int seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        const Terrain terrain = terrainOf(tiledLevel(dice));
        const PixelRect area = PixelRect{0, 0, terrain.width(), terrain.height()}.grown(2);
        std::vector<std::int16_t> materials(area.area());
        terrain.readMaterials({-2, -2, area.width(), area.height()}, materials.data());
        std::vector<std::int64_t> counts(terrain.materials().size());
        forEachIn(area, [&](Pixel at) {
            const int material = terrain.at({at.x + 0.5, at.y + 0.5}).value_or(Substance{0, -1}).material;
            ASSERT_EQ(materials[(at.y + 2) * area.width() + at.x + 2], material);
            counts[std::max(material, 0)] += material >= 0 ? 1 : 0;
        });
        EXPECT_EQ(terrain.countMaterials(boxFrom(-5, -5, 500, 500)), counts);
    }
}

/// Over flatGround(): a one-way plank from row 300 to 308 on layer 1, and a cloud above it on layer 2.
Terrain withPlank() {
    return terrainOf(
        scripted(flatGround(), R"({"do": "layer.add", "id": "plank", "oneWay": true, "category": 2}
{"do": "fill", "layer": "plank", "material": "brick", "shape": {"rect": [0, 300, 200, 8]}}
{"do": "layer.add", "id": "cloud", "solid": false}
{"do": "fill", "layer": "cloud", "material": "ice", "shape": {"rect": [0, 200, 200, 8]}})"));
}

TEST(Queries, FiltersPickLayersAndOneWayGround) {
    const Terrain terrain = withPlank();
    const auto landing = [&](double from, double by, const GroundFilter& filter) {
        const std::optional<RayHit> hit = terrain.sweep(Stencil::circle({50, from}, 0), {0, by}, filter);
        return hit ? std::round(hit->point.y) : -1;
    };
    EXPECT_EQ(landing(0, 500, {}), 300);
    EXPECT_EQ(landing(390, -300, {}), 308);
    EXPECT_EQ(landing(0, 500, {OneWayRule::Ignored}), 400);
    EXPECT_EQ(landing(0, 500, {OneWayRule::FromAbove}), 300);
    EXPECT_EQ(landing(304, 500, {OneWayRule::FromAbove}), 400);
    EXPECT_EQ(landing(390, -300, {OneWayRule::FromAbove}), -1);
    EXPECT_EQ(landing(0, 500, {.layers = {0, 2}}), 200);
    EXPECT_EQ(landing(0, 500, {.mask = 1}), 400);
    EXPECT_FALSE(terrain.overlap(Stencil::circle({50, 304}, 5), {OneWayRule::FromAbove}));
    EXPECT_EQ(terrain.nearest({50, 320}, 100, {OneWayRule::Ignored})->distance, 80);
    EXPECT_EQ(terrain.nearest({50, 320}, 100)->normal.y, 1);
}

/// Two pixels a step, and falling at eight.
void walkRight(const Terrain& terrain, Mover& mover, int steps) {
    for (int step = 0; step < steps; ++step) {
        terrain.move(mover, {2, mover.grounded ? 0.2 : 8});
    }
}

class Movers : public testing::TestWithParam<int> {
protected:
    /// Its soles are at its position.
    static Mover at(Vec2 soles) {
        const std::array shapes = {boxFrom(-5, -20, 5, 0), Stencil::circle({0, -6}, 6),
                                   Stencil::capsule({0, -15}, {0, -5}, 5)};
        return {shapes[GetParam()], soles};
    }
};

TEST_P(Movers, KeepToAHillAtFullSpeedAndStopAtACliff) {
    Terrain terrain = terrainOf(flatGround());
    terrain.build(Stencil::polygon({{100, 400}, {160, 340}, {260, 400}}), dirt);
    terrain.build(boxFrom(300, 397, 340, 400), dirt);
    terrain.build(Stencil::polygon({{400, 400}, {430, 280}, {500, 400}}), dirt);
    Mover mover = at({50, 390});
    walkRight(terrain, mover, 5);
    double highest = 400;
    for (int step = 0; step < 150; ++step) {
        walkRight(terrain, mover, 1);
        ASSERT_TRUE(mover.grounded) << mover.position.x;
        highest = std::min(highest, mover.position.y);
    }
    EXPECT_NEAR(mover.position.x, 360, 1e-9);
    EXPECT_NEAR(highest, 340, 2);
    walkRight(terrain, mover, 100);
    EXPECT_TRUE(mover.hitWall);
    EXPECT_GT(mover.position.y, 390);

    mover = at({418, 250});
    for (int step = 0; step < 200; ++step) {
        terrain.move(mover, {0, 3});
    }
    EXPECT_GT(mover.position.y, 390) << "it slides off the cliff";
}

TEST_P(Movers, JumpThroughAPlankLandOnItAndDropThroughIt) {
    const Terrain terrain = withPlank();
    Mover mover = at({50, 400});
    terrain.move(mover, {0, -150});
    EXPECT_FALSE(mover.hitCeiling);
    terrain.move(mover, {0, 100});
    walkRight(terrain, mover, 10);
    EXPECT_NEAR(mover.position.y, 300, 1e-6);
    EXPECT_EQ(mover.floor->layer, 1);
    mover.filter.oneWay = OneWayRule::Ignored;
    terrain.move(mover, {0, 5});
    mover.filter.oneWay = OneWayRule::FromAbove;
    walkRight(terrain, mover, 20);
    EXPECT_NEAR(mover.position.y, 400, 1e-6);
}

TEST_P(Movers, ClimbEverySlopeUpToTheirSteepness) {
    for (const auto& [steepness, slope] :
         {std::pair(1.5, 1.35), {1.5, 1.5}, {3, 2.05}, {3, 3}, {0.5, 0.5}, {1.5, 2.4}, {0.5, 0.8}}) {
        Terrain terrain = terrainOf(flatGround());
        terrain.build(Stencil::polygon({{100, 400}, {100 + 60 / slope, 340}, {500, 340}, {500, 400}}), dirt);
        Mover mover = at({80, 399});
        mover.steepness = steepness;
        walkRight(terrain, mover, 90);
        EXPECT_EQ(mover.position.y < 341, slope <= steepness) << steepness << " " << slope;
        EXPECT_TRUE(mover.grounded) << steepness << " " << slope;
    }
}

TEST_P(Movers, StepUpIntoATunnelThatTheyJustFit) {
    Terrain terrain = terrainOf(flatGround());
    terrain.build(boxFrom(100, 300, 300, 400), dirt);
    terrain.dig(boxFrom(100, 399 - (GetParam() == 1 ? 12 : 20), 300, 399));
    Mover mover = at({80, 399});
    walkRight(terrain, mover, 40);
    EXPECT_GT(mover.position.x, 140);

    terrain.build(boxFrom(100, 398, 300, 400), dirt);
    mover.escapeReach = 8;
    const double x = mover.position.x;
    walkRight(terrain, mover, 1);
    EXPECT_TRUE(mover.buried);
    EXPECT_EQ(mover.position.x, x);
}

TEST_P(Movers, NeverEndUpInGroundOrPastAWall) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Level level = newLevel({120, 100, 16}).value();
        level.settings.borders = Borders::Closed;
        Terrain terrain = terrainOf(level);
        Mover mover = at({60, 50});
        for (int step = 0; step < 200; ++step) {
            if (step % 25 == 0) {
                terrain.build(randomStencil(dice, terrain), dirt);
            }
            terrain.move(mover, {dice.real(-9, 9), dice.real(-6, 12)});
            Stencil placed = mover.shape;
            for (Vec2& point : placed.points) {
                point = {point.x + mover.position.x, point.y + mover.position.y};
            }
            ASSERT_FALSE(terrain.overlap(placed)) << seed << " " << step;
            ASSERT_TRUE(mover.position.x > 4.9 && mover.position.x < 115.1 && mover.position.y < 100.1)
                << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(BoxCircleAndCapsule, Movers, testing::Range(0, 3));

TEST(FlatlandForGames, SeesGroundObjectsAndTheGamesShapesWhereTheyAre) {
    Terrain terrain = terrainOf(with(flatGround(), thing("ball", Circle{{100, 300}, 10})));
    terrain.paint(boxFrom(0, 400, 200, 410), 0x336699);
    const Eye eye = {{100, 200}, 90, 60, 3, 1000, 0};
    Flatland flatland;
    EXPECT_EQ(flatland.look(terrain, eye)[1].object, 0);

    flatland.placeObject(0, {100, 350}, 0);
    EXPECT_NEAR(flatland.look(terrain, eye)[1].distance, 140, 0.05);
    flatland.hideObject(0);
    std::vector<Sighting> seen = flatland.look(terrain, eye);
    EXPECT_EQ(seen[1].color, 0x336699U);
    EXPECT_NEAR(seen[0].depth, 200, 1e-3);
    EXPECT_NEAR(seen[0].distance, 200 / std::cos(std::numbers::pi / 9), 1e-3);
    EXPECT_EQ(seen[0].ground->material, 0);

    flatland.setShapes({{Stencil(), 0}, {Stencil::capsule({90, 250}, {110, 250}, 5), 0xff0000}});
    seen = flatland.look(terrain, eye);
    EXPECT_EQ(seen[1].shape, 1);
    EXPECT_NEAR(seen[1].distance, 45, 0.05);
    Image strip(3, 4);
    flatland.drawStrip(&strip.pixels[0].r, 4, false);
    EXPECT_EQ(strip.at({1, 0}), rgb(0xff0000));

    flatland.setShapes({});
    terrain.dig(boxFrom(90, 390, 110, 420));
    EXPECT_NEAR(flatland.look(terrain, eye)[1].distance, 220, 1e-3);
    EXPECT_TRUE(flatland.look(terrain, {.at = {}, .rays = 0}).empty());
}

} // namespace
} // namespace scarp::test
