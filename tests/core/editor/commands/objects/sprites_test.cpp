#include "core/level/definitions/sprite_art.h"
#include "core/shading/shade.h"
#include "tests/core/editor/commands/objects/bestiary.h"
#include "tests/support/tile_maps.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Sprites : public Bestiary {
protected:
    [[nodiscard]] std::array<Point, 4> cornersOf(std::string_view id) const {
        return placeOfSprite(object(id), framesOf(level(), *object(id).sprite)[0].size()).corners();
    }

    [[nodiscard]] std::vector<PixelRect> areasOf(std::string_view id) const {
        std::vector<PixelRect> areas;
        for (const SpriteFrame& frame : framesOf(level(), *object(id).sprite)) {
            areas.push_back(frame.area);
        }
        return areas;
    }
};

MATCHER_P2(IsAt, x, y, "") {
    return length(arg - Point{1.0 * x, 1.0 * y}) < 1e-6;
}

TEST_F(Sprites, OneIsCentredAndGoesWithItsObject) {
    EXPECT_THAT(cornersOf("b1"), ElementsAre(IsAt(92, 72), IsAt(108, 72), IsAt(108, 88), IsAt(92, 88)));
    edit(R"({"do": "object.set", "object": "b1", "shape": {"circle": [100, 80, 16]}, "angle": 90}
{"do": "object.set", "object": "b2", "sprite": {"pivot": [0.25, 1], "flipX": true}})");
    EXPECT_THAT(cornersOf("b1"), ElementsAre(IsAt(116, 64), IsAt(116, 96), IsAt(84, 96), IsAt(84, 64)));
    EXPECT_THAT(cornersOf("b2"), ElementsAre(IsAt(204, 64), IsAt(188, 64), IsAt(188, 80), IsAt(204, 80)));
}

TEST_F(Sprites, AnImageCountsTowardsTheMemoryOfUndo) {
    art.write("large.png", encodePng(Image(512, 512)));
    const std::size_t before = workspace.history().bytes();
    edit(R"({"do": "object.add", "kind": "decoration", "sprite": {"image": "ART/large.png"}, "at": [0, 0]})");
    EXPECT_GT(workspace.history().bytes(), before + sizeof(Color) * 512 * 512);
}

TEST_F(Sprites, AnImageIsStoredOnceAndOnlyWhileItShows) {
    std::filesystem::copy_file(art / "bat.png", art / "twin.png");
    edit(
        R"({"do": "object.add", "id": "d", "kind": "decoration", "sprite": {"image": "ART/twin.png"}, "at": [16, 8]})");
    EXPECT_EQ(parseLevel(formatLevel(level()))->images->size(), 1);
    EXPECT_EQ(object("d").shape, ObjectShape(Rectangle{{}, 32, 16}));
    edit(R"({"do": "object.delete", "object": "d"}
{"do": "type.set", "type": "bat", "sprite": null})");
    EXPECT_EQ(parseLevel(formatLevel(level()))->images, nullptr);
}

TEST_F(Sprites, FramesComeFromAStripARegionOrTiles) {
    art.write("sheet.png", encodePng(testSheet({4, 4})));
    edit(R"({"do": "tileset.add", "id": "sheet", "image": "ART/sheet.png"}
{"do": "tileset.tile", "tileset": "sheet", "tiles": [5], "frames": [[5, 50], [0, 250]]}
{"do": "object.add", "id": "region", "at": [0, 0], "sprite": {"tileset": "sheet", "region": [24, 0, 20, 10], "frames": 3}}
{"do": "object.add", "id": "tile", "at": [0, 0], "sprite": {"tileset": "sheet", "tile": 5}})");
    EXPECT_THAT(areasOf("b1"), ElementsAre(PixelRect{0, 0, 16, 16}, PixelRect{16, 0, 32, 16}));
    EXPECT_THAT(areasOf("region"),
                ElementsAre(PixelRect{24, 0, 44, 10}, PixelRect{44, 0, 64, 10}, PixelRect{4, 10, 24, 20}));
    EXPECT_THAT(areasOf("tile"), ElementsAre(PixelRect{16, 16, 32, 32}, PixelRect{0, 0, 16, 16}));
    EXPECT_THAT(frameAt(framesOf(level(), *object("tile").sprite), 360), testing::Pair(1, 600));

    art.write("sheet.png", encodePng(testSheet({6, 4})));
    edit(R"({"do": "images.reload"})");
    EXPECT_EQ(areasOf("tile")[0], (PixelRect{16, 16, 32, 32}));
    edit(R"({"do": "tileset.delete", "tileset": "sheet"})");
    EXPECT_FALSE(object("tile").sprite);
}

TEST_F(Sprites, WhatCannotBeShownIsRefused) {
    const auto withSprite = [&](const std::string& sprite) {
        return refused(R"({"do": "object.set", "object": "b1", "sprite": )" + sprite + "}");
    };
    EXPECT_THAT(withSprite(R"({"image": "ART/none.png"})"), HasSubstr("none.png"));
    EXPECT_THAT(withSprite(R"({"region": [30, 0, 4, 4]})"),
                HasSubstr("not inside the image, which is 32x16"));
    EXPECT_THAT(withSprite(R"({"region": [0, 0, 16, 16], "frames": 3})"), HasSubstr("ends before frame 3"));
    EXPECT_THAT(withSprite(R"({"frames": 33})"), HasSubstr("too few for 33 frames"));
    EXPECT_THAT(withSprite(R"({"tileset": "none"})"), HasSubstr("there is no tileset"));
    EXPECT_THAT(withSprite(R"({"pivto": [0, 0]})"), HasSubstr("pivot"));
    EXPECT_THAT(withSprite(R"("bat.png")"), HasSubstr("expected an object"));
}

TEST_F(Sprites, AChangedFileIsReloadedForEveryUser) {
    art.write("bat.png", encodePng(Image(8, 4, rgb(0x00ff00))));
    edit(R"({"do": "images.reload"})");
    EXPECT_EQ(areasOf("b2")[1], (PixelRect{4, 0, 8, 4}));
    EXPECT_EQ(object("b2").own.fields.size(), 0);
}

TEST_F(Sprites, AColliderIsTracedFromTheOpaquePixelsAndThePictureStays) {
    Image corner(20, 20);
    forEachIn(corner.bounds(), [&](Pixel at) {
        corner.at(at) = at.y >= 4 && (at.x < 6 || at.y >= 14) ? rgb(0xffffff) : Color();
    });
    corner.at({2, 10}) = {};
    corner.at({18, 0}) = rgb(0xffffff);
    art.write("corner.png", encodePng(corner));
    edit(
        R"({"do": "object.add", "id": "c", "at": [110, 110], "sprite": {"image": "ART/corner.png", "flipX": true}, "angle": 90})");
    const std::array<Point, 4> before = cornersOf("c");
    edit(R"({"do": "object.trace", "object": "c", "tolerance": 0}
{"do": "type.trace", "type": "bat"})");
    EXPECT_THAT(outlineOf(object("c").shape, 90),
                testing::UnorderedElementsAre(IsAt(116, 120), IsAt(116, 114), IsAt(106, 114), IsAt(106, 100),
                                              IsAt(100, 100), IsAt(100, 120)));
    EXPECT_THAT(cornersOf("c")[0], IsAt(before[0].x, before[0].y));
    EXPECT_EQ(boxOf(object("b1").shape), (Rectangle{{96, 74}, 8, 12}));

    art.write("clear.png", encodePng(Image(4, 4)));
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "c", "sprite": {"image": "ART/clear.png"}}
{"do": "object.trace", "object": "c"})"),
                HasSubstr("no opaque pixels"));
}

TEST_F(Sprites, ABackgroundCoversTheLevelBehindItsGround) {
    art.write("sky.png", encodePng(Image(64, 32, rgb(0x0000ff))));
    edit(R"({"do": "fill", "shape": {"rect": [0, 256, 512, 256]}, "material": "rock"}
{"do": "layer.background", "id": "sky", "image": "ART/sky.png"})");
    const Image thumbnail = thumbnailOf(level(), 64);
    EXPECT_EQ(thumbnail.at({0, 0}), rgb(0x0000ff));
    EXPECT_EQ(thumbnail.at({63, 31}), rgb(0x0000ff));
    EXPECT_NE(thumbnail.at({30, 50}), rgb(0x0000ff));

    edit(R"({"do": "layer.duplicate", "layer": "sky", "id": "haze"}
{"do": "layer.delete", "layer": "sky"})");
    EXPECT_EQ(level().objects.size(), 3);
    edit(R"({"do": "layer.delete", "layer": "haze", "keepObjects": true})");
    EXPECT_EQ(level().objects[2].layer, "");
}

} // namespace
} // namespace scarp::test
