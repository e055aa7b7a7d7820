#include "core/editor/command.h"
#include "core/editor/script.h"
#include "core/editor/tools/pointer.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

Bitmap groundOf(const Workspace& workspace) {
    return bitmapOf(workspace.level());
}

TEST(Selection, FloatsSoThatWhatItCoveredComesBack) {
    Workspace workspace(levelOf(parseBitmap("12.33.;1..33.")));
    workspace.tools.tool = &toolNamed("tool.select");
    drag(workspace, {{0, 0}, {3, 2}});
    EXPECT_FALSE(workspace.document.history.canUndo());
    drag(workspace, {{0.2, 0.2}, {3.2, 0.2}});
    EXPECT_EQ(groundOf(workspace), parseBitmap("...12.;...13."));
    drag(workspace, {{3.2, 0.2}, {5.2, 0.2}});
    EXPECT_EQ(groundOf(workspace), parseBitmap("...331;...331"));
    drag(workspace, {{5.2, 0.2}, {1.2, 0.2}});
    EXPECT_EQ(groundOf(workspace), parseBitmap(".1233.;.1.33."));

    ASSERT_TRUE(runScript(workspace, "{\"do\": \"undo\"}\n{\"do\": \"undo\"}\n{\"do\": \"undo\"}"));
    EXPECT_EQ(groundOf(workspace), parseBitmap("12.33.;1..33."));
    EXPECT_FALSE(workspace.selection().ground);
}

TEST(Selection, ByPieceCrossesMaterialsAndByLassoFollowsThePointer) {
    Workspace workspace(levelOf(parseBitmap("12.33;2..33;.4...")));
    workspace.tools.tool = &toolNamed("tool.select");
    workspace.tools.selectBy = SelectBy::Connected;
    drag(workspace, {{1.5, 0.5}});
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    EXPECT_EQ(groundOf(workspace), parseBitmap("...33;...33;.4..."));
    drag(workspace, {{0.5, 0.5}});
    EXPECT_FALSE(workspace.selection().ground);

    workspace.tools.selectBy = SelectBy::Lasso;
    drag(workspace, {{3, 0}, {5, 0}, {5, 2}, {4, 2}, {4, 1}, {3, 1}});
    ASSERT_TRUE(run(workspace, {"cut"}));
    EXPECT_EQ(groundOf(workspace), parseBitmap(".....;...3.;.4..."));
    ASSERT_TRUE(runScript(workspace, R"({"do": "paste", "at": [0, 0]})"));
    EXPECT_EQ(groundOf(workspace), parseBitmap("33...;.3.3.;.4..."));
}

TEST(Selection, FlipsAndRotatesAboutItsMiddle) {
    Workspace workspace(levelOf(parseBitmap("...;123;...")));
    ASSERT_TRUE(runScript(workspace, R"({"do": "select", "shape": {"rect": [0, 0, 3, 3]}})"));
    for (const auto& [command, rows] :
         {std::pair("selection.rotate", ".1.;.2.;.3."), std::pair("selection.flipY", ".3.;.2.;.1."),
          std::pair("selection.rotate", "...;123;..."), std::pair("selection.flipX", "...;321;...")}) {
        ASSERT_TRUE(run(workspace, {command}));
        EXPECT_EQ(groundOf(workspace), parseBitmap(rows)) << command;
    }
}

TEST(Selection, KeepsItsArtThroughMovesAndFourTurns) {
    const Level level = paintedLevel(75, 50);
    Workspace workspace(level);
    ASSERT_TRUE(runScript(workspace, R"(
        {"do": "select", "shape": {"polygon": [[3, 5], [70, 9], [31, 44]]}}
        {"do": "selection.move", "by": [-40, 13]}
        {"do": "selection.rotate"}
        {"do": "selection.rotate"}
        {"do": "selection.flipX"}
        {"do": "selection.flipY"}
        {"do": "selection.move", "by": [40, -13]})"));
    EXPECT_TRUE(formatLevel(workspace.level()) == formatLevel(level));
}

TEST(Selection, APasteBringsAMissingMaterialIntoAnotherLevel) {
    Workspace workspace(newLevel({2, 1, 16}).value());
    ASSERT_TRUE(runScript(workspace, R"(
        {"do": "material.delete", "material": "grass"}
        {"do": "material.add", "id": "lava"}
        {"do": "fill", "material": "lava", "shape": {"rect": [0, 0, 1, 1]}}
        {"do": "fill", "material": "rock", "shape": {"rect": [1, 0, 1, 1]}}
        {"do": "select", "shape": {"piece": [0, 0]}}
        {"do": "copy"})"));
    ASSERT_TRUE(run(workspace, {"file.new", {{"width", 3}, {"height", 1}}}));
    ASSERT_TRUE(runScript(workspace, R"({"do": "paste", "at": [1, 0]})"));
    EXPECT_EQ(groundOf(workspace), parseBitmap(".72"));
    EXPECT_EQ(workspace.tools.tool, &toolNamed("tool.select"));
    EXPECT_EQ(workspace.level().materials->at(7).id, "lava");

    ASSERT_TRUE(run(workspace, {"layer.set", {{"locked", true}}}));
    EXPECT_FALSE(run(workspace, {"paste"}));
    EXPECT_FALSE(run(workspace, {"selection.rotate"}));
}

TEST(Stamp, LaysAnImageDownWithItsColoursInOneStep) {
    const Scratch folder;
    Workspace workspace(newLevel({100, 100, 32}).value());
    ASSERT_TRUE(run(workspace, {"copyImage",
                                {{"path", folder.write("a.png", encodePng(paintedDisc(20, 30))).string()}}}));
    drag(workspace, {{10, 10}, {50, 50}});
    const Image picture = pictureOf(workspace.level());
    const Image art = paintedDisc(20, 30);
    forEachIn(art.bounds(), [&](Pixel at) { ASSERT_EQ(picture.at(at + Pixel{40, 35}), art.at(at)); });
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(groundOf(workspace).solidPixels(), 0);
}

/// With red ground of the material `id` on the clipboard.
void copyRedGround(Workspace& workspace, std::string_view id) {
    ASSERT_TRUE(runScript(workspace, fmt::format(R"(
        {{"do": "material.add", "id": "{0}", "color": "#ff0000"}}
        {{"do": "fill", "material": "{0}", "shape": {{"rect": [0, 0, 4, 4]}}}}
        {{"do": "select", "shape": {{"rect": [0, 0, 4, 4]}}}}
        {{"do": "cut"}})",
                                                 id)));
}

const Material& pastedMaterial(Workspace& workspace) {
    EXPECT_TRUE(runScript(workspace, R"({"do": "paste", "at": [8, 8]})"));
    return (
        *workspace.level()
             .materials)[bitmapOf(workspace.level().layers[0].chunks, workspace.level().layout).at({9, 9})];
}

TEST(Paste, BringsItsOwnMaterialOnceWhereTheMadeUpIdMeansAnother) {
    Workspace workspace(newLevel({16, 16}).value());
    copyRedGround(workspace, "material2");
    ASSERT_TRUE(run(workspace, {"file.new", {{"width", 16}, {"height", 16}}}));
    ASSERT_TRUE(runScript(workspace, R"({"do": "material.add", "id": "material2", "color": "#0000ff"})"));
    EXPECT_EQ(pastedMaterial(workspace).color, rgb(0xff0000));
    EXPECT_EQ(pastedMaterial(workspace).id, "material3");
    EXPECT_EQ(workspace.level().materials->size(), 9U);
    EXPECT_EQ((*workspace.level().materials)[7].color, rgb(0x0000ff));
}

TEST(Paste, FollowsAChangedMaterialButNotOneThatOnlyTookItsId) {
    Workspace workspace(newLevel({16, 16}).value());
    copyRedGround(workspace, "material2");
    ASSERT_TRUE(
        runScript(workspace, R"({"do": "material.set", "material": "material2", "color": "#00ff00"})"));
    EXPECT_EQ(pastedMaterial(workspace).color, rgb(0x00ff00));
    ASSERT_TRUE(runScript(workspace, R"({"do": "material.delete", "material": "material2"}
                                        {"do": "material.add", "id": "material2", "color": "#0000ff"})"));
    EXPECT_EQ(pastedMaterial(workspace).color, rgb(0xff0000));
}

TEST(Paste, TakesTheLevelsMaterialOfAnIdThatPeopleChose) {
    Workspace workspace(newLevel({16, 16}).value());
    copyRedGround(workspace, "lava");
    ASSERT_TRUE(run(workspace, {"file.new", {{"width", 16}, {"height", 16}}}));
    ASSERT_TRUE(runScript(workspace, R"({"do": "material.add", "id": "lava", "color": "#ff8000"})"));
    EXPECT_EQ(pastedMaterial(workspace).color, rgb(0xff8000));
}

TEST(Paste, AReferenceDoesNotBindToAStrangerWithTheSameMadeUpId) {
    const std::string addShape = R"({"do": "object.add", "shape": {"circle": [4, 4, 2]}})";
    Workspace workspace(newLevel({16, 16}).value());
    ASSERT_TRUE(runScript(workspace, addShape + R"(
        {"do": "object.add", "id": "lever", "shape": {"circle": [9, 9, 2]}, "properties": {"opens": {"type": "object", "value": "shape1"}}})"));
    workspace.selection().objects = {"lever"};
    const auto pastedTarget = [&] {
        EXPECT_TRUE(run(workspace, {"paste"}));
        const SharedList<Object>& objects = workspace.level().objects;
        return *propertyOf<std::string>(objects[objects.size() - 1].properties, "opens");
    };
    ASSERT_TRUE(run(workspace, {"copy"}));
    EXPECT_EQ(pastedTarget(), "shape1");
    ASSERT_TRUE(run(workspace, {"file.new", {{"width", 16}, {"height", 16}}}));
    ASSERT_TRUE(runScript(workspace, addShape));
    EXPECT_EQ(pastedTarget(), "");
}

} // namespace
} // namespace scarp::test
