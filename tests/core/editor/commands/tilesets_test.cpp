#include "core/editor/tools/tile_tools.h"
#include "core/formats/export.h"
#include "core/formats/image/sources.h"
#include "core/formats/opened_level.h"
#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/level/coverage.h"
#include "core/shading/tile_art.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/art.h"
#include "tests/support/collider_faults.h"
#include "tests/support/paths.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

std::string puttingTiles(std::string_view rows, std::string_view more = "") {
    return fmt::format(
        R"({{"do": "tiles.put", "layer": "terrain", "tileset": "cave", "at": [1, 1], "rows": {}{}}})"
        "\n",
        rows, more);
}

std::string settingTiles(std::string_view tiles, std::string_view fields) {
    return fmt::format(R"({{"do": "tileset.tile", "tileset": "cave", "tiles": {}, {}}})"
                       "\n",
                       tiles, fields);
}

Level bareTileLevel() {
    return afterScript(newLevel({256, 192, 64}).value(), R"({"do": "layer.set", "kind": "tiles"})");
}

std::string addingCave(const Path& image, std::string_view more = "") {
    return fmt::format(R"({{"do": "tileset.add", "id": "cave", "image": "{}"{}}})"
                       "\n",
                       image.string(), more);
}

TEST(Tilesets, ASheetIsCutByItsMarginAndSpacingAndItsKeyIsTransparent) {
    const Scratch folder;
    const Path sheet = folder.write("cave.png", encodePng(testSheet({3, 2}, {16, 16}, 2, 1)));
    const Level level =
        afterScript(bareTileLevel(), addingCave(sheet, R"(, "margin": 2, "spacing": 1, "key": "#ffffff")") +
                                         puttingTiles("[[4, null, 2]]"));
    const Image picture = pictureOf(level);
    EXPECT_EQ(picture.at({16, 16}), colorOfTile(4));
    EXPECT_EQ(picture.at({31, 31}), colorOfTile(4));
    EXPECT_EQ(picture.at({17, 16}).a, 0);
    EXPECT_EQ(picture.at({40, 20}).a, 0);
    EXPECT_EQ(picture.at({63, 31}), colorOfTile(2));
    EXPECT_EQ(pixelsIn(level.layers[0].chunks), 2 * 256);
    EXPECT_EQ(level.layers[0].paint, PaintGrid());
}

TEST(Tilesets, ABadSheetOrTileNumberIsRefusedWithItsCause) {
    const Scratch folder;
    EXPECT_THAT(refusal(bareTileLevel(), addingCave(folder.write("a.png", "hello"))),
                HasSubstr("a.png: not a PNG"));
    EXPECT_THAT(refusal(bareTileLevel(), addingCave(folder.write("b.png", encodePng(Image(8, 8))))),
                HasSubstr("8x8, which has no room for a tile of 16x16"));
    EXPECT_THAT(refusal(bareTileLevel(),
                        addingCave(folder.write("c.png", encodePng(Image(300, 300))), R"(, "tile": [1, 1])")),
                HasSubstr("at most 65,536"));
    EXPECT_THAT(refusal(bareTileLevel(), puttingTiles("[[0]]")),
                HasSubstr("no tileset \"cave\"; the level has none"));
    for (const std::string& line :
         {puttingTiles("[[0, 64]]"), puttingTiles("[[-1]]"), settingTiles("[64]", R"("oneWay": true)"),
          settingTiles("[0]", R"("frames": [1, 64])")}) {
        EXPECT_THAT(refusal(caveLevel(), line), HasSubstr("whose tiles are 0 to 63"));
    }
    EXPECT_THAT(refusal(caveLevel(), puttingTiles("[[63]]") +
                                         R"({"do": "tileset.set", "tileset": "cave", "tile": [32, 32]})"),
                HasSubstr("no tile 63"));
}

TEST(Tilesets, FlipsTurnThePictureAndTheCollisionAsInTiled) {
    const std::string corner = settingTiles("[0]", R"("collision": {"rect": [1, 0, 1, 1]})");
    const std::array<Pixel, 8> marks = {
        {{1, 0}, {14, 0}, {1, 15}, {14, 15}, {0, 1}, {15, 1}, {0, 14}, {15, 14}}};
    for (int bits = 0; bits < 8; ++bits) {
        const std::string flips = fmt::format(R"(, "flipX": {}, "flipY": {}, "flipDiagonal": {})",
                                              (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0);
        const Level level = afterScript(caveLevel(), corner + puttingTiles("[[0]]", flips));
        const Pixel mark = marks[bits] + Pixel{16, 16};
        EXPECT_EQ(pictureOf(level).at(mark), tileMark) << bits;
        EXPECT_TRUE(Ground(level).surfaceAt(mark)) << bits;
        EXPECT_EQ(Ground(level).solidPixels(), 1) << bits;
    }
}

TEST(Tilesets, EachKindOfCollisionGivesItsGroundWhenEverItIsSet) {
    for (const auto& [collision, pixels] : {std::pair(R"("full")", 256),
                                            {R"("none")", 0},
                                            {R"("pixels")", 128},
                                            {R"([{"rect": [0, 0, 4, 4]}, {"rect": [8, 8, 8, 2]}])", 32}}) {
        const std::string set =
            settingTiles("[63]", fmt::format(R"("material": "ice", "collision": {})", collision));
        const Level level = afterScript(caveLevel(), puttingTiles("[[63]]") + set);
        EXPECT_EQ(pixelsIn(level.layers[0].chunks), pixels);
        EXPECT_EQ(mapDifference(level, afterScript(caveLevel(), set + puttingTiles("[[63]]"))), "");
        EXPECT_EQ(pictureOf(level).at({20, 20}), colorOfTile(63));
        if (pixels > 0) {
            EXPECT_EQ(materialOf(level, *Ground(level).surfaceAt({16, 16})).id, "ice");
        }
    }
}

TEST(Tilesets, ShapesJoinTheOutlineAndFullTilesMergeIntoFewBoxes) {
    const Level level =
        afterScript(caveLevel({256, 192, 256}),
                    settingTiles("[1]", R"("collision": {"polygon": [[0, 16], [16, 0], [16, 16]]})") +
                        settingTiles("[2]", R"("collision": {"rect": [0, 8, 16, 8]})") +
                        puttingTiles("[[null, 1, 7], [1, 4, 5, 2], [8, 9, 10, 11]]"));
    const std::vector<Edge> edges = collidersOf(level, ColliderKind::Outline, 0).outline.edges;
    EXPECT_EQ(areaOf(edges), 7 * 256 + 3 * 128);
    const auto isRamp = [](const Edge& edge) {
        return edge.from == Pixel{16, 48} && edge.to == Pixel{48, 16};
    };
    EXPECT_EQ(std::ranges::count_if(edges, isRamp), 1);
    EXPECT_EQ(edges.size(), 8U); // and so none between the tiles
    const ChunkColliders merged = collidersOf(level, ColliderKind::Merged);
    EXPECT_EQ(merged.boxes.size(), 4U);
    EXPECT_EQ(merged.polygons.size(), 2U);
}

TEST(Tilesets, ALargeTileStandsOnItsCellAndGoesWithABlastOnAnyOfIt) {
    Level level = caveLevel();
    setTilesets(level, {testTileset("cave", {32, 24})});
    level = afterScript(level, puttingTiles("[[5]]"));
    EXPECT_EQ(pictureOf(level).at({17, 8}), tileMark);
    EXPECT_EQ(pictureOf(level).at({47, 31}), colorOfTile(5));
    EXPECT_EQ(pixelsIn(level.layers[0].chunks), 32 * 24);
    EXPECT_EQ(
        pixelsIn(afterScript(level, R"({"do": "blast", "at": [40, 24], "radius": 4})").layers[0].chunks), 0);
}

TEST(Tilesets, LayingALargeTileAgainMendsAllOfIt) {
    Level level = afterScript(caveLevel(), R"({"do": "layer.set", "damage": "pixels"})");
    setTilesets(level, {testTileset("cave", {32, 32})});
    const Level chipped =
        afterScript(level, puttingTiles("[[5]]") + R"({"do": "blast", "at": [40, 8], "radius": 6})");
    EXPECT_EQ(pixelsIn(chipped.layers[0].chunks), 32 * 32 - 112);
    EXPECT_EQ(pixelsIn(afterScript(chipped, puttingTiles("[[5]]")).layers[0].chunks), 32 * 32);
    EXPECT_THAT(refusal(chipped, R"({"do": "layer.set", "cell": 32})"),
                HasSubstr("would not fit another grid"));
}

TEST(Tilesets, TranslucentSceneryLooksTheSameAsPixels) {
    const Level level = afterScript(caveLevel(), R"({"do": "layer.set", "solid": false}
{"do": "autotile.set", "autotile": "earth", "rules": [{"tiles": [63], "opacity": 0.25, "offset": [3, 3]}]}
{"do": "tiles.set", "at": [1, 1], "autotile": "earth", "rows": ["##"]})");
    EXPECT_EQ(pictureOf(level).at({20, 20}).a, 64);
    EXPECT_EQ(pictureOf(afterScript(level, R"({"do": "tiles.toPixels"})")), pictureOf(level));
}

TEST(Tilesets, AnAnimatedTileShowsItsFramesAndOnlyItIsRedrawn) {
    const Level level = afterScript(caveLevel(), settingTiles("[0]", R"("frames": [[4, 100], [5, 50]])") +
                                                     puttingTiles("[[0, 1]]"));
    for (const auto& [millis, frame] : {std::pair(0, 4), {99, 4}, {100, 5}, {150, 4}}) {
        EXPECT_EQ(shade(level, {1, millis}, {20, 20, 21, 21}).at({}), colorOfTile(frame));
    }
    EXPECT_THAT(animatedAreas(level, level.layout.bounds(), 0, 120),
                testing::ElementsAre(PixelRect{16, 16, 32, 32}));
    EXPECT_THAT(animatedAreas(level, level.layout.bounds(), 0, 160), testing::IsEmpty());
    EXPECT_EQ(nextTileFrame(level, level.layout.bounds(), 260), 300);
}

TEST(Tilesets, AScatterGoesByTheWeights) {
    const Level level = afterScript(
        caveLevel({640, 640, 64}),
        settingTiles("[1]", R"("weight": 3)") + settingTiles("[2]", R"("weight": 0)") +
            R"({"do": "tiles.draw", "tileset": "cave", "rows": [[0, 1, 2]], "fill": "scatter", "shape": {"flood": [1, 1]}})");
    const std::string tiles = spellTiles(level, {0, 0, 40, 40});
    EXPECT_NEAR(static_cast<double>(std::ranges::count(tiles, '1')), 1200, 60);
    EXPECT_EQ(std::ranges::count(tiles, '0') + std::ranges::count(tiles, '1'), 1600);
}

TEST(Tilesets, ASheetThatHasGrownKeepsItsTilesInPlaceAndOneThatLosesAUsedTileIsRefused) {
    const Scratch folder;
    const Path sheet = folder.write("cave.png", encodePng(testSheet({3, 2})));
    const Level level =
        afterScript(bareTileLevel(), addingCave(sheet) + settingTiles("[4]", R"("collision": "none")") +
                                         puttingTiles("[[4, 2]]"));
    folder.write("cave.png", encodePng(testSheet({5, 2})));
    Workspace workspace(level);
    holdStamp(workspace.tools.pen, {{{PlacedTile{"cave", 4}}}});
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    const Level wider = workspace.level();
    EXPECT_EQ(workspace.tools.pen.stamp->at({})->tile, 6);
    EXPECT_EQ(spellTiles(wider, {1, 1, 3, 2}), "6 2");
    EXPECT_EQ(pictureOf(wider).at({20, 20}), colorOfTile(6));
    EXPECT_EQ(pixelsIn(wider.layers[0].chunks), 256);
    folder.write("cave.png", encodePng(testSheet({2, 2})));
    EXPECT_THAT(refusal(level, R"({"do": "images.reload"})"),
                HasSubstr("lacks tile 2, which the level uses"));
    EXPECT_FALSE(checkNotSource(level, sheet));
}

TEST(Tilesets, AFoldersImagesKeepTheirNumbersWhateverIsAddedOrRemoved) {
    const Scratch folder;
    folder.write("rock10.png", encodePng(Image(16, 16, colorOfTile(10))));
    const Path gone = folder.write("rock2.PNG", encodePng(Image(8, 24, colorOfTile(2))));
    folder.write("notes.txt", "no image");
    Level level = afterScript(bareTileLevel(), addingCave(folder.path()) + puttingTiles("[[0, 1]]"));
    const Image before = pictureOf(level);
    EXPECT_EQ(before.at({23, 8}), colorOfTile(2));
    EXPECT_EQ(before.at({24, 31}).a, 0);
    EXPECT_EQ(before.at({47, 16}), colorOfTile(10));
    EXPECT_FALSE(checkNotSource(level, gone));

    remove(gone);
    folder.write("a.png", encodePng(Image(40, 40, colorOfTile(1))));
    level = afterScript(parseLevel(formatLevel(level)).value(), R"({"do": "images.reload"})");
    EXPECT_EQ(pictureOf(level), before);
    EXPECT_EQ(tilesetsOf(level)[0].images.at(2).file, "a.png");
}

TEST(Tilesets, ASelectionTurnsItsTilesAsItWouldTurnTheirPicture) {
    const Level level =
        afterScript(caveLevel(), puttingTiles(R"([[1, 2, 3], [{"tile": 63, "flipX": true}, null, 5]])"));
    for (const char* turn : {"flipX", "flipY", "rotate"}) {
        const std::string script = fmt::format(R"({{"do": "select", "shape": {{"rect": [0, 0, 99, 99]}}}}
{{"do": "selection.{}"}})",
                                               turn);
        const Image turnedTiles = pictureOf(afterScript(level, script));
        const Image turnedPixels =
            pictureOf(afterScript(level, std::string(R"({"do": "tiles.toPixels"})") + '\n' + script));
        // Pixels keep their middle where tiles keep to their grid.
        const Pixel shift = turn[0] == 'r' ? Pixel{8, -8} : Pixel();
        int compared = 0;
        forEachIn(PixelRect{16, 16, 80, 80}, [&](Pixel at) {
            if (turnedTiles.at(at).a > 0) {
                EXPECT_EQ(turnedTiles.at(at), turnedPixels.at(at + shift)) << turn;
                ++compared;
            }
        });
        EXPECT_EQ(compared, 4 * 256 + 128);
    }
}

TEST(Tilesets, TheClipboardTakesDefinitionsToAnotherLevelAndKeepsNamesakesApart) {
    const Level source = afterScript(
        caveLevel(), R"({"do": "material.add", "id": "ore"})"
                     "\n" +
                         settingTiles("[40]", R"("material": "ore")") + puttingTiles("[[40]]") +
                         R"({"do": "tiles.set", "at": [1, 2], "autotile": "earth", "rows": ["###"]})");
    Level namesake = caveLevel();
    setTilesets(namesake, {testTileset("cave", {8, 8})});
    for (const Level& target : {bareTileLevel(), namesake}) {
        Workspace workspace(source);
        ASSERT_TRUE(runScript(workspace, R"({"do": "select", "shape": {"rect": [0, 0, 99, 99]}}
{"do": "copy"})"));
        replaceDocument(workspace, {target, {}, false}, {});
        ASSERT_TRUE(runScript(workspace, R"({"do": "paste", "layer": "terrain", "at": [16, 16]})"));
        const Level pasted = parseLevel(formatLevel(workspace.level())).value();
        EXPECT_EQ(pictureOf(pasted), pictureOf(source));
        EXPECT_EQ(materialOf(pasted, *Ground(pasted).surfaceAt({20, 20})).id, "ore");
        EXPECT_EQ(tilesetsOf(pasted).size(), tilesetsOf(target).size() + 1);
    }
}

TEST(Tilesets, DeletingOneTakesItsTilesAndLeavesTerrainAsBlocks) {
    const Level level = afterScript(
        caveLevel(),
        puttingTiles("[[40]]") + R"({"do": "tiles.set", "at": [1, 2], "autotile": "earth", "rows": ["###"]}
{"do": "tileset.delete", "tileset": "cave"})");
    EXPECT_EQ(pixelsIn(parseLevel(formatLevel(level)).value().layers[0].chunks), 3 * 256);
    EXPECT_EQ(spellTiles(level, {1, 1, 3, 3}), ". .;. .");
}

TEST(Tilesets, Godot4GetsATileMapLayerAndAnImageOnlyOfWhatThatCannotShow) {
    Level level = afterScript(caveLevel(), settingTiles("[10]", R"("oneWay": true)") +
                                               puttingTiles("[[10]]", R"(, "flipY": true)"));
    level.exporting.format = ExportFormat::Godot4;
    EXPECT_THAT(filesOfExport(level, "a.tscn"), testing::ElementsAre("a.tscn", "a.tileset-cave.png"));
    const std::string scene = makeExport(level, "a.tscn").value().back().bytes;
    EXPECT_THAT(scene, HasSubstr(R"([node name="terrain" type="TileMapLayer" parent="Art"])"));
    // The version; the cell; the source; the tile's column and row; and 8192 for its flip.
    EXPECT_THAT(scene, HasSubstr("PackedByteArray(0, 0, 1, 0, 1, 0, 0, 0, 2, 0, 1, 0, 0, 32)"));
    EXPECT_THAT(scene, HasSubstr("one_way_collision = true"));

    level = afterScript(level, R"({"do": "layer.set", "damage": "pixels"}
{"do": "blast", "at": [16, 16], "radius": 4})");
    const std::vector<OutputFile> files = makeExport(level, "a.tscn").value();
    EXPECT_EQ(decodeImage(files.at(0).bytes, 256).value(), pictureOf(level));
    EXPECT_THAT(files.back().bytes, HasSubstr("PackedByteArray(0, 0)"));
}

TEST(Tilesets, ADamagedBlockInAFileIsRefusedByItsPlace) {
    const std::string text = formatLevel(afterScript(caveLevel(), puttingTiles("[[40]]")));
    const auto refusalWith = [&](std::string_view from, std::string_view to) {
        return parseLevel(std::string(text).replace(text.find(from), from.size(), to)).error().message;
    };
    EXPECT_THAT(refusalWith("0:40", "0:64"), HasSubstr("the layer \"terrain\": there is no tile 64"));
    EXPECT_THAT(refusalWith("0:40", "1:40"),
                HasSubstr("layers[0].blocks[0].cells: its palette cannot be read at character 5"));
    EXPECT_THAT(refusalWith("33*0 1", "33*0 2"), HasSubstr("expected a place in the palette"));
    EXPECT_THAT(refusalWith("33*0 1", "20*0 1"), HasSubstr("inside the block and the level"));
    EXPECT_THAT(refusalWith(R"("tilesets": ["cave"])", R"("tilesets": ["cove"])"),
                HasSubstr("no tileset \"cove\""));
}

TEST(Tilesets, ABrushLaysWholeCopiesOfABlockAndThePickerTakesThemBack) {
    Workspace workspace(caveLevel());
    holdStamp(workspace.tools.pen, stampOfSheet(tilesetsOf(workspace.level())[0], {0, 2, 2, 3}));
    ASSERT_TRUE(run(workspace, {"tool.flipX"}));
    drag(workspace, {{24, 24}, {40, 24}});
    EXPECT_EQ(spellTiles(workspace.level(), {0, 1, 5, 2}), "17x 16x 17x 16x .");
    EXPECT_EQ(workspace.history().position(), 1U);

    ASSERT_TRUE(run(workspace, {"tool.picker"}));
    drag(workspace, {{20, 20}, {60, 20}});
    ASSERT_TRUE(run(workspace, {"tool.rectangle"}));
    drag(workspace, {{8, 56}, {56, 56}});
    EXPECT_EQ(spellTiles(workspace.level(), {0, 3, 5, 4}), "16x 17x 16x 16x .");
}

} // namespace
} // namespace scarp::test
