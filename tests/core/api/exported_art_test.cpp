#include "core/formats/export.h"
#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/level/edit/relayout.h"
#include "core/level/edit/tint.h"
#include "tests/core/play/scene.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

void exportWithImages(Level level, const Path& file) {
    level.exporting = {};
    level.exporting.images = true;
    ASSERT_TRUE(writeFiles(makeExport(level, file).value()));
}

void expectEditsToLookAlike(Terrain original, Terrain exported) {
    Dice dice(1);
    for (int i = 0; i < 30; ++i) {
        const auto [x, y] = dice.point({0, 0, original.width(), original.height()});
        const double radius = dice.real(0.03, 0.12) * original.height();
        const Substance substance = {dice.integer(0, static_cast<int>(original.layers().size()) - 1),
                                     dice.integer(0, 2)};
        for (Terrain* terrain : {&original, &exported}) {
            if (i % 3 == 0) {
                terrain->fill({x, y}, radius, substance);
            } else {
                terrain->carve({x, y}, radius);
            }
        }
    }
    EXPECT_TRUE(pictureOf(original) == pictureOf(exported));
}

/// Grass, under a translucent stain.
Level stainedGrass(double brightness, int chunkSize) {
    Level level = with(newLevel({150, 100, chunkSize}).value(), Rectangle{{0, 20}, 150, 80}, Ink::fill(1));
    tintTerrain(level, 0, Circle{{70, 50}, 45}, level.layout.bounds(),
                {rgb(0xc02010), TintMode::Blend, 0.5, 0.3});
    level.layers[0].brightness = brightness;
    return level;
}

TEST(ExportedArt, EditsLookTheSameAsInTheLevel) {
    const Level village =
        parseLevel(readFile(sourceFolder() / "tests/data/levels/village.scarp").value()).value();
    for (const Level& level :
         {village, everything(), stainedGrass(1, 64), stainedGrass(0.6, 48), paintedLevel(70, 45)}) {
        const Scratch folder;
        exportWithImages(level, folder / "a.json");
        expectEditsToLookAlike(terrainOf(level), Terrain::load(folder / "a.json").value());
    }
}

TEST(ExportedArt, PaintThatTheImageHoldsIsNotWrittenTwice) {
    const Scratch folder;
    exportWithImages(paintedLevel(70, 45), folder / "a.json");
    EXPECT_THAT(folder.read("a.json"), testing::HasSubstr(R"("paint": [])"));
}

TEST(ExportedArt, ARetouchedImageShowsAsItIs) {
    for (const double brightness : {1.0, 0.6}) {
        const Scratch folder;
        exportWithImages(stainedGrass(brightness, 64), folder / "a.json");
        Image image = loadImage(folder / "a.terrain.png").value();
        image.at({70, 50}) = image.at({3, 90}) = rgb(0xfedcba);
        folder.write("a.terrain.png", encodePng(image));
        EXPECT_TRUE(pictureOf(Terrain::load(folder / "a.json").value()) == image);
    }
}

} // namespace
} // namespace scarp::test
