#include "core/editor/project/project_opening.h"
#include "core/generate/generate.h"
#include "core/io/image/png.h"
#include "core/level/definitions/object_type.h"
#include "core/sim/loose.h"
#include "tests/core/api/terrains.h"
#include "tests/support/art.h"
#include "tests/support/machines.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>
#include <ranges>

namespace scarp::test {
namespace {

using testing::HasSubstr;

TEST(Making, PixelsGiveGroundByTheirAlphaAlone) {
    Image image(4, 2, rgb(0xff00ff));
    EXPECT_EQ(pictureOf(Terrain::fromPixels(viewOf(image)).value()), image);
    image.at({2, 1}).a = 127;
    const Terrain part = Terrain::fromPixels({&image.at({1, 0}).r, 2, 2, 4}).value();
    EXPECT_TRUE(part.at({0.5, 1.5}));
    EXPECT_FALSE(part.at({1.5, 1.5}));
}

TEST(Making, AnImageFileAndAGeneratorGiveWhatTheEditorDoes) {
    const Scratch folder;
    Image image(8, 8, rgb(0xff00ff));
    image.at({3, 3}) = rgb(0x102030);
    EXPECT_EQ(
        Terrain::fromImage(folder.write("a.png", encodePng(image)))->countMaterials(boxFrom(0, 0, 8, 8))[0],
        1);
    EXPECT_EQ(Terrain::generate("caves", 200, 100, 5)->save(),
              formatLevel(generateLevel(Generator::Caves, {200, 100}, 5).value()));
}

TEST(Making, WhatCannotBeMadeSaysWhy) {
    std::string error;
    EXPECT_FALSE(Terrain::generate("cave", 200, 100, 5, &error));
    EXPECT_THAT(error, HasSubstr("caves"));
    EXPECT_FALSE(Terrain::empty(0, 5, &error));
    EXPECT_FALSE(Terrain::fromPixels({}, &error));
    EXPECT_THAT(error, HasSubstr("pixels along each side"));
    EXPECT_FALSE(Terrain::fromImage(sourceFolder() / "README.md", &error));
    EXPECT_THAT(error, HasSubstr("README.md"));
}

TEST(Making, ALevelOfAProjectHasAllOfItsTypes) {
    const Path folder = sourceFolder() / "levels/platformer";
    const Path project = folder / "platformer.scarp-project";
    const std::vector<std::string> names = Terrain::levelsOf(project).value();
    ASSERT_GT(names.size(), 1U);
    const Terrain terrain = Terrain::loadLevel(project, names[0]).value();
    const Terrain alone = Terrain::load(folder / (names[0] + ".scarp")).value();
    EXPECT_EQ(pictureOf(terrain), pictureOf(alone));
    EXPECT_EQ(terrain.types().size(), readProjectFile(project, nullptr)->definitions.types->size());
    std::string error;
    EXPECT_FALSE(Terrain::loadLevel(project, "nowhere", &error));
    EXPECT_THAT(error, HasSubstr(names[1]));
}

TEST(Digging, SaysHowMuchOfEachMaterialItTookAndObeysHardnessIfAsked) {
    Terrain terrain =
        terrainOf(scripted(flatGround(), R"({"do": "material.set", "material": "rock", "hardness": 2})"));
    EXPECT_EQ(terrain.build(boxFrom(100, 400, 200, 450), rock).added[2], 5000);
    EXPECT_EQ(terrain.build(boxFrom(300, 400, 400, 450), steel).taken[0], 5000);
    EXPECT_EQ(terrain.dig(boxFrom(10, 390, 50, 410)).taken[0], 400);
    EXPECT_EQ(terrain.dig(boxFrom(110, 410, 150, 430)).taken[2], 20 * 10);
    EXPECT_FALSE(terrain.dig(boxFrom(310, 410, 350, 430)).changed);
    EXPECT_EQ(terrain.dig(boxFrom(310, 410, 350, 430), {0, false}).taken[6], 40 * 20);
    EXPECT_EQ(terrain.dig(Stencil::capsule({150, 440}, {250, 440}, 4)).taken[2], 50 * 4 + 6);

    const Image mask(8, 8, rgb(0));
    EXPECT_EQ(terrain.dig(Stencil::mask(viewOf(mask), {600, 420})).taken[0], 64);
    EXPECT_EQ(terrain.dig(Stencil::mask(viewOf(mask), {170, 405})).taken[2], 16);
}

TEST(Digging, ScorchesARimOfAnyShapeAndNoFurther) {
    const Image mask(20, 20, rgb(0));
    for (const Stencil& stencil :
         {Stencil::circle({510, 460}, 10), boxFrom(500, 450, 520, 470),
          Stencil::capsule({510, 455}, {510, 465}, 10), Stencil::mask(viewOf(mask), {500, 450})}) {
        const Terrain before = terrainOf(flatGround());
        Terrain terrain = before;
        terrain.dig(stencil, {6});
        EXPECT_LT(colorAt(terrain, {520, 460}).r, colorAt(before, {520, 460}).r * 0.8);
        EXPECT_EQ(colorAt(terrain, {527, 460}), colorAt(before, {527, 460}));
    }
}

TEST(Digging, OneLayerLeavesTheOthers) {
    Terrain terrain =
        terrainOf(scripted(flatGround(), R"({"do": "layer.add", "id": "fence", "destructible": false})"));
    terrain.build(boxFrom(0, 380, 50, 420), {1, 0});
    terrain.dig(boxFrom(0, 380, 20, 420), {0, true, 1});
    EXPECT_FALSE(terrain.at({5, 390}));
    EXPECT_EQ(terrain.at({5, 410})->layer, 0);
}

TEST(Building, GoesOverGroundOrBehindItAndAStampKeepsItsColours) {
    const Terrain start = terrainOf(flatGround());
    Image sprite(10, 10, rgb(0x22aa44));
    sprite.at({0, 0}) = sprite.at({0, 9}) = {};
    for (const auto& [rule, air, ground] : {std::tuple(BuildRule::Anywhere, true, true),
                                            {BuildRule::Over, false, true},
                                            {BuildRule::Behind, true, false}}) {
        Terrain terrain = start;
        EXPECT_EQ(terrain.stamp(viewOf(sprite), {100, 395}, rock, rule).added[2], air && ground ? 98 : 49);
        EXPECT_EQ(colorAt(terrain, {105, 397}), air ? rgb(0x22aa44) : Color());
        EXPECT_EQ(colorAt(terrain, {105, 402}), ground ? rgb(0x22aa44) : colorAt(start, {105, 402}));
        EXPECT_EQ(colorAt(terrain, {100, 404}), colorAt(start, {100, 404}));
    }
}

TEST(Building, PaintColoursTheGroundAndLeavesItsShape) {
    Terrain terrain = terrainOf(flatGround());
    const std::uint64_t before = terrain.checksum();
    EXPECT_TRUE(terrain.paint(Stencil::circle({100, 400}, 10), 0x123456));
    EXPECT_EQ(colorAt(terrain, {100, 405}), rgb(0x123456));
    EXPECT_EQ(colorAt(terrain, {100, 395}), Color());
    EXPECT_EQ(terrain.checksum(), before);
    EXPECT_FALSE(terrain.paint(Stencil::circle({100, 100}, 10), 0x123456));
}

TEST(Building, ACellThatIsSetHasItsNeighboursTiledAgain) {
    Terrain terrain = terrainOf(caveLevel());
    EXPECT_THAT(terrain.terrains(), testing::ElementsAre("earth"));
    EXPECT_EQ(terrain.tilesets().at(0).tiles.at(9).y, 16);
    CellInfo earth;
    earth.terrain = "earth";
    ASSERT_TRUE(terrain.setCell({40, 40}, 0, earth));
    ASSERT_TRUE(terrain.setCell({56, 40}, 0, earth));
    EXPECT_EQ(terrain.cellAt({40, 40}, 0)->tile, 2);
    ASSERT_TRUE(terrain.setCell({56, 40}, 0, {}));
    EXPECT_EQ(terrain.cellAt({40, 40}, 0)->tile, 0);

    CellInfo tile = {"", "cave", 20, true, false, false, false, {}};
    ASSERT_TRUE(terrain.setCell({100, 100}, 0, tile));
    EXPECT_TRUE(terrain.cellAt({100, 100}, 0)->flipX);
    tile.tile = 64;
    EXPECT_FALSE(terrain.setCell({100, 100}, 0, tile));
    earth.terrain = "mud";
    EXPECT_FALSE(terrain.setCell({100, 100}, 0, earth));
}

TEST(Building, WhatIsOutOfItsLimitsChangesNothing) {
    Terrain terrain = terrainOf(flatGround());
    const std::string before = terrain.save();
    const Image image(2, 2, rgb(0));
    for (const Stencil& bad :
         {Stencil(), Stencil::circle({NAN, 400}, 9), Stencil::circle({9, 400}, -1),
          Stencil::circle({9, 400}, INFINITY), Stencil::mask({&image.pixels[0].r, 2, 2, 1}, {9, 400})}) {
        EXPECT_FALSE(terrain.dig(bad).changed || terrain.build(bad, rock).changed || terrain.paint(bad, 0));
        EXPECT_FALSE(terrain.overlap(bad) || terrain.sweep(bad, {0, 9}) || terrain.freeSpot(bad, 9));
    }
    EXPECT_FALSE(terrain.dig(Stencil::circle({9, 400}, 9), {33}).changed);
    EXPECT_FALSE(terrain.build(Stencil::circle({9, 400}, 9), {1, 0}).changed);
    EXPECT_EQ(terrain.save(), before);
}

TEST(LoosePieces, ComeWithTheirPixelsShapesAndMassAndBreakAgain) {
    Terrain terrain = terrainOf(flatGround());
    terrain.build(boxFrom(500, 300, 520, 400), rock);
    const Color color = colorAt(terrain, {505, 310});
    terrain.dig(boxFrom(490, 380, 530, 390), {0, false});
    Terrain rolledBack = terrain;
    const std::vector<LoosePiece> pieces = terrain.takeLoosePieces();
    ASSERT_EQ(pieces.size(), 1U);
    EXPECT_FALSE(terrain.at({505, 310}));
    EXPECT_TRUE(terrain.takeLoosePieces().empty());
    EXPECT_EQ(rolledBack.takeLoosePieces().size(), 1U);

    const LoosePiece& piece = pieces[0];
    EXPECT_EQ(std::pair(piece.corner.x, piece.corner.y), std::pair(500.0, 300.0));
    EXPECT_EQ(piece.pixels, 1600);
    EXPECT_EQ(piece.art.rgba[4 * (10 * piece.art.width + 5)], color.r);
    EXPECT_DOUBLE_EQ(piece.mass, 1600 * terrain.materials()[2].density / 1024);
    EXPECT_NEAR(piece.inertia, piece.mass * (20 * 20 + 80 * 80) / 12 / 1024, 1e-9);
    EXPECT_NEAR(piece.centerOfMass.y, 40, 1e-9);
    ASSERT_EQ(piece.shapes.size(), 1U);
    EXPECT_EQ(piece.shapes[0].substance.material, 2);

    EXPECT_FALSE(piece.carved({100, 40}, 10));
    const std::vector<LoosePiece> halves =
        piece.carved({10, 40}, 16 * terrain.materials()[2].hardness).value();
    ASSERT_EQ(halves.size(), 2U);
    EXPECT_EQ(halves[0].pixels, halves[1].pixels);
    EXPECT_GT(halves[1].corner.y, 40);
}

TEST(LoosePieces, LeaveOnlyGroundThatReachesAnEdge) {
    int pieces = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Terrain terrain = Terrain::empty(90, 70).value();
        terrain.build(boxFrom(0, 0, 90, 70), dirt);
        for (int step = 0; step < 60; ++step) {
            terrain.dig(randomStencil(dice, terrain));
            pieces += static_cast<int>(terrain.takeLoosePieces().size());
        }
        const Level level = parseLevel(terrain.save()).value();
        for (const Mask& part : findPieces(level.layers[0].chunks, level.layout)) {
            EXPECT_NE(intersection(part.bounds().grown(1), level.layout.bounds()), part.bounds().grown(1))
                << seed;
        }
    }
    EXPECT_GT(pieces, 10);
}

/// The points, ghosts and substance of each.
std::vector<double> numbersOf(const TerrainShape& shape) {
    std::vector<double> numbers = {shape.before.x,
                                   shape.before.y,
                                   shape.after.x,
                                   shape.after.y,
                                   1.0 * shape.substance.layer,
                                   1.0 * shape.substance.material};
    for (const Vec2 point : shape.points) {
        numbers.insert(numbers.end(), {point.x, point.y});
    }
    return numbers;
}

using ShapeBag = std::multiset<std::vector<double>>;

ShapeBag shapesOfChunks(Terrain terrain) {
    ShapeBag all;
    for (const int chunk : terrain.takeChangedChunks()) {
        std::ranges::transform(terrain.shapesOf(chunk), std::inserter(all, all.end()), numbersOf);
    }
    return all;
}

TEST(ShapeUpdates, AddUpToTheShapesOfANewTerrain) {
    for (int seed = 0; seed < 16; ++seed) {
        Dice dice(seed);
        Level level = seed % 3 == 0 ? randomMapLevel(dice) : dice.level();
        level.settings.colliders = colliderKinds[seed % 2 == 0 ? 0 : seed / 2 % 4];
        const Terrain start = terrainOf(level);
        Terrain terrain = start;
        std::map<std::int64_t, std::vector<double>> shapes;
        for (int step = 0; step < 12; ++step) {
            editAtRandom(dice, terrain);
            terrain = step == 8 ? start : terrain;
            const ShapeUpdate update = terrain.takeShapeUpdate();
            for (const std::int64_t id : update.removed) {
                ASSERT_EQ(shapes.erase(id), 1U);
            }
            for (const ShapeUpdate::Shape& each : update.added) {
                ASSERT_TRUE(shapes.emplace(each.id, numbersOf(each.shape)).second);
            }
            for (const ShapeUpdate::Shape& each : update.reghosted) {
                shapes.at(each.id) = numbersOf(each.shape);
            }
        }
        const auto values = std::views::values(shapes);
        EXPECT_EQ(ShapeBag(values.begin(), values.end()), shapesOfChunks(terrain)) << seed;
    }
}

TEST(ShapeUpdates, LeaveOutWhatACarveHasNotTouched) {
    Terrain terrain = terrainOf(flatGround());
    terrain.carve({12, 424}, 8);
    (void)terrain.takeShapeUpdate();
    terrain.dig(boxFrom(40, 420, 50, 430));
    const ShapeUpdate update = terrain.takeShapeUpdate();
    EXPECT_EQ(update.added.size(), 4U);
    EXPECT_TRUE(update.removed.empty());
}

TEST(Chains, HaveEveryEdgeOnceWithItsGhosts) {
    for (int seed = 0; seed < 10; ++seed) {
        Level level = Dice(seed).level();
        level.settings.colliders = ColliderKind::Outline;
        Terrain terrain = terrainOf(level);
        ShapeBag edges;
        for (const int chunk : terrain.takeChangedChunks()) {
            for (const TerrainChain& chain : terrain.chainsOf(chunk)) {
                std::vector<Vec2> line = chain.points;
                line.insert(line.begin(), chain.loop ? chain.points.back() : chain.before);
                line.insert(line.end(), {chain.loop ? chain.points[0] : chain.after, chain.points[1]});
                for (std::size_t i = 0; i + (chain.loop ? 3 : 4) < line.size(); ++i) {
                    edges.insert(
                        numbersOf({{line[i + 1], line[i + 2]}, line[i], line[i + 3], chain.substance}));
                }
            }
        }
        EXPECT_EQ(edges, shapesOfChunks(terrain)) << seed;
    }
    const std::vector<TerrainChain> whole = terrainOf(flatGround()).outlines();
    ASSERT_EQ(whole.size(), 1U);
    EXPECT_TRUE(whole[0].loop);
    EXPECT_EQ(whole[0].points.size(), 4U);
}

} // namespace
} // namespace scarp::test
