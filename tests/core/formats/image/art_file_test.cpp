#include "core/formats/image/art_file.h"
#include "core/formats/open.h"
#include "core/level/definitions/tileset.h"
#include "tests/core/editor/driving.h"
#include "tests/support/bitmap.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Path artPath(const char* name) {
    return sourceFolder() / "tests/data/images" / name;
}

/// Little-endian numbers, each with its size in bytes.
std::string packed(std::initializer_list<std::pair<std::int64_t, int>> numbers) {
    std::string bytes;
    for (const auto& [number, size] : numbers) {
        for (int i = 0; i < size; ++i) {
            bytes += static_cast<char>(i < 8 ? number >> (8 * i) : 0);
        }
    }
    return bytes;
}

/// As a zlib stream with one stored block.
std::string zlibStored(const std::string& bytes) {
    std::int64_t low = 1;
    std::int64_t high = 0;
    for (const char byte : bytes) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    return "\x78\x01\x01" + packed({{std::ssize(bytes), 2}, {~std::ssize(bytes), 2}}) + bytes +
           packed({{high >> 8, 1}, {high, 1}, {low >> 8, 1}, {low, 1}});
}

/// Builds an Aseprite file of one frame, 2 pixels a side.
struct SpriteWriter {
    int depth = 32;
    std::string chunks = {};
    int count = 0;

    void add(int type, const std::string& data) {
        chunks += packed({{std::ssize(data) + 6, 4}, {type, 2}}) + data;
        ++count;
    }
    void layer(int flags, int type = 0, int level = 0, int mode = 0, int opacity = 255) {
        add(0x2004,
            packed({{flags, 2}, {type, 2}, {level, 2}, {0, 4}, {mode, 2}, {opacity, 4}, {0, 2}, {0, 4}}));
    }
    void cel(int layer, Pixel at, const std::string& pixel, int zIndex = 0) {
        add(0x2005,
            packed(
                {{layer, 2}, {at.x, 2}, {at.y, 2}, {255, 1}, {2, 2}, {zIndex, 2}, {0, 5}, {1, 2}, {1, 2}}) +
                zlibStored(pixel));
    }
    [[nodiscard]] std::string bytes() const {
        const std::int64_t frame = std::ssize(chunks) + 16;
        return packed({{frame + 128, 4}, {0xa5e0, 2}, {1, 2}, {2, 2}, {2, 2}, {depth, 2}, {1, 114}}) +
               packed({{frame, 4}, {0xf1fa, 2}, {count, 10}}) + chunks;
    }
};

SpriteWriter tilemapSprite() {
    SpriteWriter sprite = {8};
    sprite.add(0x2019,
               packed({{3, 4}, {1, 4}, {2, 4}, {0, 8}, {0, 2}, {0xff0000ff, 4}, {0, 2}, {0xffff0000, 4}}));
    const std::string tiles = zlibStored(packed({{0, 4}, {1, 1}, {2, 1}, {0, 2}}));
    sprite.add(0x2023,
               packed({{0, 4}, {6, 4}, {2, 4}, {2, 2}, {2, 2}, {0, 18}, {std::ssize(tiles), 4}}) + tiles);
    sprite.layer(1, 2);
    sprite.add(0x2005, packed({{0, 6},
                               {255, 1},
                               {3, 9},
                               {1, 2},
                               {1, 2},
                               {32, 2},
                               {0xff, 4},
                               {0x100, 4},
                               {0x200, 4},
                               {0x400, 14}}) +
                           zlibStored(packed({{0x201, 4}})));
    return sprite;
}

TEST(ArtFile, AGifOrWebpGivesItsFirstFrameWithItsTransparency) {
    for (const char* name : {"interlaced.gif", "animated.gif", "still.webp", "animated.webp"}) {
        const Image image = loadArt(artPath(name)).value();
        ASSERT_EQ(image.pixels.size(), 17U * 17) << name;
        forEachIn(image.bounds(), [&](Pixel at) {
            const Color seen = image.at(at).a > 0 ? image.at(at) : Color();
            ASSERT_EQ(seen, at.x > at.y ? Color() : rgb(15 * at.y << 16 | 0x28c8)) << name;
        });
    }
}

TEST(ArtFile, ALossyWebpLosesItsMagentaAsAJpegDoes) {
    const auto solid = [](const char* name) {
        return static_cast<double>(bitmapOf(openLevel(artPath(name)).value().level).solidPixels());
    };
    EXPECT_NEAR(solid("mag.webp") / solid("mag.png"), 1, 0.03);
}

TEST(ArtFile, AnAsepriteFileShowsItsVisibleLayersInOrder) {
    const std::string red = packed({{0xff0000ff, 4}});
    const std::string grey = packed({{0xff808080, 4}});
    SpriteWriter sprite;
    sprite.layer(1);
    sprite.layer(1, 0, 0, 1); // multiplied
    sprite.layer(0, 1);       // a hidden group
    sprite.layer(1, 0, 1);
    sprite.layer(1 | 64); // to trace over
    sprite.layer(1, 0, 0, 0, 51);
    sprite.layer(1);
    sprite.layer(1);
    sprite.cel(0, {0, 0}, red);
    sprite.cel(1, {0, 0}, grey);
    sprite.cel(3, {1, 0}, red);
    sprite.cel(4, {1, 0}, red);
    sprite.cel(5, {0, 1}, red);
    sprite.cel(6, {1, 1}, red, 1);
    sprite.cel(7, {1, 1}, grey);
    EXPECT_THAT(decodeArt(sprite.bytes(), 2).value().pixels,
                ElementsAre(rgb(0x800000), Color(), rgb(0xff0000, 51), rgb(0xff0000)));
}

TEST(ArtFile, AnAsepriteTilemapShowsItsFlippedTilesThroughThePalette) {
    EXPECT_THAT(decodeArt(tilemapSprite().bytes(), 2).value().pixels,
                ElementsAre(Color(), Color(), rgb(0xff0000), rgb(0x0000ff)));
}

TEST(ArtFile, OneThatIsCutShortOrTooLargeIsRefusedAndNoDamageCrashes) {
    Dice dice(1);
    for (const std::string& bytes : {readFile(artPath("interlaced.gif")).value(),
                                     readFile(artPath("still.webp")).value(), tilemapSprite().bytes()}) {
        EXPECT_THAT(decodeArt(bytes.substr(0, bytes.size() - 12), 64).error().message,
                    HasSubstr("cut short"));
        EXPECT_THAT(decodeArt(bytes, 1).error().message, HasSubstr("must be 1 to 1 pixels"));
        for (int trial = 0; trial < 500; ++trial) {
            std::string damaged = bytes;
            damaged[dice.integer(0, static_cast<int>(bytes.size()) - 1)] =
                static_cast<char>(dice.integer(0, 255));
            const Result<Image> image = decodeArt(damaged, 64);
            ASSERT_TRUE(!image || std::ssize(image->pixels) == image->bounds().area());
        }
    }
}

TEST(ArtFile, ServesAsAMaskATextureAStampABrushAndATileset) {
    const Scratch folder;
    const std::string gif = folder.write("a.gif", readFile(artPath("animated.gif")).value()).string();
    constexpr int triangle = 17 * 18 / 2;
    ImportOptions masked;
    masked.mask = gif;
    EXPECT_EQ(bitmapOf(openLevel(artPath("still.webp"), masked).value().level).solidPixels(), triangle);

    const Level blank = newLevel({40, 40}).value();
    const Level stamped =
        after(blank, fmt::format(R"({{"do": "material.set", "material": "ice", "texture": "{0}"}}
        {{"do": "copyImage", "path": "{0}"}}
        {{"do": "paste", "at": [0, 0]}})",
                                 gif))
            .value();
    EXPECT_EQ(bitmapOf(stamped).solidPixels(), triangle);
    EXPECT_EQ((*stamped.materials)[4].texture->image.width, 17);
    const Level brushed =
        after(
            blank,
            fmt::format(
                R"({{"do": "fill", "material": "ice", "shape": {{"stroke": {{"points": [[20.5, 20.5]], "radius": 8.5, "tip": "{}"}}}}}})",
                gif))
            .value();
    EXPECT_EQ(bitmapOf(brushed).solidPixels(), triangle);

    const Path map = folder.write("a.tmj", R"({"width": 1, "height": 1, "tilewidth": 17, "tileheight": 17,
        "tilesets": [{"firstgid": 1, "tilewidth": 17, "tileheight": 17, "image": "a.gif"}],
        "layers": [{"type": "tilelayer", "name": "art", "width": 1, "height": 1, "data": [1]}]})");
    const Level tiled = openLevel(map).value().level;
    EXPECT_EQ(std::ranges::count(tilesetsOf(tiled)[0].sheet->image.pixels, 255, &Color::a), triangle);
}

} // namespace
} // namespace scarp::test
