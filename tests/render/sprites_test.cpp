#include "core/editor/overlays/object_drawer.h"
#include "core/editor/play/play_drawing.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/script.h"
#include "core/io/platform/desktop/headless.h"
#include "core/level/objects/references.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "tests/support/art.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);

class SpriteRendering : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        renderer_.emplace(Renderer::create().value());
    }

    /// Returns its id.
    std::string addImage(Image image) {
        Level level = workspace.level();
        std::string id =
            addSpriteImage(level, std::make_shared<const Texture>(Texture{std::move(image), {}})).value();
        workspace.history().commit("Image", level);
        return id;
    }

    void decorate(const std::string& id, const std::string& image, const std::string& rest,
                  const std::string& sprite = "") {
        edit(fmt::format(
            R"({{"do": "object.add", "id": "{}", "kind": "decoration", "sprite": {{"image": "{}"{}}}, {}}})",
            id, image, sprite, rest));
    }

    void edit(const std::string& script) {
        const Result<> done = runScript(workspace, script);
        ASSERT_TRUE(done) << done.error().message;
    }

    Image draw(std::optional<Point> eye = {}, std::int64_t millis = 0) {
        const Camera camera = {{0, 0, 200, 200}, {}, 1};
        const Canvas canvas(200, 200);
        DrawList drawList;
        if (workspace.play) {
            workspace.view().camera = camera;
            drawPlay(*workspace.play, drawer, drawList);
        } else {
            drawer.draw(workspace.level(), {camera, eye, millis}, drawList);
        }
        renderer_->prepare(workspace.level(), camera, nullptr, eye);
        renderer_->draw(drawList, 200, {});
        return canvas.read();
    }

    Workspace workspace{newLevel({200, 200, 64}).value()};
    ObjectDrawer drawer;

private:
    Result<HeadlessContext> context_ = makeHeadlessContext(loadGl);
    std::optional<Renderer> renderer_;
};

TEST_F(SpriteRendering, EveryPixelIsThatOfTheSpriteThere) {
    decorate("small", addImage(paintedDisc(30, 20)), R"("at": [60, 60], "angle": 90, "scale": [-3, 2])");
    decorate("large", addImage(paintedDisc(600, 600)), R"("at": [150, 150])",
             R"(, "region": [280, 280, 40, 40], "flipY": true)");
    const Image screen = draw();
    for (const Object& object : workspace.level().objects) {
        const SpriteFrame frame = framesOf(workspace.level(), *object.sprite)[0];
        int compared = 0;
        int wrong = 0;
        forEachIn(screen.bounds(), [&](Pixel at) {
            const Color color =
                colorAt(frame, placeOfSprite(object, frame.size()), toPoint(at) + Point{0.5, 0.5})
                    .value_or(Color());
            compared += color.a == 255 ? 1 : 0;
            wrong += color.a == 255 && screen.at(at) != color ? 1 : 0;
        });
        EXPECT_GT(compared, 1000);
        EXPECT_EQ(wrong, 0) << object.id;
    }
}

TEST_F(SpriteRendering, ObjectsKeepTheirOrderAmongLayersAndShapes) {
    const std::string picture = addImage(Image(40, 40, red));
    edit(R"({"do": "fill", "shape": {"rect": [0, 100, 200, 100]}, "material": "rock"}
{"do": "layer.add", "id": "far", "solid": false, "parallax": [0.5, 1], "to": 0}
{"do": "object.add", "kind": "decoration", "shape": {"rect": [100, 0, 20, 40]}, "color": "#00ff00"})");
    decorate("behind", picture, R"("at": [40, 100], "layer": "far")");
    decorate("between", picture, R"("at": [130, 20])");
    edit(
        R"({"do": "object.add", "kind": "decoration", "shape": {"rect": [140, 0, 20, 40]}, "color": "#00ff00"})");
    const Image screen = draw(Point{140, 100});
    EXPECT_EQ(screen.at({75, 90}), red);
    EXPECT_NE(screen.at({25, 90}), red);
    EXPECT_EQ(screen.at({75, 110}), pictureOf(workspace.level()).at({75, 110}));
    EXPECT_EQ(screen.at({115, 20}), red);
    EXPECT_EQ(screen.at({145, 20}), green);

    edit(R"({"do": "layer.set", "layer": "far", "visible": false}
{"do": "object.set", "object": "between", "visible": false})");
    EXPECT_EQ(std::ranges::count(draw().pixels, red), 0);
}

TEST_F(SpriteRendering, FramesFollowTheClock) {
    Image strip(2, 1, red);
    strip.at({1, 0}) = green;
    decorate("blink", addImage(strip), R"("at": [50, 50], "scale": [10, 10])",
             R"(, "frames": 2, "millis": 200)");
    EXPECT_EQ(draw({}, 199).at({50, 50}), red);
    EXPECT_EQ(draw({}, 200).at({50, 50}), green);
    EXPECT_EQ(drawer.nextMillis(), 400);
}

TEST_F(SpriteRendering, InPlayASpriteFallsWithItsBodyAndADecorationStays) {
    decorate("crate", addImage(Image(20, 20, red)), R"("at": [50, 20])");
    decorate("sign", addImage(Image(20, 20, green)), R"("at": [50, 60])");
    edit(R"({"do": "object.set", "object": "crate", "kind": "prop"}
{"do": "fill", "shape": {"rect": [0, 150, 200, 50]}, "material": "rock"})");
    startPlay(workspace, std::vector<TimedCall>());
    for (int step = 0; step < 120; ++step) {
        workspace.play->step();
    }
    const Image screen = draw();
    EXPECT_NE(screen.at({50, 20}), red);
    EXPECT_EQ(screen.at({50, 140}), red);
    EXPECT_EQ(screen.at({50, 60}), green);
}

TEST_F(SpriteRendering, PicturesThatComeAndGoOutlastTheAtlas) {
    decorate("lasting", addImage(Image(8, 8, green)), R"("at": [190, 190])");
    const Level base = workspace.level();
    for (std::uint32_t i = 0; i < 60; ++i) {
        workspace.history() = History(base);
        decorate("passing", addImage(Image(500, 500, rgb(i))), R"("at": [-200, -200])");
        const Image screen = draw();
        ASSERT_EQ(screen.at({10, 10}), rgb(i));
        ASSERT_EQ(screen.at({190, 190}), green);
    }
}

} // namespace
} // namespace scarp::test
