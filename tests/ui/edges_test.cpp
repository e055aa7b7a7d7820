#include "core/io/image/png.h"
#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

TEST_F(Panels, TheScatterBrushStrewsTheTypeThatIsPickedInThePalette) {
    edit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 400, 1024, 112]}}
            {"do": "type.add", "id": "tuft", "name": "Tuft", "kind": "decoration"}
            {"do": "type.add", "id": "fern", "name": "Fern", "kind": "decoration"})");
    press("C");
    click("Place Fern");
    const Camera& camera = workspace.view().camera;
    dragSlowly(camera.toScreen({200, 400}), camera.toScreen({400, 400}));
    ASSERT_GE(workspace.level().objects.size(), 7U);
    EXPECT_EQ(workspace.level().objects[0].type, "fern");
    press("Ctrl+Z");
    choose("On", "Underside");
    dragSlowly(camera.toScreen({200, 400}), camera.toScreen({400, 400}));
    EXPECT_TRUE(workspace.level().objects.empty());
}

TEST_F(Panels, TheMaterialTabRemovesTheImageOfAnEdge) {
    const Json path = folder.write("moss.png", encodePng(Image(4, 4, rgb(0x00ff00)))).string();
    edit(fmt::format(R"({{"do": "material.set", "material": "dirt", "sides": {}}})", formatLine(path)));
    click("Material");
    click("Remove");
    EXPECT_FALSE(workspace.level().materials->front().hasEdgeImages());
}

TEST_F(Panels, TheMaterialTabAsksForAnotherImageForAnEdge) {
    const Json path = folder.write("moss.png", encodePng(Image(4, 4, rgb(0x00ff00)))).string();
    edit(fmt::format(R"({{"do": "material.set", "material": "dirt", "top": {}}})", formatLine(path)));
    click("Material");
    EXPECT_FALSE(ui.find("Cancel"));
    click("Replace…");
    EXPECT_TRUE(ui.find("Cancel"));
    EXPECT_TRUE(workspace.level().materials->front().hasEdgeImages());
}

TEST_F(Panels, WavesStandStillWhileEditing) {
    edit(R"({"do": "level.set", "waterLine": 300, "waves": 12})");
    const Image first = screen();
    for (int frame = 0; frame < 20; ++frame) {
        ui.frame();
    }
    EXPECT_TRUE(screen() == first);
}

} // namespace
} // namespace scarp::test
