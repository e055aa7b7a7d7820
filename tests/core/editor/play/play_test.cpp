#include "core/editor/key_bindings.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/simulation.h"
#include "core/editor/play/toy_controls.h"
#include "core/editor/tools/pointer.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

Level island() {
    return openLevel(sourceFolder() / "tests/data/levels/island.scarp").value().level;
}

struct PlayingEditor : Workspace {
    explicit PlayingEditor(const Level& start = island()) : Workspace(start) {
        view().camera.viewport = {0, 0, 640, 480};
        advance(*this, 0);
        EXPECT_TRUE(run(*this, {"play"}));
    }

    void frames(int count, double seconds = 1.0 / 60) {
        for (int i = 0; i < count; ++i) {
            advance(*this, seconds);
        }
    }

    [[nodiscard]] std::string state() const {
        return formatDocument(describePlay(*play, {})) + formatLevel(level());
    }
};

TEST(Play, StoppingRestoresTheLevelAndKeepingMakesOneStep) {
    PlayingEditor workspace;
    const Level start = workspace.document.history.level();
    const auto wreck = [&] {
        drag(workspace, {{400, 300}});
        ASSERT_TRUE(run(workspace, {"tool.eraser"}));
        drag(workspace, {{600, 300}, {640, 320}});
        workspace.frames(30);
    };
    wreck();
    EXPECT_FALSE(workspace.document.hasUnsavedWork());
    EXPECT_EQ(commandForKey(workspace, "1")->id, "toy.blast");
    ASSERT_TRUE(run(workspace, {"play"}));
    EXPECT_TRUE(workspace.level() == start);
    EXPECT_TRUE(workspace.view().fitted);
    EXPECT_EQ(commandForKey(workspace, "1")->id, "view.colliders");

    ASSERT_TRUE(run(workspace, {"play"}));
    wreck();
    ASSERT_TRUE(run(workspace, {"play.keep"}));
    EXPECT_LT(Ground(workspace.level()).solidPixels(), Ground(start).solidPixels() - 3000);
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_TRUE(workspace.level() == start);
}

TEST(Play, KeysForTheSelectedObjectsStayOutOfTheRecording) {
    PlayingEditor workspace;
    workspace.selection().objects = {workspace.level().objects[0].id};
    EXPECT_FALSE(run(workspace, {"selection.delete"}));
    EXPECT_TRUE(workspace.play->recorded.empty());
}

TEST(Play, ANewFlatlandIsPlayedFromInsideAndTheChoiceComesBack) {
    Workspace workspace(
        after(newFlatland({800, 500}).value(),
              R"({"do": "object.add", "id": "s", "kind": "spawn", "shape": {"circle": [50, 50, 8]}})")
            .value());
    workspace.view().camera.viewport = {0, 0, 320, 200};
    workspace.selection().objects = {"s"};
    ASSERT_TRUE(run(workspace, {"play"}));
    ASSERT_TRUE(workspace.view().heading);
    for (int frame = 0; frame < 3; ++frame) {
        advance(workspace, 0.1);
    }
    EXPECT_EQ(intersection(workspace.view().camera.visible(), workspace.level().layout.bounds()),
              workspace.level().layout.bounds());
    digAhead(workspace);
    EXPECT_THAT(workspace.play->message, testing::HasSubstr("within reach"));
    ASSERT_TRUE(run(workspace, {"play"}));
    EXPECT_EQ(workspace.selection().objects, std::set<std::string>{"s"});
}

TEST(Play, TakesSixtyStepsASecondAtAnyFrameRate) {
    for (const int rate : {24, 60, 144}) {
        PlayingEditor workspace;
        workspace.frames(rate, 1.0 / rate);
        EXPECT_NEAR(workspace.play->playground.steps() + workspace.play->due, 60, 1e-6);
    }
    PlayingEditor workspace;
    ASSERT_TRUE(run(workspace, {"play.slow"}));
    workspace.frames(51);
    EXPECT_EQ(workspace.play->playground.steps(), 10);
    ASSERT_TRUE(run(workspace, {"play.step"}));
    workspace.frames(50);
    EXPECT_EQ(workspace.play->playground.steps(), 11);
    ASSERT_TRUE(run(workspace, {"play.restart"}));
    EXPECT_EQ(workspace.play->playground.steps(), 0);
}

TEST(Play, BodiesAreDrawnBetweenStepsAndTheCameraFollows) {
    PlayingEditor workspace;
    workspace.frames(60);
    const double left = workspace.view().camera.corner.x;
    ASSERT_TRUE(run(workspace, {"play.steer", {{"move", Json::Array{1, 0}}}}));
    workspace.frames(20);
    for (int frame = 0; frame < 40; ++frame) {
        const double before = workspace.play->playground.player()->pose(workspace.play->blend()).at.x;
        workspace.frames(1, 1.0 / 144);
        ASSERT_NEAR(workspace.play->playground.player()->pose(workspace.play->blend()).at.x - before,
                    154.0 / 144, 0.01);
    }
    EXPECT_GT(workspace.view().camera.corner.x, left + 30);
}

TEST(Play, ALevelWithNoSpawnPointGetsACharacterOnItsGround) {
    Level level = island();
    level.objects = {};
    PlayingEditor workspace(level);
    workspace.frames(60);
    EXPECT_TRUE(workspace.play->playground.character()->isGrounded());
}

TEST(Play, ARecordingReplaysExactlyWithAndWithoutFrames) {
    Dice dice(5);
    PlayingEditor live;
    constexpr std::array others = {"tool.brush", "tool.eraser", "tool.rectangle",
                                   "tool.paint", "undo",        "play.slow"};
    for (int round = 0; round < 60; ++round) {
        const int choice = dice.integer(0, 14);
        (void)run(live, {std::string(choice < 9 ? toyTable[choice == 7 ? 0 : choice].command
                                                : others[choice - 9])});
        pressPointer(live, dice.point({200, 100, 800, 500}), dice.chance(0.2));
        ASSERT_TRUE(run(live, {"play.steer",
                               {{"move", Json::Array{dice.integer(-1, 1), 0}}, {"jump", dice.chance(0.4)}}}));
        for (int move = 0; move < 3; ++move) {
            movePointer(live, *live.tools.pointer + Point{dice.real(-30, 30), dice.real(-30, 30)});
            live.frames(dice.integer(0, 3), dice.real(0, 0.05));
        }
        releasePointer(live);
        if (round == 30) {
            adjust(live, {"level.set", {{"colliders", "convex"}}});
        }
    }
    const std::string script = live.play->playThrough();
    const int steps = live.play->playground.steps();
    ASSERT_GT(steps, 100);

    const Level reloaded = parseLevel(formatLevel(island())).value();
    PlayingEditor headless(reloaded);
    ASSERT_TRUE(simulate(headless, steps, script));
    EXPECT_TRUE(headless.state() == live.state());

    const Scratch folder;
    PlayingEditor window;
    ASSERT_TRUE(run(window, {"play.replay", {{"path", folder.write("a.jsonl", script).string()}}}));
    window.frames(steps + 50, 0.021);
    EXPECT_TRUE(window.play->paused);
    EXPECT_TRUE(window.state() == live.state());
}

TEST(Play, RefusesWhatWouldPullTheWorldFromUnderItsBodies) {
    PlayingEditor workspace;
    EXPECT_THAT(run(workspace, {"level.set", {{"pixelsPerMeter", 64}}}).error().message,
                HasSubstr("in play"));
    EXPECT_THAT(run(workspace, {"level.resize", {{"width", 9}, {"height", 9}}}).error().message,
                HasSubstr("in play"));
    EXPECT_THAT(refusal(island(), R"({"do": "play.release"})"), HasSubstr("scarp simulate"));
    EXPECT_THAT(refusal(island(), R"({"step": 3, "do": "undo"})"), HasSubstr("scarp simulate"));
}

TEST(Play, SavingInPlayWritesTheLevelAndNotTheCopy) {
    const Scratch folder;
    PlayingEditor workspace;
    drag(workspace, {{400, 300}});
    ASSERT_TRUE(run(workspace, {"file.save", {{"path", (folder / "a.scarp").string()}}}));
    EXPECT_TRUE(folder.read("a.scarp") == formatLevel(island()));
}

TEST(Play, UndoLeavesWhatWasBrokenOffOlderDebris) {
    PlayingEditor workspace(after(newLevel({512, 256}).value(),
                                  R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 230, 512, 26]}}
{"do": "fill", "material": "dirt", "shape": {"rect": [100, 100, 10, 140]}})")
                                .value());
    const auto pieces = [&] {
        return std::ranges::count_if(workspace.play->playground.world().bodies(),
                                     [](const auto& entry) { return entry.second.debris.has_value(); });
    };
    for (const int radius : {12, 25}) {
        ASSERT_TRUE(run(workspace, {"blast", {{"at", Json::Array{105, 200}}, {"radius", radius}}}));
        workspace.frames(1);
    }
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(pieces(), 1);
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(pieces(), 0);
}

TEST(Play, AStrokeOrADraggedValueIsOneUndoStep) {
    PlayingEditor editor;
    ASSERT_TRUE(run(editor, {"tool.brush"}));
    const auto stroke = [&](double y) {
        pressPointer(editor, {100, y}, false);
        for (int x = 110; x < 160; x += 10) {
            movePointer(editor, {1.0 * x, y});
            advance(editor, 0);
        }
        releasePointer(editor);
    };
    const std::size_t start = editor.history().position();
    stroke(40);
    stroke(90);
    EXPECT_EQ(editor.history().position(), start + 2);
    const Level drawn = editor.level();
    for (const char* sky : {"#100000", "#200000", "#300000"}) {
        adjust(editor, {"level.set", {{"sky", sky}}});
    }
    adjust(editor, {"level.set", {{"water", "#000030"}}});
    EXPECT_EQ(editor.history().position(), start + 4);
    ASSERT_TRUE(run(editor, {"undo"}) && run(editor, {"undo"}));
    EXPECT_TRUE(editor.level() == drawn);
}

} // namespace
} // namespace scarp::test
