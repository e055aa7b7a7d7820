#include "core/shading/shade.h"
#include "core/sim/blast.h"
#include "tests/core/play/scene.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>
#include <scarp/terrain.h>

namespace scarp::test {
namespace {

Level grassyGround() {
    Level level = with(flatGround(), Rectangle{{0, 440}, 1024, 72}, Ink::fill(2));
    std::vector<Material> materials = *level.materials;
    materials[0].trim = 8;
    materials[2].trim = 16;
    setMaterials(level, materials);
    return level;
}

/// Of those that are still ground.
int pixelsRecolored(const Image& before, const Image& after) {
    int count = 0;
    forEachIn(after.bounds(),
              [&](Pixel at) { count += after.at(at).a > 0 && after.at(at) != before.at(at) ? 1 : 0; });
    return count;
}

TEST(Trim, WhatBlastsLeaveKeepsItsColours) {
    constexpr PixelRect area = {100, 380, 300, 512};
    Level level = grassyGround();
    const Image before = shade(level, {}, area);
    Dice dice(1);
    for (int i = 0; i < 30; ++i) {
        blast(level, {{dice.real(130, 270), dice.real(390, 520)}, dice.real(1, 24)});
        ASSERT_EQ(pixelsRecolored(before, shade(level, {}, area)), 0) << i;
    }
    EXPECT_GT(pixelsRecolored(before, shade(with(level, Circle{{115, 400}, 12}, Ink::erase()), {}, area)), 50)
        << "it still grows where the ground is edited";
}

TEST(Trim, ABlastPaintsNothingWhereNoTrimWouldGrow) {
    Level level = flatGround();
    const PaintGrid paint = level.layers[0].paint;
    blast(level, {{200, 400}, 30});
    EXPECT_EQ(level.layers[0].paint, paint);
}

TEST(Trim, ACraterInPlayIsScorchedAndBare) {
    PlayScene scene(grassyGround());
    scene.blast({{200, 400}, 24});
    const Image floor = shade(scene.level(), {}, {190, 424, 210, 438});
    forEachIn(floor.bounds(), [&](Pixel at) { ASSERT_GT(floor.at(at).r, floor.at(at).g); });
}

TEST(Trim, AGameThatCarvesTheVillageGetsBareCraters) {
    Terrain terrain =
        Terrain::parse(readFile(sourceFolder() / "tests/data/levels/village.scarp").value()).value();
    const auto picture = [&](int layer) {
        Image image(terrain.width(), terrain.height());
        terrain.readPixels({0, 0, image.width, image.height}, &image.pixels[0].r, layer);
        return image;
    };
    const int layer = terrain.raycast({20, 0}, {20, 1.0 * terrain.height()}).value().substance.layer;
    const Image before = picture(layer);
    for (int x = 20; x < terrain.width(); x += 100) {
        if (const auto hit = terrain.raycast({1.0 * x, 0}, {1.0 * x, 1.0 * terrain.height()})) {
            terrain.carve(hit->point, 24);
        }
    }
    const Image after = picture(layer);
    EXPECT_NE(after.pixels, before.pixels);
    EXPECT_EQ(pixelsRecolored(before, after), 0);
}

} // namespace
} // namespace scarp::test
