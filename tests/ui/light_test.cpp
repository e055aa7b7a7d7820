#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

TEST_F(Panels, ALightIsPlacedWithTheToolAndAKeySwitchesAllLightOff) {
    const auto colorAt = [&](Point place) {
        return screen().at(toPixel(workspace.view().camera.toScreen(place)));
    };
    const Color plain = colorAt({900, 450});
    edit(R"({"do": "level.set", "ambient": "#000000"})");
    EXPECT_EQ(colorAt({300, 400}), rgb(0x000000));
    press("A");
    clickAt(middleOf(*std::ranges::find(ui.controls(), "Kind", &Control::label))); // the layer has one too
    click("Light");
    clickAt(workspace.view().camera.toScreen({300, 340}));
    ASSERT_EQ(workspace.level().objects.size(), 1U);
    EXPECT_EQ(workspace.level().objects[0].kind, ObjectKind::Light);
    EXPECT_GT(colorAt({300, 400}).r, 30);
    EXPECT_EQ(workspace.profiler.frames.back().work.tilesLit, 0) << "in a frame with no change";
    EXPECT_EQ(colorAt({900, 450}), rgb(0x000000));
    press("Ctrl+L");
    EXPECT_EQ(colorAt({900, 450}), plain);
}

} // namespace
} // namespace scarp::test
