#include "core/formats/image/image_import.h"
#include "core/formats/open.h"
#include "core/level/edit/relayout.h"
#include "core/level/ground.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/notices.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Image row(std::initializer_list<Color> colors) {
    Image image(static_cast<int>(colors.size()), 1);
    image.pixels = colors;
    return image;
}

OpenedLevel import(const Image& image, const SolidRule& rule = {}, const Image* mask = nullptr) {
    return importImage(image, mask, rule, 16).value();
}

SolidRule rule(std::optional<int> threshold, std::optional<Color> key, bool invert) {
    return {threshold, key, invert};
}

TEST(ImageImport, AlphaAboveTheThresholdIsSolid) {
    const Image image = row({rgb(0, 0), rgb(0, 127), rgb(0, 128), rgb(0xff00ff)});
    EXPECT_EQ(bitmapOf(import(image).level), parseBitmap("..##"));
    EXPECT_EQ(bitmapOf(import(image, rule(0, {}, false)).level), parseBitmap(".###"));
    EXPECT_EQ(bitmapOf(import(image, rule({}, {}, true)).level), parseBitmap("##.."));
    EXPECT_TRUE(import(image).notices.empty());
}

TEST(ImageImport, WithoutAlphaMagentaIsEmptyFromOnePercent) {
    Image image(100, 1, rgb(0x336699));
    image.at({5, 0}) = rgb(0xff00ff);
    EXPECT_EQ(bitmapOf(import(image).level).solidPixels(), 99);
    EXPECT_THAT(noticesOf(import(image)), ElementsAre(HasSubstr("magenta is empty; --key")));

    Image rarer(101, 1, rgb(0x336699));
    rarer.at({5, 0}) = rgb(0xff00ff);
    EXPECT_EQ(bitmapOf(import(rarer).level).solidPixels(), 101);
    EXPECT_THAT(noticesOf(import(rarer)), ElementsAre(HasSubstr("all of it is solid; --key or --mask")));
}

TEST(ImageImport, InBlackAndWhiteWhiteIsSolid) {
    const OpenedLevel opened = import(row({rgb(0), rgb(0xffffff), rgb(0)}));
    EXPECT_EQ(bitmapOf(opened.level), parseBitmap(".#."));
    EXPECT_THAT(noticesOf(opened), ElementsAre(HasSubstr("--invert")));
}

TEST(ImageImport, AKeyOrAMaskDecidesOverAlpha) {
    const Image art = row({rgb(0x00ff00), rgb(0x112233, 10), rgb(0x445566)});
    EXPECT_EQ(bitmapOf(import(art, rule({}, rgb(0x00ff00), false)).level), parseBitmap(".##"));

    const Image mask = row({rgb(0xffffff), rgb(0xffffff), rgb(0)});
    EXPECT_EQ(pictureOf(import(art, {}, &mask).level), row({rgb(0x00ff00), rgb(0x112233), {}}));
    EXPECT_EQ(importImage(Image(2, 2), &mask, {}, 16).error().message,
              "the image is 2x2, but its mask is 3x1");
}

TEST(ImageImport, TheArtKeepsItsColoursAtAnyChunkSize) {
    const Level level = paintedLevel(70, 45);
    EXPECT_EQ(pictureOf(level), paintedDisc(70, 45));
    EXPECT_EQ(pictureOf(withChunkSize(level, 50).value()), paintedDisc(70, 45));
}

TEST(ImageImport, AFilledCraterShowsItsMaterialAndAllThatIsSolidIsVisible) {
    Level level = paintedLevel(64, 64);
    editTerrain(level, 0, Circle{{32, 32}, 12}, Ink::erase());
    editTerrain(level, 0, Circle{{36, 32}, 10}, Ink::fill(2));
    Level plain = newLevel(level.layout).value();
    editTerrain(plain, 0, Circle{{36, 32}, 10}, Ink::fill(2));

    const Image picture = pictureOf(level);
    const Bitmap solid = bitmapOf(level);
    EXPECT_EQ(picture.at({36, 32}), pictureOf(plain).at({36, 32}));
    EXPECT_EQ(picture.at({32, 10}), paintedDisc(64, 64).at({32, 10}));
    forEachIn(picture.bounds(), [&](Pixel at) { ASSERT_EQ(picture.at(at).a, solid.solid(at) ? 255 : 0); });
}

TEST(ImageImport, AJpegGivesNearlyTheGroundThatThePngDoes) {
    const Path folder = sourceFolder() / "tests/data/images";
    const Bitmap exact = bitmapOf(openLevel(folder / "mag.png").value().level);
    ASSERT_EQ(exact.solidPixels(), 3251);
    const auto wrongPixels = [&](const char* name, const ImportOptions& options) {
        const Bitmap found = bitmapOf(openLevel(folder / name, options).value().level);
        int wrong = 0;
        forEachIn(PixelRect{0, 0, 101, 67},
                  [&](Pixel at) { wrong += found.solid(at) != exact.solid(at) ? 1 : 0; });
        return wrong;
    };
    EXPECT_LT(wrongPixels("mag.jpg", {}), 32);
    EXPECT_LT(wrongPixels("mag.jpg", {rule({}, rgb(0xff00ff), false), {}, {}}), 32);
    EXPECT_EQ(wrongPixels("mask_q100.jpg", {}), 0);
    EXPECT_EQ(wrongPixels("mask_q100.jpg", {rule({}, rgb(0), false), {}, {}}), 0);
    EXPECT_EQ(wrongPixels("mag.jpg", {{}, folder / "mask_q100.jpg", {}}), 0);
}

TEST(ImageImport, OnlyALossyImageHasColoursThatAreNearEnough) {
    const auto solidOf = [](const Image& image, bool lossy) {
        return bitmapOf(importImage(image, nullptr, {}, 16, nullptr, {nullptr, lossy}).value().level);
    };
    const Image art = row({rgb(0xfa03f8), rgb(0x804090)});
    EXPECT_EQ(solidOf(art, true), parseBitmap(".#"));
    EXPECT_EQ(solidOf(art, false), parseBitmap("##"));
    EXPECT_EQ(solidOf(row({rgb(0x030303), rgb(0xfcfcfc)}), true), parseBitmap(".#"));
    EXPECT_EQ(solidOf(row({rgb(0x030303), rgb(0x101010)}), true), parseBitmap("##"));
    EXPECT_EQ(solidOf(row({rgb(0x030303), rgb(0x808080), rgb(0xffffff)}), true), parseBitmap("###"));
}

TEST(Corpus, EveryPngSuiteImageOpensAndNoTransparencyIsMissed) {
    SCARP_NEEDS_CORPUS();
    const std::vector<Path> images = corpusImages("pngsuite");
    EXPECT_GE(images.size(), 160U);
    for (const Path& path : images) {
        const Result<OpenedLevel> opened = openLevel(path);
        EXPECT_TRUE(opened) << opened.error().message;
    }
    const auto solid = [](const char* name) {
        return Ground(openLevel(*corpusFolder() / name).value().level).solidPixels();
    };
    for (const char* name : {"pngsuite/basn4a08.png", "pngsuite/tbrn2c08.png", "pngsuite/tbbn3p08.png"}) {
        EXPECT_LT(solid(name), 32 * 32) << name;
    }
    EXPECT_EQ(solid("terrain/warmux-country.png"), 1'659'104);
}

TEST(Corpus, TheChunkSizeDoesNotShowInCarvedPixels) {
    SCARP_NEEDS_CORPUS();
    std::vector<Image> pictures;
    for (const int size : {16, 64, 256}) {
        Level level =
            openLevel(*corpusFolder() / "terrain/openlierox-duel.png", {{}, {}, size}).value().level;
        for (int i = 0; i < 60; ++i) {
            editTerrain(level, 0, Circle{{i * 37 % 520 * 1.0, i * 91 % 730 * 1.0}, 24},
                        i % 3 == 0 ? Ink::fill(2) : Ink::erase());
        }
        pictures.push_back(pictureOf(level));
    }
    EXPECT_TRUE(pictures[0] == pictures[1] && pictures[1] == pictures[2]);
}

} // namespace
} // namespace scarp::test
