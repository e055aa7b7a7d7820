#include "core/editor/tools/gesture.h"
#include "core/io/level_file/level_file.h"
#include "core/level/ground.h"
#include "tests/core/editor/driving.h"
#include "tests/core/editor/tools/number_setter.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

/// The level must look like `after`, and one undo must bring back `before`.
void expectOneStep(Workspace& workspace, std::string_view before, std::string_view after) {
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap(after));
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap(before));
    EXPECT_FALSE(workspace.document.history.canUndo());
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
        Workspace workspace(levelOf(parseBitmap(blank)));
        workspace.tools.brushSize = 1;
        ASSERT_TRUE(run(workspace, {each.tool}));
        pressPointer(workspace, each.points[0], false);
        for (const Point point : each.points) {
            movePointer(workspace, point);
            refreshDraft(workspace);
        }
        EXPECT_EQ(bitmapOf(workspace.shownLevel()), parseBitmap(each.after));
        EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap(blank));
        releasePointer(workspace);
        expectOneStep(workspace, blank, each.after);
    }
}

TEST(Tools, APolygonEndsAtItsFirstCornerOrWithEnter) {
    for (const bool byKey : {false, true}) {
        Workspace workspace(levelOf(parseBitmap("#####;#####;#####")));
        workspace.view().camera.zoom = 20;
        ASSERT_TRUE(run(workspace, {"tool.polygon"}));
        for (const Point corner : {Point{1, 0}, Point{4, 0}, Point{4, 2}, Point{1, 2}}) {
            drag(workspace, {corner}, true);
        }
        drag(workspace, {{0, 1}});
        ASSERT_TRUE(run(workspace, {"undo"})); // takes back that corner alone
        movePointer(workspace, {0, 3});
        byKey ? (void)runOrNotify(workspace, {"tool.finish"}) : drag(workspace, {{1, 0}});
        expectOneStep(workspace, "#####;#####;#####", "#...#;#...#;#####");
    }
}

TEST(Tools, FloodFillStopsAtOtherMaterialsAndAtCorners) {
    constexpr const char* start = "..#..;..#..;##.11;..#1.";
    Workspace workspace(levelOf(parseBitmap(start)));
    workspace.tools.tool = &toolNamed("tool.fill");
    workspace.tools.material = "rock";
    drag(workspace, {{1.2, 0.7}});
    expectOneStep(workspace, start, "22#..;22#..;##.11;..#1.");
    drag(workspace, {{3.5, 3.5}}, true);
    expectOneStep(workspace, start, "..#..;..#..;##...;..#..");
}

TEST(Tools, FloodFillEqualsAPixelByPixelOne) {
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        Workspace workspace(dice.level());
        Bitmap expected = bitmapOf(workspace.level());
        const Pixel start = {dice.integer(0, expected.width - 1), dice.integer(0, expected.height - 1)};
        const int wanted = expected.at(start);
        for (std::vector<Pixel> pending = {start}; !pending.empty();) {
            const Pixel at = pending.back();
            pending.pop_back();
            if (workspace.level().layout.bounds().contains(at) && expected.at(at) == wanted) {
                expected.set(at, 4);
                pending.insert(pending.end(),
                               {at + Pixel{1, 0}, at - Pixel{1, 0}, at + Pixel{0, 1}, at - Pixel{0, 1}});
            }
        }
        workspace.tools.tool = &toolNamed("tool.fill");
        workspace.tools.material = "ice";
        drag(workspace, {toPoint(start)});
        ASSERT_EQ(bitmapOf(workspace.level()), expected) << "seed " << seed;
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
    Workspace workspace(levelOf(parseBitmap("##..;##..")));
    workspace.tools.tool = &toolNamed("tool.rectangle");
    workspace.tools.material = "rock";
    workspace.tools.mode = BuildMode::Over;
    drag(workspace, {{1, 0}, {3, 2}});
    expectOneStep(workspace, "##..;##..", "#2..;#2..");
    workspace.tools.mode = BuildMode::Behind;
    drag(workspace, {{1, 0}, {3, 2}});
    expectOneStep(workspace, "##..;##..", "##2.;##2.");
}

TEST(Tools, ShiftContinuesAStrokeOrSquaresAShapeAndSnapKeepsToTheGrid) {
    Workspace workspace(levelOf(parseBitmap(blank)));
    workspace.tools.brushSize = 1;
    drag(workspace, {{0.5, 3.5}});
    workspace.tools.constrained = true;
    drag(workspace, {{4.5, 3.5}});
    workspace.tools.tool = &toolNamed("tool.rectangle");
    drag(workspace, {{0, 0}, {2, 1}});
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("##...;##...;.....;#####"));

    workspace.tools.tool = &toolNamed("tool.brush");
    workspace.tools.constrained = false;
    workspace.tools.snap = workspace.tools.squareBrush = true;
    workspace.tools.grid = workspace.tools.brushSize = 2;
    drag(workspace, {{3.9, 0.1}});
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("####.;####.;.....;#####"));
}

TEST(Tools, SmoothRemovesABumpAndFillsADentWithItsMaterial) {
    constexpr const char* start = ".........;..2......;222222.22;222222222;222222222";
    Workspace workspace(levelOf(parseBitmap(start)));
    workspace.tools.tool = &toolNamed("tool.smooth");
    setOption(workspace, "Reach", 1);
    drag(workspace, {{4, 2}});
    expectOneStep(workspace, start, ".........;.........;222222222;222222222;222222222");
}

TEST(Tools, ThePickerTakesMaterialAndColourAndEditsNothing) {
    Workspace workspace(levelOf(parseBitmap(".3")));
    workspace.tools.tool = &toolNamed("tool.picker");
    drag(workspace, {{1.5, 0.5}});
    drag(workspace, {{0.5, 0.5}});
    EXPECT_EQ(workspace.activeMaterial().id, "brick");
    EXPECT_EQ(workspace.tools.tint.color, pictureOf(workspace.level()).at({1, 0}));
    EXPECT_FALSE(workspace.document.history.canUndo());
}

TEST(Tools, PaintColoursEachPixelOnceAndLeavesTheGroundAlone) {
    const Level start = paintedLevel(64, 64);
    Workspace workspace(start);
    workspace.tools.tool = &toolNamed("tool.paint");
    workspace.tools.brushSize = 20;
    workspace.tools.tint = {rgb(0), TintMode::Blend, 0.5, 0.5};
    drag(workspace, {{0, 32}, {50, 32}, {10, 32}, {40, 32}});
    const Image painted = pictureOf(workspace.level());
    EXPECT_NEAR(painted.at({30, 32}).b, 100, 1);
    EXPECT_THAT(painted.at({30, 39}).b, testing::AllOf(testing::Gt(110), testing::Lt(190)));
    EXPECT_EQ(painted.at({30, 43}).b, 200);
    EXPECT_TRUE(workspace.level().layers[0].chunks == start.layers[0].chunks);

    workspace.tools.tint = {rgb(0x0000ff), TintMode::Replace, 0.5, 0};
    drag(workspace, {{30, 32}});
    EXPECT_EQ(workspace.level().layers[0].paint.at({1, 2})->at({14, 0}), rgb(0x0000ff, 128));
    workspace.tools.tint.opacity = 1;
    drag(workspace, {{30, 32}}, true);
    EXPECT_EQ(workspace.level().layers[0].paint.at({1, 2})->at({14, 0}), Color());
    ASSERT_TRUE(run(workspace, {"history.go", {{"step", 0}}}));
    EXPECT_TRUE(workspace.level() == start);
}

TEST(Tools, AGestureGivesWhatItsCommandGivesInAScript) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Level start = dice.level();
        Workspace workspace(start);
        ToolState& tools = workspace.tools;
        tools.tool =
            std::array{&toolNamed("tool.brush"), &toolNamed("tool.eraser"), &toolNamed("tool.smooth"),
                       &toolNamed("tool.paint"), &toolNamed("tool.lasso")}[seed % 5];
        tools.brushSize = dice.integer(1, 40);
        tools.squareBrush = dice.chance(0.5);
        tools.mode = static_cast<BuildMode>(dice.integer(0, 2));
        tools.tint = {rgb(0x204080), static_cast<TintMode>(dice.integer(0, 1)), dice.real(0.2, 1),
                      dice.real(0, 1)};
        pressPointer(workspace, dice.point(start.layout.bounds()), false);
        for (int move = 0; move < 8; ++move) {
            movePointer(workspace, dice.point(start.layout.bounds()));
            if (dice.chance(0.6)) {
                refreshDraft(workspace);
            }
        }
        Call call = callOf(workspace, tools.gesture.value()).value();
        releasePointer(workspace);

        call.arguments.push_back({"do", call.id});
        Workspace replay(start);
        ASSERT_TRUE(runScript(replay, formatLine(call.arguments)));
        ASSERT_TRUE(formatLevel(replay.level()) == formatLevel(workspace.level())) << "seed " << seed;
    }
}

TEST(Tools, DiggingOnTheWrongLayerSaysWhereTheGroundIs) {
    Workspace workspace(levelOf(parseBitmap("####;####")));
    ASSERT_TRUE(run(workspace, {"layer.add", {{"id", "front"}}}));
    workspace.tools.layer = "front";
    drag(workspace, {{1, 1}}, true);
    EXPECT_EQ(workspace.notices.at(0).text, "That ground is on Terrain, and you are working on front.");
}

TEST(Tools, ALockedLayerSaysSoAndStaysAsItIs) {
    Workspace workspace(levelOf(parseBitmap("##")));
    ASSERT_TRUE(run(workspace, {"layer.set", {{"locked", true}}}));
    drag(workspace, {{1, 0}, {2, 0}}, true);
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("##"));
    EXPECT_THAT(workspace.notices.at(0).text, HasSubstr("Terrain is locked"));
}

TEST(Tools, UnderThePaintChangesTheMaterialAndNotThePicture) {
    Workspace workspace(after(newLevel({64, 64}).value(),
                              R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 32, 64, 32]}}
        {"do": "paint", "color": "#ff0000", "shape": {"rect": [0, 0, 64, 64]}})")
                            .value());
    const Level before = workspace.level();
    workspace.tools.material = "steel";
    workspace.tools.mode = BuildMode::UnderPaint;
    drag(workspace, {{20, 32}, {40, 32}});
    EXPECT_EQ(Ground(workspace.level()).surfaceAt({30, 40}), findMaterial(before, "steel").value());
    EXPECT_EQ(pictureOf(workspace.level()).pixels, pictureOf(before).pixels);
    EXPECT_NE(pictureOf(withoutPaint(workspace.level())).pixels, pictureOf(withoutPaint(before)).pixels);
    EXPECT_THAT(
        refusal(before,
                R"({"do": "fill", "material": "dirt", "shape": {"circle": [0, 0, 5]}, "keepPaint": true})"),
        HasSubstr("needs the mode over"));
}

TEST(Tools, ASettingOfAToolsOwnReachesItsCommandAndOutlastsOtherTools) {
    Workspace workspace(newLevel({64, 64}).value());
    const auto reach = [&] {
        pressPointer(workspace, {32, 32}, false);
        const Json arguments = callOf(workspace, workspace.tools.gesture.value()).value().arguments;
        releasePointer(workspace);
        return *arguments.find("reach")->as<double>();
    };
    ASSERT_TRUE(run(workspace, {"tool.smooth"}));
    EXPECT_EQ(reach(), 3);
    setOption(workspace, "Reach", 7);
    ASSERT_TRUE(run(workspace, {"tool.brush"}));
    ASSERT_TRUE(run(workspace, {"tool.smooth"}));
    EXPECT_EQ(reach(), 7);
}

} // namespace
} // namespace scarp::test
