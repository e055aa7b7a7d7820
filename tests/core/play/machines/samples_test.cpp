#include "core/editor/play/play_mode.h"
#include "core/editor/play/simulation.h"
#include "core/formats/open.h"
#include "tests/core/play/machines/rig.h"

namespace scarp::test {
namespace {

using testing::IsEmpty;

Level sampleLevel(std::string_view name) {
    return openLevel(sourceFolder() / "levels" / name).value().level;
}

TEST(Samples, TheYardsWreckingBallSwingsThroughTheCrates) {
    Rig rig("", sampleLevel("yard.scarp"));
    rig.run(130);
    EXPECT_GT(rig.place("ball").x, 820);
    EXPECT_GT(rig.place("crate8").x, 800);
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
}

TEST(Samples, TheContraptionIsWonWithTheKeysAloneAndItsReplayIsExact) {
    const std::string script = readFile(sourceFolder() / "tests/data/play/contraption.play.jsonl").value();
    const auto reportOf = [](Workspace& workspace, const std::string& lines) {
        const std::vector<CollisionEvent> events = simulate(workspace, 1700, lines).value();
        return formatDocument(describePlay(*workspace.play, events));
    };
    Workspace workspace(sampleLevel("contraption.scarp"));
    const std::string report = reportOf(workspace, script);
    EXPECT_TRUE(workspace.play->finishedAt);
    EXPECT_THAT(workspace.play->playground.deaths(), IsEmpty());
    EXPECT_THAT(report, testing::HasSubstr(R"("id": "stay")"));
    EXPECT_EQ(reportOf(workspace, playThroughOf(workspace)), report);
}

TEST(Samples, TheContraptionIsLostIfTheGateOpensFirst) {
    Workspace workspace(sampleLevel("contraption.scarp"));
    ASSERT_TRUE(simulate(workspace, 1200, R"({"do": "play.use", "toy": "crate", "at": [862, 310]})"));
    EXPECT_FALSE(workspace.play->finishedAt);
    EXPECT_GT(workspace.play->playground.world().findAuthored("ball")->pose().at.y, 400);
}

} // namespace
} // namespace scarp::test
