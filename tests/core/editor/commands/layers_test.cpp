#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

TEST(Layers, LinkedLayersTakeEachOthersEdits) {
    const Level level = after(levelOf(parseBitmap("####")), R"(
        {"do": "layer.duplicate", "id": "art", "solid": false, "link": "terrain"}
        {"do": "layer.set", "layer": "terrain", "visible": false}
        {"do": "erase", "layer": "terrain", "shape": {"rect": [0, 0, 1, 1]}}
        {"do": "erase", "layer": "art", "shape": {"rect": [3, 0, 1, 1]}})")
                            .value();
    for (const Layer& layer : level.layers) {
        EXPECT_EQ(bitmapOf(layer.chunks, level.layout), parseBitmap(".##."));
    }
    EXPECT_THAT(after(level, R"({"do": "layer.add", "id": "c", "link": "terrain"})").error().message,
                HasSubstr("one other layer only"));
    EXPECT_THAT(after(level, R"({"do": "layer.set", "layer": "art", "link": "gone"})").error().message,
                HasSubstr("no layer \"gone\""));
    EXPECT_TRUE(
        parseLevel(formatLevel(after(level, R"({"do": "layer.delete", "layer": "terrain"})").value())));
}

TEST(Layers, ADarkerBackWallStaysBehindACrater) {
    const Level level = after(paintedLevel(64, 64), R"(
        {"do": "layer.backWall", "id": "wall"}
        {"do": "erase", "layer": "terrain", "shape": {"circle": [32, 32, 8]}})")
                            .value();
    EXPECT_FALSE(bitmapOf(level).solid({32, 32}));
    EXPECT_NEAR(pictureOf(level).at({32, 32}).b, 90, 1);
    EXPECT_EQ(pictureOf(level).at({32, 10}).b, 200);
}

TEST(Layers, OrderAndOpacityShow) {
    const Level two = after(levelOf(parseBitmap("#")), R"(
        {"do": "paint", "color": "#000000", "shape": {"rect": [0, 0, 1, 1]}}
        {"do": "layer.duplicate", "id": "front", "opacity": 0.5}
        {"do": "paint", "layer": "front", "color": "#ffffff", "shape": {"rect": [0, 0, 1, 1]}})")
                          .value();
    EXPECT_EQ(pictureOf(two).at({}), rgb(0x808080));
    EXPECT_EQ(pictureOf(after(two, R"({"do": "layer.move", "layer": "front", "to": 0})").value()).at({}),
              rgb(0));
}

TEST(Materials, TrimShowsUnderOpenAirAloneEvenAcrossAChunkBorder) {
    const Image picture = pictureOf(after(newLevel({8, 64, 16}).value(), R"(
        {"do": "material.add", "id": "turf", "color": "#ff0000", "trim": 8, "trimColor": "#00ff00"}
        {"do": "fill", "material": "turf", "shape": {"rect": [0, 14, 8, 50]}}
        {"do": "fill", "material": "rock", "shape": {"rect": [0, 40, 8, 2]}})")
                                        .value());
    for (const int y : {14, 17, 22, 33, 42}) {
        EXPECT_EQ(picture.at({3, y}).g > 200, y < 22) << y;
    }
}

TEST(Materials, DeletingOneKeepsTheOthersOnTheirGround) {
    const Level level = after(levelOf(parseBitmap("0123")),
                              R"({"do": "material.delete", "material": "grass", "with": "brick"})")
                            .value();
    EXPECT_EQ(bitmapOf(level), parseBitmap("0212"));
    EXPECT_EQ(level.materials->at(2).id, "brick");
    EXPECT_FALSE(after(level, R"({"do": "material.delete", "material": "rock", "with": "rock"})"));
}

TEST(Resize, KeepsGroundAndPaintAtTheAnchorAndUndoesExactly) {
    const Level level = levelOf(parseBitmap("12;34"));
    EXPECT_EQ(
        bitmapOf(
            after(level, R"({"do": "level.resize", "width": 4, "height": 3, "anchor": [0.5, 1]})").value()),
        parseBitmap("....;.12.;.34."));

    const Level painted = paintedLevel(70, 50);
    constexpr std::string_view crop =
        R"({"do": "level.resize", "width": 45, "height": 29, "anchor": [1, 1]})";
    const Image cropped = pictureOf(after(painted, crop).value());
    const Image whole = paintedDisc(70, 50);
    forEachIn(cropped.bounds(), [&](Pixel at) { ASSERT_EQ(cropped.at(at), whole.at(at + Pixel{25, 21})); });
    EXPECT_TRUE(after(painted, std::string(crop) + "\n{\"do\": \"undo\"}").value() == painted);
}

TEST(Preferences, IsRememberedAndADamagedFileIsPassedOver) {
    const Scratch folder;
    Preferences preferences;
    preferences.dock = Dock::Compare;
    preferences.sidebarWidth = 333;
    for (const char* name : {"/a", "/b \"c\"", "/a"}) {
        noteRecentFile(preferences, name);
    }
    ASSERT_TRUE(savePreferences(preferences, folder / "new/a.json"));
    const Preferences loaded = loadPreferences(folder / "new/a.json");
    EXPECT_EQ(loaded.dock, Dock::Compare);
    EXPECT_EQ(loaded.sidebarWidth, 333);
    EXPECT_EQ(loaded.recentFiles, (std::vector{absoluteOf("/a"), absoluteOf("/b \"c\"")}));
    EXPECT_EQ(loadPreferences(folder.write("bad.json", R"({"sidebarWidth": -1})")).sidebarWidth,
              Preferences().sidebarWidth);
}

} // namespace
} // namespace scarp::test
