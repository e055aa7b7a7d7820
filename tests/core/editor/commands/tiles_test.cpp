#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "core/level/edit/tile_edit.h"
#include "tests/core/editor/driving.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

constexpr const char* blankTiles = ".....;.....;.....;.....";

/// The middle of a cell, a little off so that snapping has work to do.
constexpr Point cell(double column, double row) {
    return {column * 16 + 5, row * 16 + 10};
}

struct TileEditor : Workspace {
    std::string start;

    explicit TileEditor(const char* rows, const Tool* tool) : Workspace(tileLevel(rows)), start(rows) {
        tools.layer = "tiles";
        tools.tool = tool;
    }

    /// The tiles now; one undo must bring back those at the start.
    std::string result() {
        std::string now = spell(level());
        EXPECT_TRUE(run(*this, {"undo"}));
        EXPECT_EQ(spell(level()), start);
        EXPECT_FALSE(document.history.canUndo());
        return now;
    }
};

std::string drawn(const char* start, const Tool* tool, std::initializer_list<Point> points,
                  bool secondary = false) {
    TileEditor workspace(start, tool);
    drag(workspace, points, secondary);
    return workspace.result();
}

TEST(TileTools, TheSameToolsLayWholeTiles) {
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.brush"), {cell(0, 0), cell(2, 0), cell(4, 2)}),
              "###..;...#.;....#;.....");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.rectangle"), {cell(3, 2), cell(1, 1)}),
              ".....;.###.;.###.;.....");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.rectangle"), {cell(3, 2)}), ".....;.....;...#.;.....");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.ellipse"), {cell(0, 0), cell(3, 3)}),
              ".##..;####.;####.;.##..");
    EXPECT_EQ(drawn("/##\\", &toolNamed("tool.eraser"), {cell(0, 0), cell(1, 0)}), "..#\\");
    EXPECT_EQ(drawn("..#.;/.#.", &toolNamed("tool.fill"), {cell(1, 0)}), "###.;###.");
    EXPECT_EQ(drawn("/#.#", &toolNamed("tool.fill"), {cell(1, 0)}, true), "...#");
    EXPECT_EQ(drawn("..#.;.###", &toolNamed("tool.smooth"), {cell(0, 0), cell(3, 0)}), "./#\\;.###");
}

TEST(TileTools, ADiagonalLineLaysSlopesThatJoinUp) {
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.line"), {cell(0, 3), cell(3, 0)}),
              ".../.;../F.;./F..;/F...");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.line"), {cell(1, 1), cell(3, 3)}),
              ".....;.\\...;.7\\..;..7\\.");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.line"), {cell(0, 1), cell(4, 1)}),
              ".....;#####;.....;.....");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.line"), {cell(0, 2), cell(4, 1)}),
              ".....;../##;##F..;.....");
    EXPECT_EQ(drawn(blankTiles, &toolNamed("tool.line"), {cell(1, 3), cell(2, 0)}),
              "..#..;./F..;.#...;.#...");
    EXPECT_EQ(drawn("..#;..#;###", &toolNamed("tool.line"), {cell(1, 1), cell(2, 0)}), "../;./#;###");
}

TEST(TileTools, ModesAndFormsApply) {
    TileEditor workspace("/#..", &toolNamed("tool.brush"));
    workspace.tools.tile = TileForm::FallingCeiling;
    drag(workspace, {cell(0, 0), cell(2, 0)});
    EXPECT_EQ(workspace.result(), "777.");
    workspace.tools.mode = BuildMode::Behind;
    drag(workspace, {cell(0, 0), cell(2, 0)});
    EXPECT_EQ(workspace.result(), "/#7.");
    workspace.tools.mode = BuildMode::Over;
    workspace.tools.material = "rock";
    drag(workspace, {cell(0, 0), cell(2, 0)});
    EXPECT_EQ(materialAt(workspace.level().layers[1].chunks, workspace.level().layout, {15, 15}), 2);
    EXPECT_EQ(workspace.result(), "/#..");
}

TEST(TileTools, ASelectionMovesAndTurnsByWholeTiles) {
    TileEditor workspace("/#...;.....", &toolNamed("tool.select"));
    drag(workspace, {cell(0, 0), cell(1, 0)});
    drag(workspace, {cell(1, 0), cell(3.2, 0.8)});
    EXPECT_EQ(spell(workspace.level()), ".....;../#.");
    ASSERT_TRUE(run(workspace, {"selection.flipX"}));
    EXPECT_EQ(spell(workspace.level()), ".....;..#\\.");
    ASSERT_TRUE(run(workspace, {"selection.up"}));
    ASSERT_TRUE(run(workspace, {"selection.flipY"}));
    EXPECT_EQ(spell(workspace.level()), "..#F.;.....");
}

TEST(TileScripts, RowsSetEmptyAndSkipCells) {
    const Level level =
        after(
            tileLevel("####;####"),
            R"({"do": "tiles.set", "layer": "tiles", "at": [1, 0], "material": "brick", "rows": ["./\\#", " F7"]})")
            .value();
    EXPECT_EQ(spell(level), "#./\\;##F7");
    EXPECT_THAT(formatExport(level).value(),
                HasSubstr(R"({"at": [2, 1], "material": "brick", "rows": ["F7"]})"));
    EXPECT_THAT(
        refusal(
            level,
            R"({"do": "tiles.set", "layer": "tiles", "at": [0, 0], "material": "brick", "rows": ["#x"]})"),
        HasSubstr("rows[0]: character 2 is no tile"));
    EXPECT_THAT(refusal(level, R"({"do": "tiles.set", "layer": "terrain", "at": [0, 0], "rows": []})"),
                HasSubstr("not of tiles"));
    EXPECT_THAT(refusal(level, R"({"do": "layer.add", "id": "a", "cell": 8})"),
                HasSubstr("only a layer of tiles"));
}

TEST(TileScripts, TilesBecomePixelsAndBack) {
    const Level tiles = tileLevel("/#\\;F.7");
    const Level pixels = after(tiles, R"({"do": "tiles.toPixels", "layer": "tiles"})").value();
    EXPECT_FALSE(pixels.layers[1].hasTiles());
    EXPECT_EQ(bitmapOf(pixels), bitmapOf(tiles));
    const Level dug =
        after(pixels, R"({"do": "erase", "layer": "tiles", "shape": {"rect": [20, 0, 2, 2]}})").value();
    EXPECT_EQ(Ground(dug).solidPixels(), Ground(tiles).solidPixels() - 4);
    EXPECT_EQ(bitmapOf(after(dug, R"({"do": "layer.set", "layer": "tiles", "kind": "tiles"})").value()),
              bitmapOf(tiles));
}

TEST(TileScripts, ResizingKeepsTilesWholeAndOnTheGrid) {
    const Level cut =
        after(tileLevel("/#\\"), R"({"do": "level.resize", "width": 40, "height": 16})").value();
    EXPECT_EQ(spell(parseLevel(formatLevel(cut)).value()), "/#\\");
    const Level grown =
        after(cut, R"({"do": "level.resize", "width": 80, "height": 32, "anchor": [0.5, 1]})").value();
    EXPECT_EQ(bitmapOf(grown), bitmapOf(tileLevel(".....;./#\\.")));
}

TEST(TileScripts, GrowingALevelNeverCropsIt) {
    const Level level = tileLevel("##;##");
    for (int height = 33; height < 70; height += 3) {
        const std::string script =
            fmt::format(R"({{"do": "level.resize", "width": 45, "height": {}, "anchor": [1, 1]}})", height);
        EXPECT_EQ(Ground(after(level, script).value()).solidPixels(), 1024) << height;
    }
}

TEST(TileScripts, ALockHoldsAgainstANewGrid) {
    const Level locked =
        after(tileLevel("#"), R"({"do": "layer.set", "layer": "tiles", "locked": true})").value();
    EXPECT_THAT(refusal(locked, R"({"do": "layer.set", "layer": "tiles", "cell": 64})"), HasSubstr("locked"));
    EXPECT_THAT(refusal(locked, R"({"do": "tiles.toPixels", "layer": "tiles"})"), HasSubstr("locked"));
}

TEST(TileTools, FourQuarterTurnsBringASelectionBack) {
    TileEditor workspace(".....;./#..;.....;.....", &toolNamed("tool.select"));
    drag(workspace, {cell(1, 1), cell(2, 1)});
    for (int turn = 0; turn < 4; ++turn) {
        ASSERT_TRUE(run(workspace, {"selection.rotate"}));
    }
    EXPECT_EQ(spell(workspace.level()), workspace.start);
}

TEST(TileScripts, NoEditLeavesPartOfATile) {
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Workspace workspace(tiledLevel(dice));
        workspace.tools.layer = "tiles1";
        const PixelRect bounds = workspace.level().layout.bounds();
        for (int step = 0; step < 16; ++step) {
            workspace.tools.tool = &toolTable()[dice.integer(
                0, static_cast<int>(&toolNamed("tool.select") - toolTable().data()))];
            workspace.tools.tile = static_cast<TileForm>(dice.integer(0, 4));
            workspace.tools.mode = static_cast<BuildMode>(dice.integer(0, 2));
            workspace.tools.tileBrush = dice.integer(1, 4);
            drag(workspace, {dice.point(bounds), dice.point(bounds), dice.point(bounds)}, dice.chance(0.3));
            for (const char* id :
                 {"tool.finish", "selection.rotate", "copy", "selection.flipX", "paste", "tool.blast"}) {
                (void)(dice.chance(0.6) && run(workspace, {id}));
            }
            // The file holds tiles, so it could not give back anything else.
            ASSERT_EQ(bitmapOf(parseLevel(formatLevel(workspace.level())).value()),
                      bitmapOf(workspace.level()))
                << "step " << step;
        }
    }
}

TEST(Blast, ObeysHardnessAndSparesWhatIsIndestructible) {
    const Level level = after(newLevel({200, 3, 64}).value(), R"(
        {"do": "material.set", "material": "rock", "hardness": 2}
        {"do": "fill", "material": "dirt", "shape": {"rect": [0, 0, 200, 1]}}
        {"do": "fill", "material": "rock", "shape": {"rect": [0, 1, 200, 1]}}
        {"do": "fill", "material": "steel", "shape": {"rect": [0, 2, 200, 1]}}
        {"do": "layer.backWall", "id": "wall"}
        {"do": "layer.duplicate", "layer": "terrain", "id": "art", "solid": false, "link": "terrain"}
        {"do": "fill", "layer": "art", "material": "dirt", "shape": {"rect": [0, 0, 200, 1]}}
        {"do": "blast", "at": [100, 1], "radius": 40})")
                            .value();
    EXPECT_EQ(bitmapOf(level.layers[0].chunks, level.layout).solidPixels(), 600);
    EXPECT_EQ(bitmapOf(level.layers[1].chunks, level.layout).solidPixels(), 600 - 80 - 40);
    EXPECT_EQ(bitmapOf(level.layers[2].chunks, level.layout), bitmapOf(level.layers[1].chunks, level.layout));
}

TEST(Blast, TakesWholeTiles) {
    EXPECT_EQ(
        spell(after(tileLevel("#/#\\#;#####"), R"({"do": "blast", "at": [40, 4], "radius": 22})").value()),
        "#...#;##.##");
}

} // namespace
} // namespace scarp::test
