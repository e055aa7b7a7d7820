#include "core/colliders/census.h"
#include "core/editor/command.h"
#include "core/editor/overlays/overlays.h"
#include "core/editor/project/project.h"
#include "core/editor/script.h"
#include "core/editor/tools/pointer.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/io/trace_file.h"
#include "tests/support/art.h"
#include "tests/support/collider_faults.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

using testing::HasSubstr;

Level emptyLevel() {
    return newLevel({256, 128, 64}).value();
}

std::string scriptError(std::string_view script) {
    Workspace workspace(emptyLevel());
    const Result<> result = runScript(workspace, script);
    return result ? "accepted" : result.error().message;
}

void dab(Workspace& workspace, Point at, bool secondary = false) {
    pressPointer(workspace, at, secondary);
    releasePointer(workspace);
}

TEST(Commands, IdsAndKeysAreUnique) {
    std::set<std::string> seen;
    for (const Command& command : commands()) {
        EXPECT_TRUE(seen.emplace(command.id).second) << command.id;
        for (const std::string_view key : command.keys) {
            EXPECT_TRUE(seen.insert(std::string(command.takesKeyInPlay ? "in play " : "").append(key)).second)
                << key;
        }
    }
}

TEST(Script, EachLineIsOneUndoStep) {
    Workspace workspace(newLevel({4, 2, 16}).value());
    ASSERT_TRUE(runScript(workspace, R"(
        // Comments and blank lines are passed over.
        {"do": "fill", "layer": "terrain", "material": "rock", "shape": {"rect": [0, 0, 4, 2]}}
        {"do": "erase", "layer": "terrain", "shape": {"polygon": [[0, 0], [2, 0], [2, 1], [0, 1]]}}
        {"do": "erase", "shape": {"circle": [3.5, 1.5, 0.6]}}
        {"do": "erase", "shape": {"circle": [-50, 0, 1]}}
        {"do": "undo"}
        {"do": "undo"}
        {"do": "undo"}
        {"do": "redo"})"));
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("..22;2222"));
}

TEST(Script, AnErrorNamesTheLineAndTheCause) {
    EXPECT_EQ(scriptError("\r\n\r\n{\"do\": \"fil\"}"),
              "line 3: do: \"fil\" is not known; did you mean \"fill\"?");
    EXPECT_EQ(scriptError(R"({"do": "undo"})"), "line 1: undo: there is nothing to undo");
    EXPECT_EQ(scriptError(R"({"do": "erase", "shap": 1})"),
              "line 1: erase: there is no field \"shap\"; did you mean \"shape\"?");
    EXPECT_EQ(scriptError(R"({"do": "erase", "shape": {"circle": [1, 2]}})"),
              "line 1: erase: shape.circle: expected [x, y, radius], found a list of 2");
    EXPECT_THAT(scriptError(R"({"do": "erase", "shape": {"circle": [1, 2, -3]}})"),
                HasSubstr("shape.circle[2]: must be from 0"));
    EXPECT_THAT(scriptError(R"({"do": "erase", "shape": {"rect": [1e300, 0, 1, 1]}})"),
                HasSubstr("shape.rect[0]: must be"));
    EXPECT_THAT(scriptError(R"({"do": "erase", "shape": {"polygon": [[0, 0], [1, 1]]}})"),
                HasSubstr("at least 3 points"));
    EXPECT_THAT(scriptError(R"({"do": "erase", "shape": {}})"), HasSubstr("exactly one of"));
    EXPECT_THAT(scriptError(R"({"do": "erase"})"), HasSubstr("shape: missing"));
    EXPECT_THAT(scriptError(R"({"do": "erase", "layer": "terain"})"), HasSubstr("did you mean \"terrain\"?"));
    EXPECT_THAT(scriptError(R"({"do": "fill", "material": "lava"})"),
                HasSubstr("there is no material \"lava\"; choose from dirt"));
    EXPECT_THAT(scriptError(R"({"do": "layer.add", "id": "terrain"})"), HasSubstr("already taken"));
    EXPECT_THAT(scriptError(R"({"do": "layer.delete"})"), HasSubstr("at least one layer"));
    EXPECT_THAT(scriptError(R"({"do": "file.save", "path": "x"})"), HasSubstr("\"file.save\" is not known"));
    EXPECT_THAT(scriptError("\n{\"do\": fill}"), HasSubstr("line 2, column"));
    EXPECT_THAT(scriptError("[1]"), HasSubstr("expected an object"));
}

TEST(History, EveryStateComesBackByteForByte) {
    Workspace workspace(paintedLevel(64, 64));
    std::vector<std::string> states = {formatLevel(workspace.level())};
    for (const char* line :
         {R"({"do": "erase", "shape": {"circle": [30, 30, 12]}})", R"({"do": "level.set", "chunkSize": 32})",
          R"({"do": "layer.add", "id": "b"})", R"({"do": "layer.delete", "layer": "terrain"})"}) {
        ASSERT_TRUE(runScript(workspace, line));
        states.push_back(formatLevel(workspace.level()));
    }
    for (const int state : {3, 2, 1, 0, 1, 2, 3, 4}) {
        ASSERT_TRUE(run(workspace,
                        {state < static_cast<int>(workspace.document.history.position()) ? "undo" : "redo"}));
        EXPECT_TRUE(formatLevel(workspace.level()) == states[state]) << state;
        EXPECT_EQ(workspace.document.hasUnsavedWork(), state != 0);
    }
}

TEST(History, ForgetsTheOldestStepsPastItsLimit) {
    Level level = emptyLevel();
    History history(level, 20'000);
    for (int i = 0; i < 100; ++i) {
        editTerrain(level, 0, Circle{{2.0 * i, 60}, 20}, Ink::fill(static_cast<MaterialId>(i % 2)));
        history.commit("Build", level);
    }
    EXPECT_LE(history.bytes(), 20'000U);
    EXPECT_TRUE(history.canUndo());
    EXPECT_LT(history.steps().size(), 20U);
    EXPECT_TRUE(history.level() == level);
}

TEST(Brush, AFastStrokeIsOneUnbrokenLineAndOneUndoStep) {
    Workspace workspace(emptyLevel());
    workspace.tools.brushSize = 1;
    pressPointer(workspace, {2, 2}, false);
    movePointer(workspace, {40, 17});
    refreshDraft(workspace);
    const Bitmap shown = bitmapOf(workspace.shownLevel());
    releasePointer(workspace);

    EXPECT_EQ(bitmapOf(workspace.level()), shown);
    for (Pixel at = {2, 2}; at != Pixel{40, 17};) {
        ASSERT_TRUE(shown.solid(at)) << at.x;
        at = at + (shown.solid(at + Pixel{1, 0})   ? Pixel{1, 0}
                   : shown.solid(at + Pixel{0, 1}) ? Pixel{0, 1}
                                                   : Pixel{1, 1});
    }
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(bitmapOf(workspace.level()).solidPixels(), 0);
    EXPECT_FALSE(workspace.document.history.canUndo());
}

TEST(Brush, TheRightButtonAndTheEraserDigAndDiggingAirIsNoStep) {
    Workspace workspace(emptyLevel());
    dab(workspace, {50, 50}, true);
    EXPECT_FALSE(workspace.document.history.canUndo());
    dab(workspace, {50, 50});
    dab(workspace, {150, 50});
    dab(workspace, {50, 50}, true);
    ASSERT_TRUE(run(workspace, {"tool.eraser"}));
    EXPECT_GT(bitmapOf(workspace.level()).solidPixels(), 0);
    dab(workspace, {150, 50});
    EXPECT_EQ(bitmapOf(workspace.level()).solidPixels(), 0);
}

TEST(Brush, EscapeCancelsAStrokeAndAHiddenLayerIsLeftAlone) {
    Workspace workspace(emptyLevel());
    pressPointer(workspace, {50, 50}, false);
    ASSERT_TRUE(run(workspace, {"tool.cancel"}));
    movePointer(workspace, {80, 50});
    releasePointer(workspace);
    ASSERT_TRUE(run(workspace, {"layer.set", {{"visible", false}}}));
    dab(workspace, {50, 50});
    EXPECT_EQ(bitmapOf(workspace.shownLevel()).solidPixels(), 0);
    EXPECT_THAT(workspace.notices.at(0).text, HasSubstr("hidden"));
}

TEST(Workspace, ANewLevelCanBeGenerated) {
    Workspace workspace(emptyLevel());
    EXPECT_FALSE(run(workspace, {"file.new", {{"width", 300}, {"height", 200}, {"generator", "volcano"}}}));
    ASSERT_TRUE(
        run(workspace, {"file.new", {{"width", 300}, {"height", 200}, {"generator", "hills"}, {"seed", 5}}}));
    EXPECT_EQ(bitmapOf(workspace.level()), bitmapOf(generateLevel(Generator::Hills, {300, 200}, 5).value()));
}

TEST(Workspace, ADraggedValueIsOneUndoStep) {
    Workspace workspace(emptyLevel());
    for (const double tolerance : {1.5, 2.0, 99.0}) {
        adjust(workspace, {"level.set", {{"tolerance", tolerance}}});
    }
    EXPECT_EQ(workspace.shownLevel().settings.tolerance, 2);
    EXPECT_EQ(workspace.level().settings.tolerance, 1);
    commitAdjustment(workspace);
    EXPECT_EQ(workspace.level().settings.tolerance, 2);
    EXPECT_EQ(workspace.document.history.position(), 1U);
}

TEST(Workspace, AFailedSaveOrOpenKeepsTheWork) {
    const Scratch folder;
    Workspace workspace(emptyLevel());
    dab(workspace, {50, 50});
    const Level work = workspace.level();
    EXPECT_FALSE(run(workspace, {"file.save", {{"path", (folder / "gone/a.scarp").string()}}}));
    EXPECT_FALSE(run(workspace, {"file.open", {{"path", folder.write("bad.scarp", "{").string()}}}));
    EXPECT_TRUE(workspace.level() == work);
    EXPECT_TRUE(workspace.document.hasUnsavedWork());

    ASSERT_TRUE(run(workspace, {"file.save", {{"path", (folder / "a.scarp").string()}}}));
    EXPECT_FALSE(workspace.document.hasUnsavedWork());
    EXPECT_FALSE(run(workspace, {"file.export", {{"path", (folder / "a.scarp").string()}}}));
    EXPECT_FALSE(workspace.document.file.needsSaveDialog());
    last_write_time(folder / "a.scarp", last_write_time(folder / "a.scarp") + std::chrono::seconds(1));
    EXPECT_TRUE(workspace.document.file.needsSaveDialog());
    EXPECT_TRUE(folder.read("a.scarp") == formatLevel(work));
}

TEST(Workspace, AnImportedLevelIsSavedWholeAndNeverOverItsImage) {
    const Scratch folder;
    Workspace workspace(emptyLevel());
    const Path image = folder.write("map.png", encodePng(paintedDisc(40, 40)));
    ASSERT_TRUE(run(workspace, {"file.open", {{"path", image.string()}}}));
    EXPECT_FALSE(run(workspace, {"file.save"}));

    const Scratch elsewhere;
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (elsewhere / "map.scarp").string()}}}));
    remove(image);
    rename(elsewhere / "map.scarp", folder / "moved.scarp");
    EXPECT_TRUE(pictureOf(openLevel(folder / "moved.scarp").value().level) == paintedDisc(40, 40));
}

TEST(Workspace, ADroppedBallRestsAndComesOutOnTopOfNewGround) {
    Workspace workspace(emptyLevel());
    const auto settleBall = [&] {
        for (int frame = 0; frame < 400; ++frame) {
            advance(workspace, 1.0 / 60);
        }
        EXPECT_FALSE(workspace.sandbox.isMoving());
        const Ball ball = workspace.sandbox.balls().at(0);
        return ball.center.y + ball.radius;
    };
    workspace.view().camera.viewport = {0, 0, 512, 256};
    ASSERT_TRUE(
        runScript(workspace, R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 100, 256, 28]}})"));
    advance(workspace, 0);
    movePointer(workspace, {100, 20});
    ASSERT_TRUE(run(workspace, {"ball.drop"}));
    EXPECT_NEAR(settleBall(), 100, 0.5);
    ASSERT_TRUE(
        runScript(workspace, R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 60, 256, 40]}})"));
    EXPECT_NEAR(settleBall(), 60, 0.5);
}

TEST(Profiler, StressCarvesACopyInEveryFrameAndTheTraceHasEveryFrame) {
    const Level level = paintedLevel(600, 600, 64);
    Workspace workspace(level);
    workspace.view().camera.viewport = {0, 0, 800, 600};
    advance(workspace, 0);
    ASSERT_TRUE(run(workspace, {"profiler.stress"}));
    for (int frame = 0; frame < 20; ++frame) {
        advance(workspace, 1.0 / 60);
        workspace.profiler.finishFrame();
        EXPECT_GT(workspace.profiler.frames.back().work.fixturesMade, 0);
    }
    ASSERT_TRUE(run(workspace, {"profiler.pause"}));
    workspace.profiler.finishFrame();
    ASSERT_TRUE(run(workspace, {"profiler.stress"}));
    EXPECT_TRUE(workspace.shownLevel() == level);

    const Json trace = parseJson(formatTrace(workspace.profiler.frames)).value();
    std::multiset<std::string> names;
    for (const Json& event : *trace.find("traceEvents")->as<Json::Array>()) {
        names.insert(*event.find("name")->as<std::string>() + " " + *event.find("ph")->as<std::string>());
    }
    for (const char* name : {"Frame X", "Edit X", "Fixture changes X", "Fixtures made C"}) {
        EXPECT_GE(names.count(name), 20U) << name;
    }
    EXPECT_EQ(names.count("Frame X"), 20U);
}

TEST(Overlays, AndTheLiveCountsEqualNewOnesAfterRandomEdits) {
    const Camera camera = {{0, 0, 600, 600}, {}, 4};
    const auto drawOf = [&](Overlays& overlays, const Sandbox& sandbox) {
        DrawList drawList;
        overlays.sync(sandbox.terrain(), {}, 1e9); // the flashes fade
        overlays.draw(sandbox.terrain(), {true, true, true}, camera, drawList);
        return drawList;
    };
    for (int seed = 0; seed < 10; ++seed) {
        Dice dice(seed);
        Level level = dice.level();
        level.settings.colliders = colliderKinds[seed % 4];
        Sandbox sandbox;
        Overlays overlays;
        ColliderCensus census;
        for (int step = 0; step < 6; ++step) {
            dice.edit(level);
            overlays.sync(sandbox.terrain(), sandbox.sync(level), 0);
            census.sync(level);
            Sandbox newSandbox;
            Overlays newOverlays;
            newOverlays.sync(newSandbox.terrain(), newSandbox.sync(level), 0);
            ASSERT_TRUE(drawOf(overlays, sandbox) == drawOf(newOverlays, newSandbox)) << "seed " << seed;
        }
        for (const ColliderKind kind : colliderKinds) {
            EXPECT_EQ(census.count(kind), collidersOf(level, kind).count());
        }
    }
}

TEST(Workspace, OpensAllLevelsOfAMapOrSaysWhyNot) {
    const Scratch folder;
    for (const char* name : {"project.ldtk", "texture.png"}) {
        folder.write(name, readFile(sourceFolder() / "tests/data" / name).value());
    }
    const Call open = {"file.open", {{"path", (folder / "project.ldtk").string()}}};
    Workspace workspace(newLevel({8, 8}).value());
    ASSERT_TRUE(run(workspace, open));
    EXPECT_EQ(workspace.project, nullptr);
    EXPECT_THAT(workspace.notices,
                testing::Contains(
                    testing::Field(&Notice::text, testing::HasSubstr("Deep.ldtkl: there is no such file"))));

    create_directory(folder / "project");
    folder.write("project/Deep.ldtkl", R"({"pxWid": 24, "pxHei": 8, "layerInstances": []})");
    ASSERT_TRUE(run(workspace, open));
    ASSERT_NE(workspace.project, nullptr);
    EXPECT_EQ(workspace.project->levels.size(), 3U);
}

TEST(Workspace, OpensOnTheLayerThatHasTheGroundIfTerrainIsEmpty) {
    const Scratch folder;
    Workspace workspace(newLevel({64, 64}).value());
    const auto layerAfter = [&](std::string_view script) {
        const std::string path = (folder / "a.scarp").string();
        EXPECT_TRUE(runScript(workspace, script) && run(workspace, {"file.save", {{"path", path}}}) &&
                    run(workspace, {"file.open", {{"path", path}}}));
        return workspace.tools.layer;
    };
    EXPECT_EQ(layerAfter(R"({"do": "layer.add", "id": "walls", "to": 0})"), "terrain");
    EXPECT_EQ(
        layerAfter(
            R"({"do": "fill", "layer": "walls", "material": "rock", "shape": {"rect": [0, 0, 64, 32]}})"),
        "walls");
    EXPECT_EQ(
        layerAfter(
            R"({"do": "fill", "layer": "terrain", "material": "rock", "shape": {"rect": [0, 40, 8, 8]}})"),
        "terrain");
}

} // namespace
} // namespace scarp::test
