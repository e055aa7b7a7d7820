#include "core/editor/tools/gesture.h"
#include "core/io/level_file/level_file.h"
#include "core/level/ground.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

/// The level must look like `after`, and one undo must bring back `before`.
void expectOneStep(Editor& editor, std::string_view before, std::string_view after) {
    EXPECT_EQ(bitmapOf(editor.level()), parseBitmap(after));
    ASSERT_TRUE(run(editor, {"undo"}));
    EXPECT_EQ(bitmapOf(editor.level()), parseBitmap(before));
    EXPECT_FALSE(editor.document.history.canUndo());
}

struct Drag {
    const char* tool;
    std::vector<Point> points;
    const char* after;
};

constexpr const char* blank = ".....;.....;.....;.....";

TEST(Tools, EachShapeToolDrawsItsShapeInOneStep) {
    const std::vector<Drag> drags = {
        {"tool.brush", {{0.5, 0.5}, {2.5, 0.5}, {2.5, 2.5}}, "###..;..#..;..#..;....."},
        {"tool.line", {{0.5, 0.5}, {4.5, 0.5}, {3.5, 3.5}}, "#....;.#...;..#..;...#."},
        {"tool.rectangle", {{4, 3}, {0, 0}, {1, 1}}, ".....;.###.;.###.;....."},
        {"tool.ellipse", {{0, 0}, {4, 4}}, ".##..;####.;####.;.##.."},
        {"tool.lasso", {{0, 0}, {2, 0}, {2, 2}, {5, 2}, {5, 3}, {0, 3}}, "##...;##...;#####;....."},
    };
    for (const Drag& each : drags) {
        SCOPED_TRACE(each.tool);
        Editor editor(levelOf(parseBitmap(blank)));
        editor.tools.brushSize = 1;
        ASSERT_TRUE(run(editor, {each.tool}));
        pressPointer(editor, each.points[0], false);
        for (const Point point : each.points) {
            movePointer(editor, point);
            refreshDraft(editor);
        }
        EXPECT_EQ(bitmapOf(editor.shownLevel()), parseBitmap(each.after));
        EXPECT_EQ(bitmapOf(editor.level()), parseBitmap(blank));
        releasePointer(editor);
        expectOneStep(editor, blank, each.after);
    }
}

TEST(Tools, APolygonEndsAtItsFirstCornerOrWithEnter) {
    for (const bool byKey : {false, true}) {
        Editor editor(levelOf(parseBitmap("#####;#####;#####")));
        editor.camera.zoom = 20;
        ASSERT_TRUE(run(editor, {"tool.polygon"}));
        for (const Point corner : {Point{1, 0}, Point{4, 0}, Point{4, 2}, Point{1, 2}}) {
            drag(editor, {corner}, true);
        }
        drag(editor, {{0, 1}});
        ASSERT_TRUE(run(editor, {"undo"})); // takes back that corner alone
        movePointer(editor, {0, 3});
        byKey ? (void)runOrNotify(editor, {"tool.finish"}) : drag(editor, {{1, 0}});
        expectOneStep(editor, "#####;#####;#####", "#...#;#...#;#####");
    }
}

TEST(Tools, FloodFillStopsAtOtherMaterialsAndAtCorners) {
    constexpr const char* start = "..#..;..#..;##.11;..#1.";
    Editor editor(levelOf(parseBitmap(start)));
    editor.tools.tool = Tool::Fill;
    editor.tools.material = "rock";
    drag(editor, {{1.2, 0.7}});
    expectOneStep(editor, start, "22#..;22#..;##.11;..#1.");
    drag(editor, {{3.5, 3.5}}, true);
    expectOneStep(editor, start, "..#..;..#..;##...;..#..");
}

TEST(Tools, FloodFillEqualsAPixelByPixelOne) {
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        Editor editor(dice.level());
        Bitmap expected = bitmapOf(editor.level());
        const Pixel start = {dice.integer(0, expected.width - 1), dice.integer(0, expected.height - 1)};
        const int wanted = expected.at(start);
        for (std::vector<Pixel> pending = {start}; !pending.empty();) {
            const Pixel at = pending.back();
            pending.pop_back();
            if (editor.level().layout.bounds().contains(at) && expected.at(at) == wanted) {
                expected.set(at, 4);
                pending.insert(pending.end(),
                               {at + Pixel{1, 0}, at - Pixel{1, 0}, at + Pixel{0, 1}, at - Pixel{0, 1}});
            }
        }
        editor.tools.tool = Tool::Fill;
        editor.tools.material = "ice";
        drag(editor, {toPoint(start)});
        ASSERT_EQ(bitmapOf(editor.level()), expected) << "seed " << seed;
    }
}

TEST(Tools, EllipsesAndSquareStrokesEqualAPlainBitmap) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        Level level = newLevel(dice.layout()).value();
        Bitmap bitmap = bitmapOf(level);
        const auto point = [&] { return dice.point(level.layout.bounds()); };
        for (const Shape& shape : {Shape(Ellipse{point(), {dice.real(1, 40), dice.real(1, 40)}}),
                                   Shape(Stroke{{point(), point(), point()}, dice.real(0.5, 9), true})}) {
            editTerrain(level, 0, shape, Ink::fill(0));
            bitmap.edit(shape, Ink::fill(0));
        }
        ASSERT_EQ(bitmapOf(level), bitmap) << "seed " << seed;
    }
}

TEST(Tools, ModesKeepToTheGroundOrBehindIt) {
    Editor editor(levelOf(parseBitmap("##..;##..")));
    editor.tools.tool = Tool::Rectangle;
    editor.tools.material = "rock";
    editor.tools.mode = BuildMode::Over;
    drag(editor, {{1, 0}, {3, 2}});
    expectOneStep(editor, "##..;##..", "#2..;#2..");
    editor.tools.mode = BuildMode::Behind;
    drag(editor, {{1, 0}, {3, 2}});
    expectOneStep(editor, "##..;##..", "##2.;##2.");
}

TEST(Tools, ShiftContinuesAStrokeOrSquaresAShapeAndSnapKeepsToTheGrid) {
    Editor editor(levelOf(parseBitmap(blank)));
    editor.tools.brushSize = 1;
    drag(editor, {{0.5, 3.5}});
    editor.tools.constrained = true;
    drag(editor, {{4.5, 3.5}});
    editor.tools.tool = Tool::Rectangle;
    drag(editor, {{0, 0}, {2, 1}});
    EXPECT_EQ(bitmapOf(editor.level()), parseBitmap("##...;##...;.....;#####"));

    editor.tools.tool = Tool::Brush;
    editor.tools.constrained = false;
    editor.tools.snap = editor.tools.squareBrush = true;
    editor.tools.grid = editor.tools.brushSize = 2;
    drag(editor, {{3.9, 0.1}});
    EXPECT_EQ(bitmapOf(editor.level()), parseBitmap("####.;####.;.....;#####"));
}

TEST(Tools, SmoothRemovesABumpAndFillsADentWithItsMaterial) {
    constexpr const char* start = ".........;..2......;222222.22;222222222;222222222";
    Editor editor(levelOf(parseBitmap(start)));
    editor.tools.tool = Tool::Smooth;
    editor.tools.smoothing = 1;
    drag(editor, {{4, 2}});
    expectOneStep(editor, start, ".........;.........;222222222;222222222;222222222");
}

TEST(Tools, ThePickerTakesMaterialAndColourAndEditsNothing) {
    Editor editor(levelOf(parseBitmap(".3")));
    editor.tools.tool = Tool::Picker;
    drag(editor, {{1.5, 0.5}});
    drag(editor, {{0.5, 0.5}});
    EXPECT_EQ(editor.activeMaterial().id, "brick");
    EXPECT_EQ(editor.tools.tint.color, pictureOf(editor.level()).at({1, 0}));
    EXPECT_FALSE(editor.document.history.canUndo());
}

TEST(Tools, PaintColoursEachPixelOnceAndLeavesTheGroundAlone) {
    const Level start = paintedLevel(64, 64);
    Editor editor(start);
    editor.tools.tool = Tool::Paint;
    editor.tools.brushSize = 20;
    editor.tools.tint = {rgb(0), TintMode::Blend, 0.5, 0.5};
    drag(editor, {{0, 32}, {50, 32}, {10, 32}, {40, 32}});
    const Image painted = pictureOf(editor.level());
    EXPECT_NEAR(painted.at({30, 32}).b, 100, 1);
    EXPECT_THAT(painted.at({30, 39}).b, testing::AllOf(testing::Gt(110), testing::Lt(190)));
    EXPECT_EQ(painted.at({30, 43}).b, 200);
    EXPECT_TRUE(editor.level().layers[0].chunks == start.layers[0].chunks);

    editor.tools.tint = {rgb(0x0000ff), TintMode::Replace, 0.5, 0};
    drag(editor, {{30, 32}});
    EXPECT_EQ(editor.level().layers[0].paint.at({1, 2})->at({14, 0}), rgb(0x0000ff, 128));
    editor.tools.tint.opacity = 1;
    drag(editor, {{30, 32}}, true);
    EXPECT_EQ(editor.level().layers[0].paint.at({1, 2})->at({14, 0}), Color());
    ASSERT_TRUE(run(editor, {"history.go", {{"step", 0}}}));
    EXPECT_TRUE(editor.level() == start);
}

TEST(Tools, AGestureGivesWhatItsCommandGivesInAScript) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Level start = dice.level();
        Editor editor(start);
        ToolState& tools = editor.tools;
        tools.tool = std::array{Tool::Brush, Tool::Eraser, Tool::Smooth, Tool::Paint, Tool::Lasso}[seed % 5];
        tools.brushSize = dice.integer(1, 40);
        tools.squareBrush = dice.chance(0.5);
        tools.mode = static_cast<BuildMode>(dice.integer(0, 2));
        tools.tint = {rgb(0x204080), static_cast<TintMode>(dice.integer(0, 1)), dice.real(0.2, 1),
                      dice.real(0, 1)};
        pressPointer(editor, dice.point(start.layout.bounds()), false);
        for (int move = 0; move < 8; ++move) {
            movePointer(editor, dice.point(start.layout.bounds()));
            if (dice.chance(0.6)) {
                refreshDraft(editor);
            }
        }
        Call call = callOf(tools.gesture.value()).value();
        releasePointer(editor);

        call.arguments.push_back({"do", call.id});
        Editor replay(start);
        ASSERT_TRUE(runScript(replay, formatLine(call.arguments)));
        ASSERT_TRUE(formatLevel(replay.level()) == formatLevel(editor.level())) << "seed " << seed;
    }
}

TEST(Tools, DiggingOnTheWrongLayerSaysWhereTheGroundIs) {
    Editor editor(levelOf(parseBitmap("####;####")));
    ASSERT_TRUE(run(editor, {"layer.add", {{"id", "front"}}}));
    editor.tools.layer = "front";
    drag(editor, {{1, 1}}, true);
    EXPECT_EQ(editor.notices.at(0).text, "That ground is on Terrain, and you are working on front.");
}

TEST(Tools, ALockedLayerSaysSoAndStaysAsItIs) {
    Editor editor(levelOf(parseBitmap("##")));
    ASSERT_TRUE(run(editor, {"layer.set", {{"locked", true}}}));
    drag(editor, {{1, 0}, {2, 0}}, true);
    EXPECT_EQ(bitmapOf(editor.level()), parseBitmap("##"));
    EXPECT_THAT(editor.notices.at(0).text, HasSubstr("Terrain is locked"));
}

TEST(Tools, UnderThePaintChangesTheMaterialAndNotThePicture) {
    Editor editor(after(newLevel({64, 64}).value(),
                        R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 32, 64, 32]}}
        {"do": "paint", "color": "#ff0000", "shape": {"rect": [0, 0, 64, 64]}})")
                      .value());
    const Level before = editor.level();
    editor.tools.material = "steel";
    editor.tools.mode = BuildMode::UnderPaint;
    drag(editor, {{20, 32}, {40, 32}});
    EXPECT_EQ(Ground(editor.level()).surfaceAt({30, 40}), findMaterial(before, "steel").value());
    EXPECT_EQ(pictureOf(editor.level()).pixels, pictureOf(before).pixels);
    EXPECT_NE(pictureOf(withoutPaint(editor.level())).pixels, pictureOf(withoutPaint(before)).pixels);
    EXPECT_THAT(
        refusal(before,
                R"({"do": "fill", "material": "dirt", "shape": {"circle": [0, 0, 5]}, "keepPaint": true})"),
        HasSubstr("needs the mode over"));
}

} // namespace
} // namespace scarp::test
