#include "core/formats/export.h"
#include "core/io/image/png.h"
#include "core/level/edit/relayout.h"
#include "core/level/edit/tint.h"
#include "core/shading/shade.h"
#include "core/sim/blast.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/core/play/scene.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

constexpr Color topGreen = rgb(0x00ff00);
constexpr Color sideBlue = rgb(0x0000ff);
constexpr Color undersideRed = rgb(0xff0000);
constexpr Color plainGrey = rgb(0x808080);

/// Its first material is plain, with a top of 10 pixels, sides of 6 and an underside of 4.
Level withEdges(Level level, int bevel = 0) {
    const auto textureOf = [](Image image) {
        return std::make_shared<const Texture>(Texture{std::move(image), {}});
    };
    std::vector<Material> materials = *level.materials;
    materials[0].pattern = Pattern::Plain;
    materials[0].color = plainGrey;
    materials[0].top = textureOf({3, 10, topGreen});
    materials[0].sides = textureOf({6, 5, sideBlue});
    materials[0].underside = textureOf({7, 4, undersideRed});
    materials[0].bevel = bevel;
    setMaterials(level, materials);
    return level;
}

/// From 40, 40 to 200, 160.
Level edgedBlock(int bevel = 0) {
    return withEdges(with(newLevel({240, 200, 32}).value(), Rectangle{{40, 40}, 160, 120}), bevel);
}

Color shownAt(const Level& level, Pixel pixel) {
    return shade(level, {}, rectOf(pixel)).at({});
}

/// Of the pixels in `area`, those that are more green than grey.
int grassIn(const Level& level, PixelRect area) {
    return static_cast<int>(std::ranges::count_if(shade(level, {}, area).pixels,
                                                  [](Color color) { return color.g > color.r + 8; }));
}

TEST(Edges, EachImageLiesAlongItsOwnSideToItsOwnDepth) {
    const Level level = edgedBlock();
    for (const auto& [pixel, color] :
         std::initializer_list<std::pair<Pixel, Color>>{{{120, 39}, {}},
                                                        {{120, 40}, topGreen},
                                                        {{120, 49}, topGreen},
                                                        {{120, 50}, plainGrey},
                                                        {{40, 100}, sideBlue},
                                                        {{45, 100}, sideBlue},
                                                        {{46, 100}, plainGrey},
                                                        {{194, 100}, sideBlue},
                                                        {{193, 100}, plainGrey},
                                                        {{120, 156}, undersideRed},
                                                        {{120, 155}, plainGrey},
                                                        {{40, 40}, topGreen}}) {
        EXPECT_EQ(shownAt(level, pixel), color) << pixel.x << ", " << pixel.y;
    }
    EXPECT_EQ(grassIn(with(level, Rectangle{{0, 0}, 240, 60}), {0, 0, 240, 200}), 0) << "at the level's top";
}

TEST(Edges, AnImageFacesTheAirAndATopKeepsOffSteepGround) {
    Level level = edgedBlock();
    std::vector<Material> materials = *level.materials;
    Image side(2, 1, sideBlue);
    Image underside(1, 2, undersideRed);
    side.at({0, 0}) = underside.at({0, 1}) = rgb(0xffffff);
    materials[0].sides = std::make_shared<const Texture>(Texture{side, {}});
    materials[0].underside = std::make_shared<const Texture>(Texture{underside, {}});
    setMaterials(level, materials);
    for (const Pixel rim : {Pixel{40, 100}, Pixel{199, 100}, Pixel{120, 159}}) {
        EXPECT_EQ(shownAt(level, rim), rgb(0xffffff));
    }
    const Level steep = with(level, Polygon{{{40, 40}, {60, 40}, {40, 160}}}, Ink::erase());
    EXPECT_EQ(grassIn(steep, {40, 70, 70, 140}), 0);
    const Level gentle = with(level, Polygon{{{40, 40}, {140, 40}, {40, 140}}}, Ink::erase());
    EXPECT_EQ(shownAt(gentle, {90, 94}), topGreen);
}

TEST(Edges, ABevelLightensTheTopAndDarkensTheUnderside) {
    const Level level = afterScript(
        with(newLevel({240, 200}).value(), Rectangle{{40, 40}, 160, 120}),
        R"({"do": "material.set", "material": "dirt", "pattern": "plain", "color": "#808080", "bevel": 8})");
    EXPECT_GT(shownAt(level, {120, 40}).r, shownAt(level, {120, 44}).r);
    EXPECT_GT(shownAt(level, {120, 47}).r, 0x80);
    EXPECT_EQ(shownAt(level, {120, 48}), plainGrey);
    EXPECT_LT(shownAt(level, {120, 159}).r, 0x50);
    EXPECT_GT(shownAt(level, {40, 100}).r, shownAt(level, {199, 100}).r);
    const Level blasted = withCrater(level, {{{120, 100}, 20}}, 0);
    EXPECT_GT(shownAt(blasted, {120, 121}).r, 0x90) << "a crater has depth too";
    EXPECT_EQ(blasted.layers[0].craters, ChunkGrid()) << "and without images there is no need to remember it";
}

TEST(Edges, ShowOnImportedArtAndLeaveItsOutlineAlone) {
    const Level art = paintedLevel(120, 120);
    const Image before = pictureOf(art);
    const Image edged = pictureOf(withEdges(art));
    EXPECT_EQ(edged.at({60, 60}), before.at({60, 60}));
    EXPECT_GT(std::ranges::count(edged.pixels, topGreen), 400);
    EXPECT_GT(std::ranges::count(edged.pixels, undersideRed), 100);
    EXPECT_TRUE(std::ranges::equal(before.pixels, edged.pixels, {}, &Color::a, &Color::a));
}

TEST(Edges, ACraterIsBareAndScorchedUntilItIsEdited) {
    Level art = edgedBlock();
    tintTerrain(art, 0, Rectangle{{0, 0}, 240, 200}, art.layout.bounds(), {plainGrey});
    for (const Level& level : {edgedBlock(), art}) {
        const Level blasted = withCrater(level, {{{120, 40}, 30}}, 6);
        EXPECT_EQ(grassIn(blasted, {90, 40, 150, 100}), 0);
        EXPECT_LT(shownAt(blasted, {120, 70}).r, 0x60);
        EXPECT_EQ(shownAt(blasted, {70, 42}), topGreen);
        EXPECT_EQ(grassIn(withCrater(level, {{{120, 14}, 30}}, 0), {116, 40, 124, 60}), 0)
            << "however shallow";
        const Level built = afterScript(
            blasted, R"({"do": "fill", "material": "dirt", "shape": {"rect": [105, 56, 30, 20]}})");
        EXPECT_EQ(shownAt(built, {120, 56}), topGreen);
        const Level erased = afterScript(blasted, R"({"do": "erase", "shape": {"circle": [120, 40, 30]}})");
        EXPECT_EQ(shownAt(erased, {120, 72}), topGreen);
    }
}

TEST(Edges, NoneGrowsWhereAPieceHasFallenAway) {
    PlayScene scene(with(withEdges(flatGround()), Rectangle{{190, 300}, 20, 100}));
    for (int x = 188; x <= 212; ++x) {
        scene.drill({{1.0 * x, 395}, 1.2});
    }
    ASSERT_EQ(scene.debris().size(), 1U);
    EXPECT_EQ(grassIn(scene.level(), {196, 390, 204, 420}), 0);
}

TEST(Edges, WhatIsPatchedEqualsWhatIsShadedAfreshAtEveryStep) {
    for (const int step : {1, 2, 4, 8}) {
        Dice dice(step);
        Level level = edgedBlock(9);
        const PixelRect all = Sampling{step}.texelsOver(level.layout.bounds());
        Image kept = shade(level, {step}, all);
        for (int i = 0; i < 40; ++i) {
            const Circle circle = {dice.point(level.layout.bounds()), dice.real(1, 24)};
            const Level next = i % 2 == 0 ? withCrater(level, {circle}, i % 4)
                                          : with(level, circle, i % 4 == 1 ? Ink::erase() : Ink::fill(0));
            for (const std::vector<PixelRect> areas = changedAreas(level, next).value();
                 const PixelRect area : areas) {
                const PixelRect texels = Sampling{step}.texelsOver(area);
                const Image part = shade(next, {step}, texels);
                forEachIn(part.bounds(), [&](Pixel at) { kept.at(at + texels.origin()) = part.at(at); });
            }
            level = next;
            ASSERT_TRUE(kept == shade(level, {step}, all)) << step << ", " << i;
        }
    }
}

TEST(Edges, AGameSeesTheSameFromALevelAnExportASaveAndADifference) {
    const Scratch folder;
    Level level = withCrater(withEdges(paintedLevel(150, 120), 5), {{{75, 10}, 20}}, 4);
    level.exporting.images = true;
    ASSERT_TRUE(writeFiles(makeExport(level, folder / "a.json").value()));
    for (Terrain terrain : {terrainOf(level), Terrain::load(folder / "a.json").value()}) {
        Terrain other = terrain;
        Game game;
        game.sync(terrain);
        EXPECT_TRUE(game.texture == pictureOf(level));
        terrain.carve({20, 50}, 18);
        terrain.dig(Stencil::box({75, 70}, {40, 20}));
        game.sync(terrain);
        EXPECT_TRUE(game.texture == pictureOf(terrain));
        EXPECT_NE(game.texture.at({75, 82}), topGreen);
        EXPECT_TRUE(game.texture == pictureOf(Terrain::parse(terrain.save()).value()));
        const std::vector<std::uint8_t> difference = terrain.diff(other);
        ASSERT_TRUE(other.apply(difference.data(), difference.size()));
        EXPECT_TRUE(game.texture == pictureOf(other));
    }
}

TEST(Edges, CratersAndImagesSurviveAResizeAndAMerge) {
    const Level base = edgedBlock();
    const std::string ours = R"({"do": "blast", "at": [80, 40], "radius": 20})";
    const std::string theirs = R"({"do": "blast", "at": [105, 40], "radius": 20}
                                 {"do": "material.set", "material": "dirt", "sides": "", "bevel": 4})";
    const Level both = afterScript(base, ours + "\n" + theirs);
    const Merged merged = mergeScripts(base, ours, theirs);
    EXPECT_THAT(merged.conflicts(), testing::IsEmpty());
    EXPECT_TRUE(pictureOf(merged.level) == pictureOf(both));
    const Level moved = withLayout(both, {2000, 300, 16}, {7, 9}).value();
    EXPECT_TRUE(shade(moved, {}, both.layout.bounds().moved({7, 9})) == pictureOf(both));
}

TEST(Edges, AnImageIsLoadedReloadedAndRefusedIfItIsTooDeep) {
    const Scratch folder;
    const Json path = folder.write("edge.png", encodePng(Image(70, 8, topGreen))).string();
    Workspace workspace(flatGround());
    ASSERT_TRUE(run(workspace, {"material.set", {{"material", "dirt"}, {"top", path}}}));
    EXPECT_EQ(shownAt(workspace.level(), {9, 407}), topGreen);
    EXPECT_EQ(run(workspace, {"material.set", {{"material", "dirt"}, {"sides", path}}}).error().message,
              "sides: the image is 70x8, and can be at most 64 pixels wide");
    folder.write("edge.png", encodePng(Image(70, 65, sideBlue)));
    EXPECT_THAT(run(workspace, {"images.reload"}).error().message,
                testing::HasSubstr("at most 64 pixels high"));
    folder.write("edge.png", encodePng(Image(70, 64, sideBlue)));
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    EXPECT_EQ(shownAt(workspace.level(), {9, 463}), sideBlue);
}

TEST(Edges, OneThatHasGrownTooDeepIsNamedAndTheOthersAreReloaded) {
    const Scratch folder;
    const Json side = folder.write("side.png", encodePng(Image(8, 8, sideBlue))).string();
    const Json top = folder.write("top.png", encodePng(Image(8, 8, topGreen))).string();
    Workspace workspace(flatGround());
    ASSERT_TRUE(run(workspace, {"material.set", {{"material", "dirt"}, {"top", top}, {"sides", side}}}));
    folder.write("top.png", encodePng(Image(8, 65, undersideRed)));
    folder.write("side.png", encodePng(Image(9, 8, sideBlue)));
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    EXPECT_EQ(workspace.level().materials->front().top->image.height, 8);
    EXPECT_EQ(workspace.level().materials->front().sides->image.width, 9);
    ASSERT_FALSE(workspace.notices.empty());
    EXPECT_THAT(workspace.notices.back().text, testing::HasSubstr("top.png: top: the image is 8x65"));
    EXPECT_EQ(workspace.notices.back().kind, Notice::Kind::Failure);
}

} // namespace
} // namespace scarp::test
