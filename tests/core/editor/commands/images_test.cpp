#include "core/editor/document/source_watch.h"
#include "core/editor/tools/flood_preview.h"
#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Also moves its time on, which a quick second write may not.
Path writeImage(const Scratch& folder, const char* name, const Image& image) {
    const auto before = lastWritten(folder / name);
    Path path = folder.write(name, encodePng(image));
    if (before) {
        last_write_time(path, *before + std::chrono::seconds(2));
    }
    return path;
}

TEST(Images, AMaterialsTextureTilesAndTravelsWithTheLevel) {
    const Scratch folder;
    const Image texture = paintedDisc(6, 6);
    Workspace workspace(levelOf(parseBitmap("############;############;############;############")));
    ASSERT_TRUE(
        run(workspace, {"material.set",
                        {{"material", "dirt"}, {"texture", writeImage(folder, "t.png", texture).string()}}}));
    ASSERT_TRUE(saveLevel(workspace.level(), folder / "a.scarp"));
    EXPECT_THAT(folder.read("a.scarp"), HasSubstr(R"("path": "t.png")"));
    std::filesystem::remove(folder / "t.png");

    const Image picture = pictureOf(openLevel(folder / "a.scarp").value().level);
    EXPECT_EQ(picture.at({2, 3}), texture.at({2, 3}));
    EXPECT_EQ(picture.at({8, 3}), texture.at({2, 3}));
    EXPECT_EQ(picture.at({6, 0}), workspace.activeMaterial().color); // where the image is transparent
}

TEST(Images, ABrushTakesAnImagesShapeAndLeavesNoGaps) {
    const Scratch folder;
    Image corner(4, 4, rgb(0xffffff));
    for (const Pixel at : {Pixel{1, 1}, Pixel{1, 2}, Pixel{2, 2}}) {
        corner.at(at) = rgb(0x000000);
    }
    Workspace workspace(newLevel({9, 4, 16}).value());
    ASSERT_TRUE(run(workspace, {"tool.tip", {{"path", writeImage(folder, "tip.png", corner).string()}}}));
    workspace.tools.brushSize = 4;
    drag(workspace, {{2, 2}});
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("##.......;##.......;####.....;####....."));
    ASSERT_TRUE(run(workspace, {"undo"}));
    drag(workspace, {{2, 2}, {7, 2}});
    EXPECT_EQ(bitmapOf(workspace.level()), parseBitmap("#######..;#######..;#########;#########"));
    EXPECT_THAT(run(workspace, {"tool.tip", {{"path", writeImage(folder, "flat.png", Image(3, 3)).string()}}})
                    .error()
                    .message,
                HasSubstr("no shape"));
}

TEST(Images, AChangedSourceIsNoticedAndReloadedAsOneStep) {
    const Scratch folder;
    const Path path = writeImage(folder, "map.png", paintedDisc(20, 20));
    create_directory(folder / "levels");
    ASSERT_TRUE(saveLevel(openLevel(path).value().level, folder / "levels/a.scarp"));
    EXPECT_THAT(folder.read("levels/a.scarp"), HasSubstr(R"("path": "../map.png")"));
    Workspace workspace(openLevel(folder / "levels/a.scarp").value().level);
    SourceWatch watch;
    EXPECT_THAT(watch.changed(workspace.level()), IsEmpty());

    writeImage(folder, "map.png", paintedDisc(30, 24));
    EXPECT_THAT(watch.changed(workspace.level()), ElementsAre(path));
    ASSERT_TRUE(run(workspace, {"images.reload"}));
    EXPECT_EQ(pictureOf(workspace.level()), paintedDisc(30, 24));
    EXPECT_THAT(watch.changed(workspace.level()), IsEmpty());
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(pictureOf(workspace.level()), paintedDisc(20, 20));
    watch.ignore();
    EXPECT_THAT(watch.changed(workspace.level()), IsEmpty());

    folder.write("map.png", "half written");
    EXPECT_THAT(run(workspace, {"images.reload"}).error().message, HasSubstr("map.png"));
    EXPECT_EQ(pictureOf(workspace.level()), paintedDisc(20, 20));
}

TEST(SlowWork, ReportsProgressAndWritesNothingUntilItIsConcluded) {
    const Scratch folder;
    Workspace workspace(paintedLevel(200, 200));
    const Job work = prepare(workspace, {"file.save", {{"path", (folder / "a.scarp").string()}}}).value();
    Progress cancelled;
    cancelled.cancelled = true;
    (void)work(cancelled);
    EXPECT_LT(cancelled.done, 0.1);

    Progress progress;
    const Result<Completion> completion = work(progress);
    EXPECT_GT(progress.done, 0.9);
    EXPECT_THAT(folder.names(), IsEmpty());
    ASSERT_TRUE(complete(workspace, completion));
    EXPECT_EQ(folder.read("a.scarp"), formatLevel(workspace.level()));
}

TEST(FloodPreview, ShowsTheRegionUnderThePointer) {
    Workspace workspace(levelOf(parseBitmap("..#...;..#...")));
    workspace.view().camera.viewport = {0, 0, 100, 100};
    workspace.tools.tool = &toolNamed("tool.fill");
    FloodPreview preview;
    const auto areaAt = [&](Point at) {
        movePointer(workspace, at);
        DrawList drawList;
        preview.draw(workspace, drawList);
        double area = 0;
        for (std::size_t i = 0; i < drawList.triangles.size(); i += 3) {
            const auto corner = [&](std::size_t j) {
                return Point{drawList.triangles[i + j].x, drawList.triangles[i + j].y};
            };
            area += cross(corner(1) - corner(0), corner(2) - corner(0)) / 2;
        }
        return area;
    };
    EXPECT_EQ(areaAt({0.5, 0.5}), 4);
    EXPECT_EQ(areaAt({4.5, 0.5}), 6);
    EXPECT_EQ(areaAt({2.5, 0.5}), 2);
}

} // namespace
} // namespace scarp::test
