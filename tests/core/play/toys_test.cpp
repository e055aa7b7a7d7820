#include "tests/core/play/scene.h"
#include "tests/support/bitmap.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

TEST(Toys, EachDoesWhatItSays) {
    const auto after = [](Toy toy, int steps) {
        auto scene = std::make_unique<PlayScene>(flatGround());
        scene->spawn({100, 386});
        scene->toys.press({toy, {300, 400}, 36, "terrain", "ice"});
        scene->run(steps);
        return scene;
    };
    constexpr std::int64_t whole = 1024 * 112;
    EXPECT_NEAR(static_cast<double>(whole - after(Toy::Blast, 0)->solidPixels()), 2036, 20);
    EXPECT_NEAR(static_cast<double>(whole - after(Toy::Drill, 5)->solidPixels()), 226, 8);
    EXPECT_GT(whole - after(Toy::Rocket, 25)->solidPixels(), 1800);
    EXPECT_EQ(after(Toy::Grenade, Toys::fuseSteps - 1)->solidPixels(), whole);
    EXPECT_GT(whole - after(Toy::Grenade, Toys::fuseSteps + 1)->solidPixels(), 0);
    const std::vector<int> sprayed = bitmapOf(after(Toy::Gun, 40)->level()).cells;
    EXPECT_GT(std::ranges::count(sprayed, 4), 1000);
    EXPECT_EQ(std::ranges::count(sprayed, 0), whole);
    EXPECT_EQ(after(Toy::Ball, 1)->all(Body::Role::Toy).size(), 1U);
    EXPECT_EQ(after(Toy::Rain, 1)->all(Body::Role::Toy).size(), 500U);
}

TEST(Toys, ADraggedBodyFollowsTheCursorAndMayVanishMeanwhile) {
    PlayScene scene(with(flatGround(), thing("crate", Rectangle{{190, 380}, 20, 20})));
    scene.toys.press({Toy::Drag, {200, 390}});
    scene.toys.aim({400, 200});
    scene.run(90);
    EXPECT_LT(length(scene.at() - Point{400, 200}), 2);
    scene.toys.aim({5000, 200});
    scene.run(120);
    EXPECT_THAT(scene.retired(), ElementsAre("crate"));
    EXPECT_FALSE(scene.toys.grip());
}

TEST(Toys, TheGunKeepsArtOnTheSolidTilesThatItIsLinkedWith) {
    for (const char* layer : {"terrain", "tiles"}) {
        PlayScene scene(tilesWithArt("..........;..........;..........;##########"));
        const std::int64_t before = scene.solidPixels();
        scene.toys.press({Toy::Gun, {100, 48}, 12, layer, "dirt"});
        scene.toys.release();
        scene.run(60);
        EXPECT_GT(scene.solidPixels(), before) << layer;
        const Level& level = scene.level();
        EXPECT_EQ(bitmapOf(level.layers[0].chunks, level.layout),
                  bitmapOf(level.layers[1].chunks, level.layout))
            << layer;
    }
}

} // namespace
} // namespace scarp::test
