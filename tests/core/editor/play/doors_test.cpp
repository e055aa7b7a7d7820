#include "core/editor/play/play_mode.h"
#include "core/editor/play/simulation.h"
#include "tests/core/editor/project/two_levels.h"

namespace scarp::test {
namespace {

/// In each level the character starts at the left, with a door in the middle that leads to the other's.
class Doors : public TwoLevels {
protected:
    void SetUp() override {
        TwoLevels::SetUp();
        for (const char* name : {"cave", "town"}) {
            in(name,
               R"({"do": "object.add", "id": "start", "kind": "spawn", "shape": {"rect": [30, 134, 14, 24]}}
                        {"do": "object.add", "id": "coin", "kind": "zone", "shape": {"rect": [70, 140, 8, 8]}}
                        {"do": "object.set", "object": "coin", "role": "pickup"}
                        {"do": "object.add", "id": "gate", "kind": "zone", "shape": {"rect": [120, 128, 20, 32]}})");
        }
        lead("cave", R"({"level": "town", "object": "gate"})");
        lead("town", R"({"level": "cave", "object": "gate"})");
        workspace.view().camera.viewport = {0, 0, 400, 300};
    }

    void lead(const char* name, std::string_view target) {
        in(name,
           fmt::format(
               R"({{"do": "object.set", "object": "gate", "properties": {{"door": {{"type": "object", "value": {}}}}}}})",
               target));
    }

    void walk(double way) { ASSERT_EQ(failure({"play.steer", {{"move", Json::Array{way, 0}}}}), ""); }

    void frames(int count) {
        for (int i = 0; i < count; ++i) {
            advance(workspace, 1.0 / 60);
        }
    }

    /// Returns whether the character jumped to another place in time, and leaves it standing there.
    [[nodiscard]] bool walkThrough(double way) {
        walk(way);
        for (int i = 0; i < 120; ++i) {
            const std::string before = workspace.play->level;
            const Serial body = workspace.play->playground.player()->serial;
            frames(1);
            if (workspace.play->level != before || workspace.play->playground.player()->serial != body) {
                walk(0);
                return true;
            }
            if (std::abs(x() - 150) > 60 && (x() - 150) * way > 0) {
                break;
            }
        }
        return false;
    }

    [[nodiscard]] double x() const { return workspace.play->playground.player()->pose().at.x; }
};

TEST_F(Doors, LeadToAnotherLevelAndBackWithoutBouncing) {
    ASSERT_EQ(failure({"play"}), "");
    ASSERT_TRUE(walkThrough(1));
    frames(60);
    EXPECT_EQ(workspace.play->level, "cave");
    EXPECT_NEAR(x(), 130, 1);
    EXPECT_EQ(workspace.play->collected, 0);

    ASSERT_FALSE(walkThrough(1));
    ASSERT_TRUE(walkThrough(-1));
    frames(30);
    EXPECT_EQ(workspace.play->level, "town");
    EXPECT_EQ(workspace.play->collected, 1); // as it was left
    ASSERT_EQ(failure({"play"}), "");
    EXPECT_EQ(levelName(workspace), "town");
}

TEST_F(Doors, LeadToASpawnPointOrWithinTheLevel) {
    lead("cave", R"("b1")");
    in("cave", R"({"do": "object.set", "object": "b1", "body": "sensor"})");
    lead("town", R"({"level": "cave"})");
    ASSERT_EQ(failure({"play"}), "");
    ASSERT_TRUE(walkThrough(1));
    EXPECT_NEAR(x(), 37, 1);
    ASSERT_TRUE(walkThrough(1));
    EXPECT_EQ(workspace.play->level, "cave");
    EXPECT_NEAR(x(), 200, 1);
}

TEST_F(Doors, SayWhyTheyLeadNowhere) {
    lead("town", R"({"level": "cave", "object": "gone"})");
    ASSERT_EQ(failure({"play"}), "");
    EXPECT_FALSE(walkThrough(1));
    EXPECT_EQ(workspace.play->message, R"(This door leads to cave: that level has no object "gone")");

    replaceDocument(workspace, {workspace.document.history.level(), {}}, {});
    ASSERT_EQ(failure({"play"}), "");
    EXPECT_FALSE(walkThrough(1));
    EXPECT_EQ(workspace.play->message, "This door leads to cave: open the project to go there");
}

TEST_F(Doors, ARecordingGoesThroughThemExactlyAndKeptDamageIsTheFirstLevels) {
    const Call blast = {"blast", {{"at", Json::Array{240, 170}}, {"radius", 20}}};
    ASSERT_EQ(failure({"play"}), "");
    ASSERT_EQ(failure(blast), "");
    const Level damaged = workspace.level();
    ASSERT_TRUE(walkThrough(1));
    ASSERT_EQ(failure({"blast", {{"at", Json::Array{10, 170}}, {"radius", 20}}}), "");
    walk(1);
    frames(9);
    const std::string state =
        formatDocument(describePlay(*workspace.play, {})) + formatLevel(workspace.level());
    const int steps = workspace.play->steps();
    const std::string script = playThroughOf(workspace);

    const std::vector<CollisionEvent> events = simulate(workspace, steps, script).value();
    EXPECT_EQ(formatDocument(describePlay(*workspace.play, {})) + formatLevel(workspace.level()), state);
    EXPECT_TRUE(std::ranges::is_sorted(events, {}, &CollisionEvent::step));
    EXPECT_GT(events.back().step, workspace.play->earlierSteps - 1);

    ASSERT_EQ(failure({"play.keep"}), "");
    EXPECT_EQ(formatLevel(level("town")), formatLevel(damaged));
    EXPECT_THAT(workspace.notices.back().text, testing::HasSubstr("behind a door was not kept"));
}

} // namespace

} // namespace scarp::test
