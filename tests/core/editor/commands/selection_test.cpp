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

Bitmap groundOf(const Editor& editor) {
    return bitmapOf(editor.level());
}

TEST(Selection, FloatsSoThatWhatItCoveredComesBack) {
    Editor editor(levelOf(parseBitmap("12.33.;1..33.")));
    editor.tools.tool = Tool::Select;
    drag(editor, {{0, 0}, {3, 2}});
    EXPECT_FALSE(editor.document.history.canUndo());
    drag(editor, {{0.2, 0.2}, {3.2, 0.2}});
    EXPECT_EQ(groundOf(editor), parseBitmap("...12.;...13."));
    drag(editor, {{3.2, 0.2}, {5.2, 0.2}});
    EXPECT_EQ(groundOf(editor), parseBitmap("...331;...331"));
    drag(editor, {{5.2, 0.2}, {1.2, 0.2}});
    EXPECT_EQ(groundOf(editor), parseBitmap(".1233.;.1.33."));

    ASSERT_TRUE(runScript(editor, "{\"do\": \"undo\"}\n{\"do\": \"undo\"}\n{\"do\": \"undo\"}"));
    EXPECT_EQ(groundOf(editor), parseBitmap("12.33.;1..33."));
    EXPECT_FALSE(editor.selection);
}

TEST(Selection, ByPieceCrossesMaterialsAndByLassoFollowsThePointer) {
    Editor editor(levelOf(parseBitmap("12.33;2..33;.4...")));
    editor.tools.tool = Tool::Select;
    editor.tools.selectBy = SelectBy::Connected;
    drag(editor, {{1.5, 0.5}});
    ASSERT_TRUE(run(editor, {"selection.delete"}));
    EXPECT_EQ(groundOf(editor), parseBitmap("...33;...33;.4..."));
    drag(editor, {{0.5, 0.5}});
    EXPECT_FALSE(editor.selection);

    editor.tools.selectBy = SelectBy::Lasso;
    drag(editor, {{3, 0}, {5, 0}, {5, 2}, {4, 2}, {4, 1}, {3, 1}});
    ASSERT_TRUE(run(editor, {"cut"}));
    EXPECT_EQ(groundOf(editor), parseBitmap(".....;...3.;.4..."));
    ASSERT_TRUE(runScript(editor, R"({"do": "paste", "at": [0, 0]})"));
    EXPECT_EQ(groundOf(editor), parseBitmap("33...;.3.3.;.4..."));
}

TEST(Selection, FlipsAndRotatesAboutItsMiddle) {
    Editor editor(levelOf(parseBitmap("...;123;...")));
    ASSERT_TRUE(runScript(editor, R"({"do": "select", "shape": {"rect": [0, 0, 3, 3]}})"));
    for (const auto& [command, rows] :
         {std::pair("selection.rotate", ".1.;.2.;.3."), std::pair("selection.flipY", ".3.;.2.;.1."),
          std::pair("selection.rotate", "...;123;..."), std::pair("selection.flipX", "...;321;...")}) {
        ASSERT_TRUE(run(editor, {command}));
        EXPECT_EQ(groundOf(editor), parseBitmap(rows)) << command;
    }
}

TEST(Selection, KeepsItsArtThroughMovesAndFourTurns) {
    const Level level = paintedLevel(75, 50);
    Editor editor(level);
    ASSERT_TRUE(runScript(editor, R"(
        {"do": "select", "shape": {"polygon": [[3, 5], [70, 9], [31, 44]]}}
        {"do": "selection.move", "by": [-40, 13]}
        {"do": "selection.rotate"}
        {"do": "selection.rotate"}
        {"do": "selection.flipX"}
        {"do": "selection.flipY"}
        {"do": "selection.move", "by": [40, -13]})"));
    EXPECT_TRUE(formatLevel(editor.level()) == formatLevel(level));
}

TEST(Selection, APasteBringsAMissingMaterialIntoAnotherLevel) {
    Editor editor(newLevel({2, 1, 16}).value());
    ASSERT_TRUE(runScript(editor, R"(
        {"do": "material.delete", "material": "grass"}
        {"do": "material.add", "id": "lava"}
        {"do": "fill", "material": "lava", "shape": {"rect": [0, 0, 1, 1]}}
        {"do": "fill", "material": "rock", "shape": {"rect": [1, 0, 1, 1]}}
        {"do": "select", "shape": {"piece": [0, 0]}}
        {"do": "copy"})"));
    ASSERT_TRUE(run(editor, {"file.new", {{"width", 3}, {"height", 1}}}));
    ASSERT_TRUE(runScript(editor, R"({"do": "paste", "at": [1, 0]})"));
    EXPECT_EQ(groundOf(editor), parseBitmap(".72"));
    EXPECT_EQ(editor.tools.tool, Tool::Select);
    EXPECT_EQ(editor.level().materials->at(7).id, "lava");

    ASSERT_TRUE(run(editor, {"layer.set", {{"locked", true}}}));
    EXPECT_FALSE(run(editor, {"paste"}));
    EXPECT_FALSE(run(editor, {"selection.rotate"}));
}

TEST(Stamp, LaysAnImageDownWithItsColoursInOneStep) {
    const Scratch folder;
    Editor editor(newLevel({100, 100, 32}).value());
    ASSERT_TRUE(run(
        editor, {"copyImage", {{"path", folder.write("a.png", encodePng(paintedDisc(20, 30))).string()}}}));
    drag(editor, {{10, 10}, {50, 50}});
    const Image picture = pictureOf(editor.level());
    const Image art = paintedDisc(20, 30);
    forEachIn(art.bounds(), [&](Pixel at) { ASSERT_EQ(picture.at(at + Pixel{40, 35}), art.at(at)); });
    ASSERT_TRUE(run(editor, {"undo"}));
    EXPECT_EQ(groundOf(editor).solidPixels(), 0);
}

} // namespace
} // namespace scarp::test
