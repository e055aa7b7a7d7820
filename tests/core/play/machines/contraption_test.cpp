#include "core/editor/play/play_mode.h"
#include "core/editor/play/simulation.h"
#include "core/formats/open.h"
#include "tests/core/play/machines/rig.h"

namespace scarp::test {
namespace {

using testing::IsEmpty;

Level contraptionPuzzle() {
    return openLevel(sourceFolder() / "tests/data/levels/contraption.scarp").value().level;
}

TEST(Contraption, IsWonWithTheKeysAloneAndItsReplayIsExact) {
    const std::string script = readFile(sourceFolder() / "tests/data/play/contraption.play.jsonl").value();
    const auto reportOf = [](Workspace& workspace, const std::string& lines) {
        const std::vector<CollisionEvent> events = simulate(workspace, 1700, lines).value();
        return formatDocument(describePlay(*workspace.play, events));
    };
    Workspace workspace(contraptionPuzzle());
    const std::string report = reportOf(workspace, script);
    EXPECT_TRUE(workspace.play->finishedAt);
    EXPECT_THAT(workspace.play->playground.deaths(), IsEmpty());
    EXPECT_THAT(report, testing::HasSubstr(R"("id": "stay")"));
    EXPECT_EQ(reportOf(workspace, playThroughOf(workspace)), report);
}

TEST(Contraption, IsLostIfTheGateOpensFirst) {
    Workspace workspace(contraptionPuzzle());
    ASSERT_TRUE(simulate(workspace, 1200, R"({"do": "play.use", "toy": "crate", "at": [862, 310]})"));
    EXPECT_FALSE(workspace.play->finishedAt);
    EXPECT_GT(workspace.play->playground.world().findAuthored("ball")->pose().at.y, 400);
}

} // namespace
} // namespace scarp::test
