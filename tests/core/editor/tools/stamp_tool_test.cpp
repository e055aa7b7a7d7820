#include "core/editor/tools/stamp_tool.h"
#include "tests/core/editor/driving.h"
#include "tests/core/editor/tools/number_setter.h"
#include "tests/support/bitmap.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

/// An L is on the clipboard, and the level is empty.
class StampTool : public testing::Test {
protected:
    StampTool() {
        EXPECT_TRUE(runScript(workspace, R"({"do": "select", "shape": {"rect": [0, 0, 6, 6]}}
{"do": "cut"})"));
        EXPECT_TRUE(run(workspace, {"tool.stamp"}));
    }

    void expectPasted(const std::string& pose, std::string_view rows) {
        ASSERT_TRUE(runScript(workspace, R"({"do": "paste", "at": [0, 0], )" + pose + "}"));
        EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap(rows)) << pose;
        ASSERT_TRUE(run(workspace, {"undo"}));
    }

    Workspace workspace{levelOf(parseBitmap("#.....;#.....;##....;......;......;......"))};
};

TEST_F(StampTool, APasteIsFlippedThenScaledThenTurned) {
    expectPasted(R"("flipX": true)", ".#....;.#....;##....;......;......;......");
    expectPasted(R"("angle": 90)", "###...;#.....;......;......;......;......");
    expectPasted(R"("angle": -90, "flipY": true)", "#.....;###...;......;......;......;......");
    expectPasted(R"("scale": 2)", "##....;##....;##....;##....;####..;####..");
    expectPasted(R"("scale": 2, "angle": -90, "flipY": true)", "##....;##....;######;######;......;......");
}

TEST_F(StampTool, ItsKeysActOnTheStampAsItIsSeen) {
    for (const char* id : {"tool.rotate", "tool.flipX"}) {
        ASSERT_TRUE(run(workspace, {id}));
    }
    setOption(workspace, "Scale", 150);
    ASSERT_TRUE(run(workspace, {"tool.larger"}));
    drag(workspace, {{3, 2}});
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("######;######;....##;....##;......;......"));
}

TEST(Stamp, AnyAngleKeepsItsAreaAndAHugeOneIsRefused) {
    Workspace workspace(newLevel({1024, 256}).value());
    ASSERT_TRUE(runScript(workspace, R"({"do": "fill", "material": "rock", "shape": {"rect": [0, 0, 600, 20]}}
{"do": "select", "shape": {"rect": [0, 0, 600, 20]}}
{"do": "cut"}
{"do": "paste", "at": [0, 0], "angle": 17})"));
    int area = 0;
    const Level& level = workspace.level();
    forEachIn(level.layout.bounds(),
              [&](Pixel pixel) { area += materialAt(level.layers[0].chunks, level.layout, pixel) ? 1 : 0; });
    EXPECT_NEAR(area, 600 * 20, 30);
    EXPECT_THAT(run(workspace, {"paste", {{"scale", 8}}}).error().message, testing::HasSubstr("4800 × 160"));
}

TEST(Stamp, OnTilesThePreviewIsWhatAClickLays) {
    Workspace workspace(newLevel({256, 256}).value());
    ASSERT_TRUE(runScript(workspace, R"({"do": "fill", "material": "rock", "shape": {"circle": [30, 30, 21]}}
{"do": "select", "shape": {"rect": [9, 9, 42, 42]}}
{"do": "cut"}
{"do": "layer.add", "id": "blocks", "kind": "tiles", "cell": 16})"));
    workspace.tools.layer = "blocks";
    ASSERT_TRUE(run(workspace, {"tool.stamp"}));
    for (const int scale : {100, 230}) {
        setOption(workspace, "Scale", scale);
        movePointer(workspace, {117, 139});
        DrawList preview;
        previewStamp(workspace, {activeTool(workspace), {}, {}}, preview);
        drag(workspace, {{117, 139}});

        const Cutout laid(workspace.level());
        DrawList outline;
        for (std::size_t i = 0; i < laid.border.size(); i += 2) {
            outline.line(laid.border[i], laid.border[i + 1], {});
        }
        EXPECT_THAT(preview.thinLines, testing::UnorderedElementsAreArray(outline.thinLines)) << scale;
        EXPECT_FALSE(laid.border.empty());
        ASSERT_TRUE(run(workspace, {"undo"}));
    }
}

} // namespace
} // namespace scarp::test
