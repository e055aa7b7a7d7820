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

} // namespace
} // namespace scarp::test
