#include "core/editor/script.h"
#include "core/editor/workspace.h"
#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/image/png.h"
#include "tests/app/window/window.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

#include <thread>

namespace scarp::test {
namespace {

constexpr Color marker = rgb(0x01fe03);

/// The rectangle round the pixels of one colour, between the sidebars and so not in the minimap.
PixelRect find(const Image& screen, Color color) {
    PixelRect found;
    forEachIn(PixelRect{screen.width * 22 / 100, 0, screen.width * 77 / 100, screen.height}, [&](Pixel at) {
        if (screen.at(at) == color) {
            found = enclosing(found, PixelRect{0, 0, 1, 1}.moved(at));
        }
    });
    return found;
}

Pixel middleOf(PixelRect rect) {
    return {(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}

std::string moveTo(Pixel at) {
    return fmt::format(" mousemove {} {} ", at.x, at.y);
}

/// A solid picture in which the pixel (41, 23) stands out.
void writeMarkedMap(const Scratch& folder) {
    Image map(96, 64, rgb(0x806040));
    map.at({41, 23}) = marker;
    map.at({0, 0}) = {};
    folder.write("map.png", encodePng(map));
}

Level saved(const Scratch& folder, const char* name) {
    return openLevel(folder / name).value().level;
}

TEST(Window, ATypesDefaultIsChangedOnceAndSeenInTwoLevels) {
    constexpr Color tail = rgb(0xfe02fd);
    const Scratch folder;
    Image bat(32, 32, marker);
    forEachIn(PixelRect{16, 0, 32, 32}, [&](Pixel at) { bat.at(at) = tail; });
    Workspace maker(newLevel({320, 192, 64}).value());
    ASSERT_TRUE(runScript(
        maker,
        fmt::format(
            R"({{"do": "type.add", "id": "bat", "sprite": {{"image": "{}"}}, "properties": {{"hp": 3}}}}
                                                {{"do": "object.add", "type": "bat", "at": [160, 96]}})",
            folder.write("bat.png", encodePng(bat)).string())));
    ASSERT_TRUE(saveLevel(maker.level(), folder / "town.scarp") &&
                saveLevel(maker.level(), folder / "cave.scarp"));
    ASSERT_EQ(Process({scarpProgram(), "project", "town.scarp", "cave.scarp", "-o", "game.scarp-project"},
                      folder.path())
                  .wait()
                  .status,
              0);

    Window window(folder, {"game.scarp-project"});
    const auto facesLeftIn = [&](const std::string& level) {
        window.click("Tab " + level);
        const Image screen = window.settled();
        EXPECT_FALSE(find(screen, marker).empty() || find(screen, tail).empty());
        return find(screen, marker).left < find(screen, tail).left;
    };
    EXPECT_TRUE(facesLeftIn("cave"));
    EXPECT_TRUE(facesLeftIn("town"));

    window.click("Type");
    window.click("hp");
    window.act("key ctrl+a 7 Return");
    window.click("Flip x");
    EXPECT_FALSE(facesLeftIn("cave"));
    EXPECT_FALSE(facesLeftIn("town"));

    window.act("key ctrl+z");
    EXPECT_TRUE(facesLeftIn("cave"));
    window.act("key ctrl+s");
    ASSERT_TRUE(window.titleBecomes("cave - game.scarp-project - Scarp"));
    for (const char* file : {"town.scarp", "cave.scarp"}) {
        EXPECT_EQ(*propertyOf<double>(saved(folder, file).objects[0].properties, "hp"), 7) << file;
    }
}

TEST(Window, AnLdtkProjectOpensWithAllItsLevels) {
    const Scratch folder;
    for (const char* name : {"project.ldtk", "texture.png"}) {
        folder.write(name, readFile(sourceFolder() / "tests/data" / name).value());
    }
    create_directory(folder / "project");
    folder.write("project/Deep.ldtkl", R"({"pxWid": 24, "pxHei": 8, "layerInstances": []})");
    const Window window(folder, {"project.ldtk"});
    window.act("key ctrl+Next ctrl+Next");
    EXPECT_TRUE(window.titleBecomes("*Deep - project.scarp-project - Scarp"));
}

TEST(Window, AnAutoTiledLevelIsBuiltPlayedAndMendsItsEdges) {
    const Scratch folder;
    folder.write("cave.png", encodePng(testSheet()));
    ASSERT_TRUE(saveLevel(newLevel({320, 192, 64}).value(), folder / "a.scarp"));
    Window window(folder, {"a.scarp"});

    window.click("File");
    window.click("Add a tileset…");
    window.type("cave.png");
    window.click("Open");
    window.click("Add");
    window.click("Tile 16");
    window.click("Make a terrain that tiles itself");
    window.click("16 sides");
    window.act("key 1 key r mousemove 320 480 mousedown 1 mousemove 960 570 mouseup 1 mousemove 1100 600");
    const PixelRect inner = find(window.settled(), colorOfTile(16 + 15));
    ASSERT_FALSE(inner.empty());
    EXPECT_TRUE(find(window.settled(), colorOfTile(16 + 13)).left > inner.left); // the right edge

    window.act("key F5 sleep 0.5 key 1 bracketleft bracketleft bracketleft bracketleft" +
               moveTo(middleOf(inner)) + "click 1 sleep 0.5 key shift+F5 sleep 0.3 key ctrl+s");
    ASSERT_TRUE(eventually([&] { return folder.read("a.scarp").find("blocks") != std::string::npos; }));
    const Level level = saved(folder, "a.scarp");
    ASSERT_EQ(level.layers.size(), 2U);
    EXPECT_EQ(mapDifference(level, tiledFromScratch(level)), "");
    const std::string row = spellTiles(level, {0, 10, 20, 11}, 1);
    EXPECT_THAT(row, testing::ContainsRegex("31 (29|25|28) [. ]+ (23|19|22) 31")) << row;
}

TEST(Window, TilesAnObjectAndItsProperty) {
    const Scratch folder;
    ASSERT_TRUE(saveLevel(newLevel({1024, 512, 64}).value(), folder / "a.scarp"));
    Window window(folder, {"a.scarp"});

    window.click("Add a layer");
    window.click("Tile layer");
    window.act("mousemove 300 400 key l keydown shift mousedown 1 mousemove 400 300 mouseup 1 keyup shift");
    window.act("key a mousemove 600 300 click 1 key Right Right");
    window.click("Add a property of your own, for the game to read");
    window.type("health");
    window.act("key Return sleep 0.3 key ctrl+s");
    ASSERT_TRUE(eventually([&] { return folder.read("a.scarp").find("health") != std::string::npos; }));

    const Level level = saved(folder, "a.scarp");
    ASSERT_EQ(level.layers.size(), 2U);
    const std::vector<TileRun> tiles = readTiles(level.layers[1].chunks, gridOf(level, level.layers[1]));
    EXPECT_GE(tiles.size(), 13U);
    EXPECT_TRUE(std::none_of(tiles.begin(), tiles.end(),
                             [](const TileRun& run) { return run.tile.form == TileForm::Block; }));
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(level.objects[0].properties, (Properties{{"health", PropertyType::Integer, 0.0}}));
}

TEST(Window, PlayingAndStoppingLeavesTheLevelAsItWas) {
    const Scratch folder;
    const std::string original = readFile(sourceFolder() / "levels/island.scarp").value();
    folder.write("a.scarp", original);
    Window window(folder, {"a.scarp"});
    window.act("mousemove 1100 14");
    const Image before = window.settled();

    window.act("key F5 sleep 0.3 keydown d key space mousemove 600 500 click 1 key e mousemove 500 520 click "
               "1 sleep 0.5 keyup d");
    EXPECT_FALSE(window.screenshot() == before);
    window.act("key F5 b mousemove 1100 14");
    EXPECT_FALSE(window.settled() == before) << "the trail stays";
    window.act("key shift+t");
    EXPECT_TRUE(eventually([&] { return window.screenshot() == before; }));

    window.act("key ctrl+shift+p sleep 0.3");
    window.type("save the play");
    window.act("key Return sleep 0.3 key Return sleep 0.3 key ctrl+s ctrl+q");
    EXPECT_EQ(window.waitForExit().status, 0);
    EXPECT_TRUE(folder.read("a.scarp") == original);
    for (const char* line :
         {R"("do": "play.steer", "move": [1, 0], "jump": true)", R"("toy": "blast")", R"("do": "erase")"}) {
        EXPECT_NE(folder.read("a.play.jsonl").find(line), std::string::npos) << line;
    }
}

TEST(Window, PaintUndoSaveAndExport) {
    const Scratch folder;
    ASSERT_TRUE(saveLevel(newLevel({1024, 512, 64}).value(), folder / "a.scarp"));
    Window window(folder, {"a.scarp"});

    // A fast stroke, a crater in it, and a third stroke that is undone, redone and undone, all with no
    // pauses.
    window.act("mousemove 400 380 key b mousedown 1 mousemove 800 380 mouseup 1 mousemove 500 380 key "
               "bracketright click 3");
    window.act("mousemove 450 287 mousedown 1 mousemove 800 287 mouseup 1 key --delay 4 ctrl+z ctrl+shift+z "
               "ctrl+z ctrl+y ctrl+z");
    ASSERT_TRUE(window.titleBecomes("*a.scarp - Scarp"));
    window.act("key ctrl+s");
    ASSERT_TRUE(window.titleBecomes("a.scarp - Scarp"));
    window.act("key ctrl+e");
    window.type("game");
    window.act("key Return ctrl+q");
    const Outcome outcome = window.waitForExit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");

    const Level level = saved(folder, "a.scarp");
    const Bitmap ground = bitmapOf(level);
    std::string crossings;
    for (int x = 0; x < ground.width; ++x) {
        crossings +=
            ground.solid({x, 256}) == ground.solid({x - 1, 256}) ? "" : (ground.solid({x, 256}) ? "(" : ")");
        ASSERT_FALSE(ground.solid({x, 115})) << x;
    }
    EXPECT_EQ(crossings, "()()");
    EXPECT_EQ(folder.read("game.json"), formatExport(level).value());
    EXPECT_EQ(folder.names(), (Words{"a.scarp", "game.json"}));
}

class WindowAtScale : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(All, WindowAtScale, testing::Values(1, 1.5, 2));

TEST_P(WindowAtScale, AClickEditsThePixelUnderTheCursor) {
    const Scratch folder;
    writeMarkedMap(folder);
    Window window(folder, {"map.png"}, GetParam());
    const Image screen = window.settled();
    const PixelRect marked = find(screen, marker);
    ASSERT_FALSE(marked.empty());
    int menuHeight = 0;
    while (screen.at({screen.width / 2, menuHeight}) == screen.at({screen.width / 2, 0})) {
        ++menuHeight;
    }
    EXPECT_NEAR(menuHeight, 28 * GetParam(), 1);

    window.act(moveTo({marked.right - 1, marked.top}) + "key --delay 4 --repeat 20 bracketleft");
    window.act("click 3 key ctrl+s Return");
    ASSERT_TRUE(window.titleBecomes("map.scarp - Scarp"));
    const Bitmap ground = bitmapOf(saved(folder, "map.scarp"));
    EXPECT_FALSE(ground.solid({41, 23}));
    EXPECT_EQ(ground.solidPixels(), 96 * 64 - 2);
}

TEST(Window, PansZoomsAtTheCursorFitsAndThenSleeps) {
    const Scratch folder;
    writeMarkedMap(folder);
    const Window window(folder, {"map.png"});
    const auto markerAfter = [&](const std::string& action) {
        window.act(action + " mousemove 640 3");
        return find(window.settled(), marker);
    };
    const PixelRect fitted = markerAfter("");
    const PixelRect zoomed = markerAfter(moveTo(middleOf(fitted)) + "click 4 click 4 click 4");
    EXPECT_NEAR(zoomed.width(), fitted.width() * 1.95, 2);
    EXPECT_TRUE(zoomed.contains(middleOf(fitted)));
    EXPECT_EQ(markerAfter("mousemove 400 300 mousedown 2 mousemove 450 280 mouseup 2"),
              zoomed.moved({50, -20}));
    EXPECT_EQ(
        markerAfter("mousemove 400 300 keydown space mousedown 1 mousemove 350 320 mouseup 1 keyup space"),
        zoomed);
    EXPECT_EQ(markerAfter("key Home"), fitted);
    EXPECT_TRUE(window.titleBecomes("map.png - Scarp"));

    EXPECT_TRUE(eventually([&] {
        const long before = window.wakeUps();
        std::this_thread::sleep_for(std::chrono::milliseconds(1500));
        return window.wakeUps() == before;
    }));
}

TEST(Window, ABallDropsAtTheCursorAndComesToRestOnTheGround) {
    const Scratch folder;
    Image map(1024, 512);
    forEachIn(PixelRect{0, 300, 1024, 512}, [&](Pixel at) { map.at(at) = marker; });
    folder.write("map.png", encodePng(map));
    const Window window(folder, {"map.png"});
    window.act("mousemove 400 330 key 1 d mousemove 640 3");
    constexpr Color sleepingBall = rgb(0xc2625a);
    ASSERT_TRUE(eventually([&] { return !find(window.settled(), sleepingBall).empty(); }));
    const Image screen = window.settled();
    EXPECT_NEAR(middleOf(find(screen, sleepingBall)).x, 400, 2);
    EXPECT_NEAR(find(screen, sleepingBall).bottom, find(screen, marker).top, 2);
}

TEST(Window, AsksBeforeLosingWorkAndMakesAndOpensLevels) {
    const Scratch folder;
    writeMarkedMap(folder);
    Window window(folder, {"map.png"});
    window.act("mousemove 500 380 click 3 key ctrl+q Escape");
    ASSERT_TRUE(window.titleBecomes("*map.png - Scarp"));

    window.act("key ctrl+n Return Return Return"); // save, under the suggested name, then create
    ASSERT_TRUE(window.titleBecomes("Untitled - Scarp"));
    EXPECT_LT(bitmapOf(saved(folder, "map.scarp")).solidPixels(), 96 * 64 - 1);

    window.act("key ctrl+o");
    window.type("map.scarp");
    window.act("key Return");
    ASSERT_TRUE(window.titleBecomes("map.scarp - Scarp"));
    window.act("key ctrl+i");
    window.type("map.png");
    window.act("key Return Return");
    ASSERT_TRUE(window.titleBecomes("map.png - Scarp"));
}

TEST(Window, ADecimalCommaIsADecimalPoint) {
    const Scratch folder;
    ASSERT_TRUE(saveLevel(newLevel({64, 64, 64}).value(), folder / "a.scarp"));
    const Window window(folder, {"a.scarp"});
    window.click("Colliders");
    window.click("Tolerance");
    window.type("2,5");
    window.act("key Return");
    ASSERT_TRUE(window.titleBecomes("*a.scarp - Scarp"));
    window.act("key ctrl+s");
    ASSERT_TRUE(window.titleBecomes("a.scarp - Scarp"));
    EXPECT_EQ(saved(folder, "a.scarp").settings.tolerance, 2.5);
}

TEST(Window, ToolsAndThePaletteWorkByTheirKeysAndTheLayoutIsRemembered) {
    const Scratch folder;
    Window window(folder, {});
    window.act("mousemove 500 380 key ctrl+n");
    window.type("300\t200");
    window.act("key Return");
    (void)window.settled();
    window.act("key r mousemove 402 243 mousedown 1 mousemove 855 515 mouseup 1");
    window.act(
        "key g mousemove 554 320 click 3 mousemove 706 320 click 3 mousemove 629 441 click 3 key Return");
    window.act("key o mousemove 325 168 mousedown 1 mousemove 932 590 key Escape mouseup 1 key ctrl+shift+p");
    window.type("save as");
    window.act("key Return Return");
    ASSERT_TRUE(window.titleBecomes("level.scarp - Scarp"));
    window.act("key F3 ctrl+q");
    EXPECT_EQ(window.waitForExit().status, 0);

    const Bitmap ground = bitmapOf(saved(folder, "level.scarp"));
    EXPECT_EQ((Pixel{ground.width, ground.height}), (Pixel{300, 200}));
    EXPECT_TRUE(ground.solid({70, 100}));
    EXPECT_FALSE(ground.solid({145, 95}));
    EXPECT_FALSE(ground.solid({25, 100}));
    EXPECT_NE(window.remembered().find("\"profiler\""), std::string::npos);
    EXPECT_NE(window.remembered().find("level.scarp"), std::string::npos);
}

} // namespace
} // namespace scarp::test
