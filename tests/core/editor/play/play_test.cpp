#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/simulation.h"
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
    return openLevel(sourceFolder() / "levels/island.scarp").value().level;
}

struct PlayingEditor : Editor {
    explicit PlayingEditor(const Level& start = island()) : Editor(start) {
        camera.viewport = {0, 0, 800, 600};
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
    PlayingEditor editor;
    const Level start = editor.document.history.level();
    const auto wreck = [&] {
        drag(editor, {{400, 300}});
        ASSERT_TRUE(run(editor, {"tool.eraser"}));
        drag(editor, {{600, 300}, {640, 320}});
        editor.frames(30);
    };
    wreck();
    EXPECT_FALSE(editor.document.hasUnsavedWork());
    EXPECT_EQ(commandForKey(editor, "1")->id, "toy.blast");
    ASSERT_TRUE(run(editor, {"play"}));
    EXPECT_TRUE(editor.level() == start);
    EXPECT_TRUE(editor.fitted);
    EXPECT_EQ(commandForKey(editor, "1")->id, "view.colliders");

    ASSERT_TRUE(run(editor, {"play"}));
    wreck();
    ASSERT_TRUE(run(editor, {"play.keep"}));
    EXPECT_LT(Ground(editor.level()).solidPixels(), Ground(start).solidPixels() - 3000);
    ASSERT_TRUE(run(editor, {"undo"}));
    EXPECT_TRUE(editor.level() == start);
}

TEST(Play, KeysForTheSelectedObjectsStayOutOfTheRecording) {
    PlayingEditor editor;
    editor.tools.objects = {editor.level().objects[0].id};
    EXPECT_FALSE(run(editor, {"selection.delete"}));
    EXPECT_TRUE(editor.play->recorded.empty());
}

TEST(Play, ANewFlatlandIsPlayedFromInsideAndTheChoiceComesBack) {
    Editor editor(
        after(newFlatland({800, 500}).value(),
              R"({"do": "object.add", "id": "s", "kind": "spawn", "shape": {"circle": [50, 50, 8]}})")
            .value());
    editor.camera.viewport = {0, 0, 320, 200};
    editor.tools.objects = {"s"};
    ASSERT_TRUE(run(editor, {"play"}));
    ASSERT_TRUE(editor.play->heading);
    for (int frame = 0; frame < 3; ++frame) {
        advance(editor, 0.1);
    }
    EXPECT_EQ(intersection(editor.camera.visible(), editor.level().layout.bounds()),
              editor.level().layout.bounds());
    digAhead(editor);
    EXPECT_THAT(editor.play->message, testing::HasSubstr("within reach"));
    ASSERT_TRUE(run(editor, {"play"}));
    EXPECT_EQ(editor.tools.objects, std::set<std::string>{"s"});
}

TEST(Play, TakesSixtyStepsASecondAtAnyFrameRate) {
    for (const int rate : {24, 60, 144}) {
        PlayingEditor editor;
        editor.frames(rate, 1.0 / rate);
        EXPECT_NEAR(editor.play->playground.steps() + editor.play->due, 60, 1e-6);
    }
    PlayingEditor editor;
    ASSERT_TRUE(run(editor, {"play.slow"}));
    editor.frames(51);
    EXPECT_EQ(editor.play->playground.steps(), 10);
    ASSERT_TRUE(run(editor, {"play.step"}));
    editor.frames(50);
    EXPECT_EQ(editor.play->playground.steps(), 11);
    ASSERT_TRUE(run(editor, {"play.restart"}));
    EXPECT_EQ(editor.play->playground.steps(), 0);
}

TEST(Play, BodiesAreDrawnBetweenStepsAndTheCameraFollows) {
    PlayingEditor editor;
    editor.frames(60);
    const double left = editor.camera.corner.x;
    ASSERT_TRUE(run(editor, {"play.steer", {{"move", Json::Array{1, 0}}}}));
    editor.frames(20);
    for (int frame = 0; frame < 40; ++frame) {
        const double before = editor.play->playground.player()->pose(editor.play->blend()).at.x;
        editor.frames(1, 1.0 / 144);
        ASSERT_NEAR(editor.play->playground.player()->pose(editor.play->blend()).at.x - before, 154.0 / 144,
                    0.01);
    }
    EXPECT_GT(editor.camera.corner.x, left + 30);
}

TEST(Play, ALevelWithNoSpawnPointGetsACharacterOnItsGround) {
    Level level = island();
    level.objects = {};
    PlayingEditor editor(level);
    editor.frames(60);
    EXPECT_TRUE(editor.play->playground.character()->isGrounded());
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
    const std::string script = formatPlayThrough(*live.play);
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
    PlayingEditor editor;
    EXPECT_THAT(run(editor, {"level.set", {{"pixelsPerMeter", 64}}}).error().message, HasSubstr("in play"));
    EXPECT_THAT(run(editor, {"level.resize", {{"width", 9}, {"height", 9}}}).error().message,
                HasSubstr("in play"));
    EXPECT_THAT(refusal(island(), R"({"do": "play.release"})"), HasSubstr("scarp simulate"));
    EXPECT_THAT(refusal(island(), R"({"step": 3, "do": "undo"})"), HasSubstr("scarp simulate"));
}

TEST(Play, SavingInPlayWritesTheLevelAndNotTheCopy) {
    const Scratch folder;
    PlayingEditor editor;
    drag(editor, {{400, 300}});
    ASSERT_TRUE(run(editor, {"file.save", {{"path", (folder / "a.scarp").string()}}}));
    EXPECT_TRUE(folder.read("a.scarp") == formatLevel(island()));
}

TEST(Play, UndoLeavesWhatWasBrokenOffOlderDebris) {
    PlayingEditor editor(after(newLevel({512, 256}).value(),
                               R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 230, 512, 26]}}
{"do": "fill", "material": "dirt", "shape": {"rect": [100, 100, 10, 140]}})")
                             .value());
    const auto pieces = [&] {
        return std::ranges::count_if(editor.play->playground.world().bodies(),
                                     [](const auto& entry) { return entry.second.debris.has_value(); });
    };
    for (const int radius : {12, 25}) {
        ASSERT_TRUE(run(editor, {"blast", {{"at", Json::Array{105, 200}}, {"radius", radius}}}));
        editor.frames(1);
    }
    ASSERT_TRUE(run(editor, {"undo"}));
    EXPECT_EQ(pieces(), 1);
    ASSERT_TRUE(run(editor, {"undo"}));
    EXPECT_EQ(pieces(), 0);
}

} // namespace
} // namespace scarp::test
