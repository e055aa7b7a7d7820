#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/level/edit/relayout.h"
#include "core/level/edit/source_edits.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

constexpr Color red = rgb(0xc00000);
constexpr Color blue = rgb(0x0000c0);

/// A level made from an image of red ground below row 32. The artist then paints it blue, from row 16.
class Reload : public testing::Test {
protected:
    Reload() {
        paintFrom(32, red);
        level = openLevel(folder / "map.png", {{}, {}, 16}).value().level;
        paintFrom(16, blue);
    }

    void paintFrom(int top, Color color, int width = 96) const {
        Image image(width, 64);
        forEachIn(PixelRect{0, top, width, 64}, [&](Pixel at) { image.at(at) = color; });
        folder.write("map.png", encodePng(image));
    }

    void edit(std::string_view script) { level = after(level, script).value(); }
    void reload() { edit(R"({"do": "images.reload"})"); }
    void reopen() { level = parseLevel(formatLevel(level)).value(); }

    [[nodiscard]] std::string madeOf(Pixel at) const {
        const std::optional<MaterialId> material = materialAt(level.layers[0].chunks, level.layout, at);
        return material ? (*level.materials)[*material].id : "air";
    }

    void editEveryWay() {
        edit(R"({"do": "erase", "shape": {"rect": [0, 40, 10, 10]}}
{"do": "fill", "material": "brick", "shape": {"rect": [20, 20, 10, 20]}}
{"do": "fill", "material": "steel", "mode": "over", "keepPaint": true, "shape": {"rect": [40, 40, 10, 10]}}
{"do": "paint", "color": "#00c000", "softness": 0, "shape": {"rect": [60, 40, 10, 10]}})");
    }

    void expectBothKept(Pixel shift = {}) const {
        const Image picture = pictureOf(level);
        EXPECT_EQ(picture.at(shift + Pixel{10, 45}), blue); // right beside the hole
        EXPECT_EQ(picture.at(shift + Pixel{80, 20}), blue);
        EXPECT_EQ(madeOf(shift + Pixel{9, 45}), "air");
        for (const Pixel built : {Pixel{25, 25}, Pixel{25, 35}}) {
            EXPECT_EQ(madeOf(shift + built), "brick");
            EXPECT_NE(picture.at(shift + built), blue);
        }
        EXPECT_EQ(madeOf(shift + Pixel{45, 45}), "steel");
        EXPECT_EQ(picture.at(shift + Pixel{45, 45}), blue);
        EXPECT_EQ(picture.at(shift + Pixel{65, 45}), rgb(0x00c000));
    }

    Scratch folder;
    Level level;
};

TEST_F(Reload, TakesTheNewImageAndKeepsEveryKindOfEdit) {
    editEveryWay();
    reload();
    expectBothKept();
}

TEST_F(Reload, KeepsThemThroughSavingAndASecondReload) {
    editEveryWay();
    paintFrom(24, red);
    reopen();
    reload();
    paintFrom(16, blue);
    reopen();
    reload();
    expectBothKept();
}

TEST_F(Reload, KeepsThemThroughResizingAndRenumbering) {
    editEveryWay();
    level = withLayout(level, {128, 96, 32}, {7, 9}).value();
    edit(R"({"do": "material.delete", "material": "grass"})");
    reload();
    expectBothKept({7, 9});
}

TEST_F(Reload, NeverShrinksTheLevelAndSaysThatTheSizeHasChanged) {
    edit(R"({"do": "erase", "shape": {"rect": [80, 40, 10, 10]}})");
    paintFrom(32, red, 48);
    Workspace workspace(level);
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    ASSERT_EQ(workspace.notices.size(), 1U);
    EXPECT_THAT(workspace.notices[0].text, testing::HasSubstr("48 × 64 now, and the level 96 × 64"));
    level = workspace.level();
    paintFrom(32, red, 120);
    reload();
    EXPECT_EQ(madeOf({85, 45}), "air");
    EXPECT_EQ(madeOf({119, 45}), "dirt");
}

TEST_F(Reload, WhatWasOnlyMarkedOrPaintedGoesWithItsGround) {
    editEveryWay();
    paintFrom(60, red);
    reload();
    EXPECT_EQ(madeOf({45, 45}), "air");
    EXPECT_EQ(madeOf({25, 35}), "brick");
    paintFrom(16, blue);
    reload();
    EXPECT_EQ(madeOf({45, 45}), "dirt");
    EXPECT_EQ(pictureOf(level).at({65, 45}), blue);
}

TEST_F(Reload, BuildingAndErasingLeavesNoTraceButOverTheImagesGround) {
    edit(R"({"do": "fill", "material": "brick", "shape": {"rect": [20, 20, 10, 20]}})");
    reopen();
    edit(R"({"do": "erase", "shape": {"rect": [20, 20, 10, 20]}})");
    reload();
    EXPECT_EQ(madeOf({25, 25}), "dirt");
    EXPECT_EQ(madeOf({25, 35}), "air");
}

TEST_F(Reload, KeepsToWhatReplacedADeletedMaterial) {
    edit(R"({"do": "material.delete", "material": "dirt", "with": "rock"}
{"do": "material.delete", "material": "rock", "with": "steel"})");
    for (const int top : {16, 8}) {
        reopen();
        paintFrom(top, blue);
        reload();
        EXPECT_EQ(madeOf({5, top}), "steel");
        EXPECT_EQ(madeOf({5, 60}), "steel");
    }
}

TEST_F(Reload, SaysWhenTheImageHasNoAirOrIsGoneOrItsLayerIsLocked) {
    Workspace workspace(level);
    folder.write("map.png", encodePng(Image(96, 64, blue)));
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    EXPECT_THAT(workspace.notices.at(0).text, testing::HasSubstr("no transparency"));
    remove(folder / "map.png");
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    EXPECT_THAT(workspace.notices.at(1).text, testing::HasSubstr("map.png is not there"));
    edit(R"({"do": "layer.set", "locked": true})");
    EXPECT_THAT(refusal(level, R"({"do": "images.reload"})"), testing::HasSubstr("locked"));
}

TEST_F(Reload, CanDropThem) {
    editEveryWay();
    edit(R"({"do": "images.reload", "keepEdits": false})");
    EXPECT_EQ(pictureOf(level), pictureOf(openLevel(folder / "map.png").value().level));
    EXPECT_THAT(formatLevel(level), testing::Not(testing::HasSubstr("edits")));
}

TEST_F(Reload, TurningALayerIntoTilesIsNoEditButLayingOneIs) {
    edit(R"({"do": "layer.set", "kind": "tiles", "cell": 12})");
    EXPECT_EQ(editsOf(level.layers[0], level.layout), ChunkGrid());
    edit(R"({"do": "erase", "shape": {"rect": [24, 48, 12, 12]}})");
    reload();
    EXPECT_EQ(madeOf({30, 54}), "air");
    EXPECT_EQ(madeOf({30, 26}), "dirt");
}

TEST_F(Reload, AnImageThatLooksTheSameChangesNothing) {
    Dice dice(1);
    for (int i = 0; i < 40; ++i) {
        const Point at = dice.point(level.layout.bounds());
        constexpr std::array edits = {R"("erase")", R"("fill", "material": "dirt")",
                                      R"("paint", "color": "#123456", "opacity": 0.5)",
                                      R"("fill", "material": "ice", "mode": "over", "keepPaint": true)"};
        edit(fmt::format(R"({{"do": {}, "shape": {{"circle": [{}, {}, 9]}}}})", edits[dice.integer(0, 3)],
                         at.x, at.y));
        if (i % 7 == 0) {
            reopen();
        }
    }
    const Level before = level;
    paintFrom(32, withAlpha(red, 254));
    reload();
    EXPECT_NE(level.layers[0].source->art, before.layers[0].source->art);
    EXPECT_EQ(pictureOf(level), pictureOf(before));
}

TEST_F(Reload, EditsThatMeanNothingAreRefusedByName) {
    edit(R"({"do": "erase", "shape": {"rect": [0, 48, 16, 16]}})");
    std::string text = formatLevel(level);
    const std::size_t place = text.find("0-16:1", text.find("\"edits\""));
    ASSERT_NE(place, std::string::npos);
    EXPECT_THAT(parseLevel(text.replace(place, 6, "0-16:16")).error().message,
                testing::HasSubstr("source.edits[0].ranges"));
}

} // namespace

} // namespace scarp::test
