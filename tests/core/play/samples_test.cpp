// Each sample is there to show one thing, within five seconds of F5.

#include "core/editor/play/play_session.h"
#include "core/editor/play/simulation.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/open.h"
#include "core/sdf/light/light_march.h"
#include "tests/core/play/machines/rig.h"
#include "tests/support/paths.h"
#include "tests/support/tile_maps.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int fiveSeconds = 300;

Level sampleLevel(std::string_view name) {
    return openLevel(sourceFolder() / "levels" / name).value().level;
}

/// Out of 255.
int redLightAt(const Level& level, Pixel at) {
    LightField field;
    field.sync(level, std::make_shared<const ShapeSet>());
    return bakeLight(field, PixelRect{0, 0, 1, 1}.moved(at)).pixels[0].r;
}

TEST(Samples, TheIslandsCannonTopplesTheLighthouseIntoTheSea) {
    Rig rig("", sampleLevel("island.scarp"));
    rig.run(fiveSeconds);
    EXPECT_EQ(rig.explosions().size(), 3U);
    ASSERT_EQ(rig.debris().size(), 1U);
    EXPECT_GT(rig.debris()[0]->pose().at.y, rig.level().settings.waterLine.value());
    EXPECT_THAT(rig.brokenJoints(), ElementsAre(testing::EndsWith("ground")));
    EXPECT_THAT(rig.deaths(), IsEmpty());
}

TEST(Samples, TheMeadowsKegsBlastATunnelWhoseTilesMend) {
    Rig rig("", sampleLevel("meadow.scarp"));
    const Level before = rig.level();
    const std::size_t ground =
        std::ranges::find(before.layers, "terrain", &Layer::id) - before.layers.begin();
    rig.run(fiveSeconds);
    EXPECT_THAT(spellTiles(rig.level(), {12, 18, 30, 19}, ground), testing::MatchesRegex("[. \n]+"));
    const TileRect floor = {19, 23, 25, 24};
    EXPECT_NE(spellTiles(rig.level(), floor, ground), spellTiles(before, floor, ground));
    EXPECT_EQ(mapDifference(rig.level(), tiledFromScratch(rig.level())), "");
}

TEST(Samples, TheVillagesCartTakesTheHeroOverTheBridge) {
    Rig rig("", sampleLevel("village.scarp"));
    EXPECT_LT(rig.place("cart").x, 200);
    rig.run(fiveSeconds);
    EXPECT_GT(rig.place("cart").x, 430);
    EXPECT_NEAR(rig.soles().x, rig.place("cart").x, 24);
    EXPECT_LT(rig.soles().y, rig.place("cart").y + 4);
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
}

TEST(Samples, TheYardsWreckingBallKnocksTheBuildingDown) {
    Rig rig("", sampleLevel("yard.scarp"));
    const Point tank = rig.place("tank");
    rig.run(60);
    EXPECT_LT(length(rig.place("tank") - tank), 4) << "it stands until it is hit";
    rig.run(fiveSeconds - 60);
    EXPECT_GT(rig.place("tank").y, tank.y + 50);
    EXPECT_THAT(rig.debris(), testing::Not(IsEmpty())) << "the chimney";
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
}

TEST(Samples, TheContraptionRunsFromTheMarbleToTheHatch) {
    Rig rig("", sampleLevel("contraption.scarp"));
    rig.run(60);
    EXPECT_THAT(rig.switches().onesOn(), IsEmpty());
    EXPECT_LT(rig.place("gold1").y, 293);
    rig.run(fiveSeconds - 60);
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("rope: ground"));
    EXPECT_LT(length(rig.place("ball") - Point{264, 338}), 16);
    EXPECT_GT(rig.place("gold1").y, 300) << "through the hatch";
}

TEST(Samples, DaylightFallsIntoTheCaves) {
    constexpr Pixel overTheChest = {330, 370};
    Rig rig("", sampleLevel("caves.scarp"));
    EXPECT_LT(redLightAt(rig.level(), overTheChest), 128);
    rig.run(fiveSeconds);
    EXPECT_EQ(redLightAt(rig.level(), overTheChest), 255);
}

TEST(Samples, FlatlandIsLitAndItsFirstRubyIsStraightAhead) {
    Workspace workspace(sampleLevel("flatland.scarp"));
    EXPECT_GT(redLightAt(workspace.level(), {168, 100}), 2 * redLightAt(workspace.level(), {352, 320}));
    ASSERT_TRUE(simulate(workspace, fiveSeconds, R"({"do": "play.flatten", "camera": "eye"}
                                                    {"do": "play.steer", "move": [0.966, 0.259], "heading": 15})"));
    EXPECT_GE(workspace.play->collected, 1);
}

TEST(Samples, WalkingRightInThePlatformerLeadsThroughADoorToTheMine) {
    Workspace workspace(newLevel({1, 1}).value());
    replaceProject(workspace,
                   openProject(sourceFolder() / "levels/platformer/platformer.scarp-project").value());
    ASSERT_TRUE(simulate(workspace, fiveSeconds, R"({"do": "play.steer", "move": [1, 0]})"));
    EXPECT_EQ(workspace.play->level, "mine");
}

} // namespace
} // namespace scarp::test
