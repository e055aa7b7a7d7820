#include "core/editor/checks/problems.h"
#include "core/io/export/game_export.h"
#include "core/level/coverage.h"
#include "core/shading/shade.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/art.h"
#include "tests/support/collider_faults.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

std::string paintingTerrain(std::string_view rows, std::string_view terrain = "earth", Pixel at = {1, 1}) {
    return fmt::format(
        R"({{"do": "tiles.set", "layer": "terrain", "at": [{}, {}], "autotile": "{}", "rows": {}}})"
        "\n",
        at.x, at.y, terrain, rows);
}

std::string earthWith(std::string_view fields) {
    return fmt::format(R"({{"do": "autotile.set", "autotile": "earth", {}}})"
                       "\n",
                       fields);
}

/// 40x40 cells of earth, with one rule.
Level fieldUnder(std::string_view rule) {
    return afterScript(caveLevel({640, 640, 64}),
                       earthWith(fmt::format(R"("rules": [{{"tiles": [1], {}}}])", rule)) +
                           R"({"do": "fill", "autotile": "earth", "shape": {"flood": [0, 0]}})");
}

TEST(AutoTiles, EachLayoutGivesItsTilesInTheirDocumentedOrder) {
    const std::string block = paintingTerrain(R"(["###", "###", "###.#"])");
    const auto tilesWith = [&](std::string_view layout) {
        return spellTiles(afterScript(caveLevel(), block + earthWith(layout)), {1, 1, 6, 4});
    };
    EXPECT_EQ(tilesWith(R"("layout": "sides16", "first": 20)"), "26 34 32 . .;27 35 33 . .;23 31 29 . 20");
    EXPECT_EQ(tilesWith(R"("layout": "sides16", "first": 2, "columns": 4)"),
              "12 28 26 . .;13 29 27 . .;5 21 19 . 2");
    EXPECT_EQ(tilesWith(R"("layout": "3x3", "first": 1)"), "1 2 3 . .;9 10 11 . .;17 18 19 . 1");
    EXPECT_EQ(tilesWith(R"("layout": "corners16")"), "4 12 12 8 .;6 15 15 9 .;6 15 15 9 4");
    EXPECT_EQ(tilesWith(R"("layout": "blob47")"), "10 31 26 . .;12 46 42 . .;4 36 34 . 0");
    EXPECT_THAT(refusal(caveLevel(), earthWith(R"("layout": "blob47", "first": 18)")),
                HasSubstr("the 47 tiles of blob47 from tile 18 reach past"));
}

TEST(AutoTiles, CornerTilesCoverALevelToItsEdges) {
    const Level level = afterScript(caveLevel({64, 48, 64}),
                                    earthWith(R"("layout": "corners16", "joinsEdges": true)") +
                                        R"({"do": "fill", "autotile": "earth", "shape": {"flood": [0, 0]}})");
    for (const Color color : pictureOf(level).pixels) {
        ASSERT_TRUE(color == colorOfTile(15) || color == tileMark);
    }
}

TEST(AutoTiles, ATileByHandLiesOverCornerTilesAndABlockLeavesThemWhole) {
    const Level wall = afterScript(caveLevel(), earthWith(R"("layout": "corners16")") +
                                                    paintingTerrain(R"(["###", "###", "###"])"));
    const Image picture =
        pictureOf(afterScript(wall, R"({"do": "tiles.put", "tileset": "cave", "at": [2, 2], "rows": [[40]]}
{"do": "tiles.set", "at": [4, 2], "material": "brick", "rows": ["#"]})"));
    const Image before = pictureOf(wall);
    forEachIn(PixelRect{0, 0, 72, 72}, [&](Pixel at) {
        const bool isDoor = PixelRect{32, 32, 48, 48}.contains(at);
        const Color door = at == Pixel{33, 32} ? tileMark : colorOfTile(40);
        EXPECT_EQ(picture.at(at), isDoor ? door : before.at(at));
    });
}

TEST(AutoTiles, PatternsSeeOtherTerrainsThreeCellsAwayAndInMirrors) {
    const Level level = afterScript(
        caveLevel(),
        R"({"do": "autotile.add", "id": "lava"})"
        "\n" +
            earthWith(
                R"("rules": [{"pattern": ["???????", "???????", "???????", "a??#???", "???????", "???????", "???????"], "values": ["lava"], "tiles": [1], "mirrorX": true}, {"pattern": ["???", "?#*", "???"], "tiles": [2]}, {"tiles": [3]}])") +
            paintingTerrain(R"(["########"])") + paintingTerrain(R"(["#"])", "lava", {4, 1}));
    EXPECT_EQ(spellTiles(level, {1, 1, 9, 2}), "1x 2 2 . 2 2 1 3");
    EXPECT_THAT(refusal(level, R"({"do": "autotile.delete", "autotile": "lava"})"),
                HasSubstr("the rules of \"earth\" look at"));
}

TEST(AutoTiles, WhatLiesOutsideIsTheRulesChoice) {
    for (const auto& [outside, tiles] : {std::pair("", "1 ."), {"#", ". ."}, {"!", ". ."}, {".", "1 ."}}) {
        EXPECT_EQ(spellTiles(fieldUnder(fmt::format(R"("pattern": ["???", "-#?", "???"], "outside": "{}")",
                                                    outside)),
                             {0, 0, 2, 1}),
                  tiles)
            << outside;
    }
}

TEST(AutoTiles, ChanceScattersAndNoiseMakesPatches) {
    const std::string scattered = spellTiles(fieldUnder(R"("chance": 0.5)"), {0, 0, 40, 40});
    const std::string patched = spellTiles(fieldUnder(R"("noise": 8)"), {0, 0, 40, 40});
    const auto changesIn = [](const std::string& tiles) {
        int changes = 0;
        for (std::size_t i = 2; i < tiles.size(); i += 2) {
            changes += tiles[i] != tiles[i - 2] ? 1 : 0;
        }
        return changes;
    };
    EXPECT_NEAR(static_cast<double>(std::ranges::count(scattered, '1')), 800, 70);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(patched, '1')), 800, 400);
    EXPECT_LT(3 * changesIn(patched), changesIn(scattered));
    EXPECT_NE(spellTiles(fieldUnder(R"("chance": 0.5, "seed": 1)"), {0, 0, 40, 40}), scattered);
}

TEST(AutoTiles, ModuloStampsAndOffsetsPlaceTheirTiles) {
    EXPECT_EQ(spellTiles(fieldUnder(R"("modulo": [3, 2], "moduloOffset": [1, 0])"), {0, 0, 5, 3}),
              ". 1 . . 1;. . . . .;. 1 . . 1");
    EXPECT_EQ(spellTiles(fieldUnder(R"("modulo": [2, 1], "checker": "rows")"), {0, 0, 3, 2}), "1 . 1;. 1 .");
    EXPECT_EQ(spellTiles(fieldUnder(R"("modulo": [4, 4], "stamp": [2, 2], "pivot": [1, 1])"), {2, 2, 6, 5}),
              ". . . .;. 1 2 .;. 9 10 .");
    EXPECT_EQ(pictureOf(fieldUnder(R"("modulo": [4, 4], "offset": [5, -3])")).at({70, 61}), tileMark);
}

TEST(AutoTiles, ARuleThatDoesNotStopLiesOverTheNext) {
    const Level level = afterScript(
        caveLevel(), paintingTerrain(R"(["#"])") +
                         R"({"do": "rule.add", "autotile": "earth", "to": 0, "tiles": [63], "stop": false})");
    EXPECT_EQ(pictureOf(level).at({20, 20}), colorOfTile(63));
    EXPECT_EQ(pictureOf(level).at({28, 20}), colorOfTile(0));
    EXPECT_EQ(
        spellTiles(afterScript(level, R"({"do": "rule.move", "autotile": "earth", "rule": 0, "to": 1})"),
                   {1, 1, 2, 2}),
        "0");
}

TEST(AutoTiles, AMalformedRuleIsRefused) {
    for (const auto& [rule, cause] : {std::pair(R"("pattern": ["##", "##"])", "1, 3, 5, 7 or 9 rows"),
                                      {R"("pattern": ["b"], "values": ["earth"])", "unknown symbol"},
                                      {R"("values": ["mud"])", "no auto-tile \"mud\""},
                                      {R"("tiles": [7], "stamp": [2, 1])", "reaches past the sheet"},
                                      {R"("outside": "?")", "must be #"}}) {
        EXPECT_THAT(
            refusal(caveLevel(), fmt::format(R"({{"do": "rule.add", "autotile": "earth", {}}})", rule)),
            HasSubstr(cause));
    }
}

TEST(AutoTiles, ABlastTakesCellsAndTheRestMendsOrElseItChipsAndTheTilesStay) {
    const Level level = afterScript(
        caveLevel(),
        paintingTerrain(R"(["#####"])") +
            R"({"do": "layer.add", "id": "art", "kind": "tiles", "solid": false, "follows": "terrain", "autotiles": ["earth"]})");
    const std::string blast = R"({"do": "blast", "at": [56, 24], "radius": 6})";
    const Level mended = afterScript(level, blast);
    EXPECT_EQ(spellTiles(mended, {1, 1, 6, 2}), "2 8 . 2 8");
    EXPECT_EQ(spellTiles(mended, {1, 1, 6, 2}, 1), "2 8 . 2 8");

    const Level chipped = afterScript(level, R"({"do": "layer.set", "layer": "terrain", "damage": "pixels"})"
                                             "\n" +
                                                 blast);
    EXPECT_EQ(spellTiles(chipped, {1, 1, 6, 2}), "2 10 10 10 8");
    EXPECT_EQ(pixelsIn(chipped.layers[0].chunks), 5 * 256 - 112);
    EXPECT_EQ(pictureOf(chipped).at({56, 24}).a, 0);
    EXPECT_EQ(pictureOf(chipped).at({49, 24}), colorOfTile(10));
    EXPECT_EQ(pictureOf(afterScript(chipped, paintingTerrain(R"(["#####"])"))), pictureOf(level));
}

TEST(AutoTiles, AFullTileByHandKeepsTheTerrainUnderIt) {
    const std::string script =
        paintingTerrain(R"(["#####"])") +
        R"({"do": "tileset.tile", "tileset": "cave", "tiles": [41], "collision": "none"}
{"do": "tiles.put", "tileset": "cave", "at": [2, 1], "rows": [[40]]}
{"do": "tiles.put", "tileset": "cave", "at": [4, 1], "rows": [[41]]}
{"do": "tiles.retile"})";
    EXPECT_EQ(spellTiles(afterScript(caveLevel(), script), {1, 1, 6, 2}), "2 40 8 41 0");
}

TEST(AutoTiles, AnEditThatChangesNothingLeavesTheLevelEqual) {
    const Level level = afterScript(caveLevel(), paintingTerrain(R"(["###"])"));
    EXPECT_EQ(afterScript(level, paintingTerrain(R"(["##"])") + R"({"do": "tiles.retile"}
{"do": "blast", "at": [200, 100], "radius": 20})"),
              level);
    EXPECT_EQ(afterScript(newLevel({64, 64, 64}).value(), R"({"do": "tiles.retile"})").layers[0].map,
              std::nullopt);
}

TEST(AutoTiles, ResizingKeepsThePicks) {
    const Level level = fieldUnder(R"("chance": 0.5)");
    const Level larger =
        afterScript(level, R"({"do": "level.resize", "width": 720, "height": 688, "anchor": [1, 1]})");
    EXPECT_EQ(spellTiles(larger, {5, 3, 45, 43}), spellTiles(level, {0, 0, 40, 40}));
}

TEST(AutoTiles, TheCheckFindsBareTerrainAndStaleTiles) {
    Level level = fieldUnder(R"("modulo": [2, 1])");
    EXPECT_THAT(findProblems(level).at(0).message, HasSubstr("no rule fits 800 cells"));
    level = afterScript(caveLevel(), paintingTerrain(R"(["###"])"));
    EXPECT_THAT(findProblems(level), testing::IsEmpty());
    const Level pierced = afterScript(level, R"({"do": "layer.set", "damage": "pixels"}
{"do": "blast", "at": [24, 24], "radius": 1})");
    EXPECT_THAT(findProblems(pierced), testing::IsEmpty());
    level.layers[0].map->cells =
        withEveryCell(level.layers[0].map->cells, [](MapCell& cell) { cell.tiles[0].tile = 1; });
    const Problem stale = findProblems(level).at(0);
    EXPECT_EQ(stale.kind, "stale-tiles");
    ASSERT_TRUE(applyEdit(level, stale.fix->call));
    EXPECT_THAT(findProblems(level), testing::IsEmpty());
}

/// Brings a picture up to date from the areas that are said to have changed.
void patchPicture(Image& picture, const Level& before, const Level& after) {
    const std::optional<std::vector<PixelRect>> areas = changedAreas(before, after);
    if (!areas) {
        picture = pictureOf(after);
        return;
    }
    for (const PixelRect area : *areas) {
        const Image part = shade(after, {}, area);
        forEachIn(part.bounds(), [&](Pixel at) { picture.at(at + area.origin()) = part.at(at); });
    }
}

TEST(AutoTiles, AfterRandomEditsBlastsAndUndosAllIsAsFromScratch) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Level start = randomMapLevel(dice);
        start.settings.colliders = colliderKinds[seed % 4];
        Workspace workspace(start);
        ColliderCache cache;
        Image picture = pictureOf(start);
        for (int step = 0; step < 25; ++step) {
            const Level before = workspace.level();
            const std::string edit =
                step > 3 && dice.chance(0.15) ? R"({"do": "undo"})" : randomMapEdit(dice, before);
            SCOPED_TRACE(fmt::format("seed {}, step {}: {}", seed, step, edit));
            const Result<> ran = runScript(workspace, edit);
            ASSERT_TRUE(ran) << ran.error().message;
            const Level& level = workspace.level();
            ASSERT_EQ(mapDifference(level, tiledFromScratch(level)), "");
            patchPicture(picture, before, level);
            cache.sync(level);
        }
        const Level& level = workspace.level();
        const Level fresh = tiledFromScratch(level);
        EXPECT_TRUE(picture == pictureOf(fresh)) << seed;
        const ChunkColliders kept = gather(cache);
        const ChunkColliders rebuilt = collidersOf(fresh, level.settings.colliders);
        EXPECT_TRUE(kept.boxes == rebuilt.boxes && kept.polygons == rebuilt.polygons &&
                    kept.outline.edges == rebuilt.outline.edges)
            << seed;

        const std::string text = formatLevel(level);
        EXPECT_EQ(mapDifference(parseLevel(text).value(), level), "");
        EXPECT_EQ(formatLevel(parseLevel(text).value()), text);
        EXPECT_TRUE(pictureOf(readExport(parseJson(formatExport(level).value()).value(), {}).value()) ==
                    picture)
            << seed;
    }
}

TEST(AutoTiles, AStrokesDraftIsWhatItsCommandGives) {
    for (int seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Workspace workspace(randomMapLevel(dice));
        workspace.tools.pen.kind = TilePen::Kind::Terrain;
        workspace.tools.pen.autoTile = "rock";
        workspace.tools.tileBrush = dice.integer(1, 4);
        pressPointer(workspace, {30, 30}, seed % 3 == 0);
        for (int move = 0; move < 8; ++move) {
            movePointer(workspace, dice.point(workspace.level().layout.bounds()));
            refreshDraft(workspace);
        }
        Level wanted = workspace.level();
        ASSERT_TRUE(applyEdit(wanted, *callOf(workspace, *workspace.tools.gesture)));
        EXPECT_NE(wanted, workspace.level());
        EXPECT_EQ(mapDifference(workspace.shownLevel(), wanted), "") << seed;
    }
}

} // namespace
} // namespace scarp::test
