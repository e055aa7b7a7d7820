#include "core/editor/command.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/overlays/object_drawer.h"
#include "core/editor/play/play_session.h"
#include "core/io/platform/desktop/headless.h"
#include "core/level/edit/edit.h"
#include "core/sdf/light/light_march.h"
#include "render/renderer.h"
#include "tests/support/dice.h"
#include "tests/support/lit_levels.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr Camera wholeLevel = {{0, 0, 512, 256}, {}, 1};

class LitRendering : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        renderer_.emplace(Renderer::create().value());
    }

    static Image drawWith(Renderer& renderer, const Scene& scene, const Camera& camera,
                          const DrawList& drawList) {
        const Canvas canvas(camera.viewport.right, camera.viewport.bottom);
        renderer.prepare(scene.level, camera);
        if (scene.isLit()) {
            EXPECT_TRUE(renderer.prepareLight(scene));
        }
        renderer.draw(drawList, camera.viewport.bottom, rgb(0xff00ff));
        return canvas.read();
    }

    Image draw(const Scene& scene, const Camera& camera = wholeLevel, const DrawList& drawList = {}) {
        return drawWith(*renderer_, scene, camera, drawList);
    }

    /// White over everything, which shows the light alone.
    static DrawList whiteSheet() {
        DrawList sheet;
        sheet.fill(PixelRect{0, 0, 512, 256}, rgb(0xffffff));
        sheet.endPass();
        return sheet;
    }

    static int countDiffering(const Image& a, const Image& b, int tolerance) {
        int count = 0;
        for (std::size_t i = 0; i < a.pixels.size(); ++i) {
            const Color p = a.pixels[i];
            const Color q = b.pixels[i];
            count +=
                std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) > tolerance ? 1 : 0;
        }
        return count;
    }

    static Scene sceneOf(const Level& level) {
        Scene scene;
        scene.sync(level);
        return scene;
    }

private:
    Result<HeadlessContext> context_ = makeHeadlessContext(loadGl);
    std::optional<Renderer> renderer_;
};

TEST_F(LitRendering, TheShaderAgreesWithTheCpu) {
    const Scene scene = sceneOf(everyLight());
    for (const int step : {1, 2}) {
        LightField field;
        field.sync(scene.level, scene.shapes, {}, step);
        const Image screen = draw(scene, {{0, 0, 512 / step, 256 / step}, {}, 1.0 / step}, whiteSheet());
        // A ray that only just clears a corner may fall either way.
        EXPECT_LT(countDiffering(screen, bakeLight(field, field.cells()), 2), 40) << step;
    }
}

TEST_F(LitRendering, NothingShowsBehindAWallOfOnePixel) {
    for (const int wall : {200, 201}) {
        const Scene scene = sceneOf(lampLevel(fmt::format(
            R"({{"do": "fill", "material": "dirt", "shape": {{"rect": [{}, 0, 1, 256]}}}})", wall)));
        const Image screen = draw(scene);
        EXPECT_GT(screen.at({wall - 1, 128}).b, 60);
        forEachIn(PixelRect{wall + 1, 0, 512, 256},
                  [&](Pixel at) { ASSERT_EQ(screen.at(at), rgb(0x000000)); });
    }
}

TEST_F(LitRendering, AmbientLightMultipliesGroundAndSkyButNoMarker) {
    Scene scene = sceneOf(lampLevel(R"({"do": "level.set", "ambient": "#804020"}
        {"do": "object.set", "object": "lamp", "strength": 0}
        {"do": "fill", "material": "dirt", "shape": {"rect": [0, 200, 512, 56]}})"));
    const Camera camera = {{10, 20, 600, 300}, {-7, -5}, 1};
    DrawList drawList;
    ObjectDrawer().draw(scene.level, {camera}, drawList);
    const Image lit = draw(scene, camera, drawList);
    scene.showsLight = false;
    const Image plain = draw(scene, camera, drawList);
    Image wanted = plain;
    forEachIn(PixelRect{17, 25, 529, 281},
              [&](Pixel at) { wanted.at(at) = multiplied(plain.at(at), rgb(0x804020)); });
    EXPECT_EQ(lit.at({117, 153}), rgb(0xffffff)) << "the lamp's bulb";
    EXPECT_LT(countDiffering(lit, wanted, 1), 120);
}

TEST_F(LitRendering, WhatIsKeptEqualsWhatIsComputedAfresh) {
    Dice dice(3);
    Level level = everyLight();
    Camera camera = {{0, 0, 300, 200}, {}, 1};
    Scene scene;
    for (int round = 0; round < 30; ++round) {
        const Point at = dice.point(level.layout.bounds());
        if (round % 5 == 1) {
            camera.corner = at - Point{150, 100};
            camera.zoom = round % 15 == 1 ? 0.6 : 1;
        } else if (round % 5 == 3) {
            level = scripted(level, fmt::format(R"({{"do": "object.set", "object": "{}", "at": [{}, {}]}})",
                                                round % 2 == 0 ? "post" : "spot", at.x, at.y));
        } else {
            editTerrain(level, 0, Circle{at, dice.real(3, 30)},
                        dice.chance(0.4) ? Ink::erase() : Ink::fill(dice.chance(0.5) ? 4 : 0));
        }
        scene.sync(level);
        Renderer fresh = Renderer::create().value();
        ASSERT_LT(countDiffering(draw(scene, camera), drawWith(fresh, scene, camera, {}), 2), 5) << round;
    }
}

TEST_F(LitRendering, InPlayABlastFlashesAndABodyTakesItsShadowAlong) {
    Workspace workspace(lampLevel(R"({"do": "object.set", "object": "lamp", "range": 250}
        {"do": "object.add", "kind": "prop", "shape": {"circle": [150, 128, 12]}})"));
    ASSERT_TRUE(run(workspace, {"play"}));
    Scene scene;
    const auto lightAfter = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            workspace.play->playground.step();
        }
        syncScene(workspace, scene);
        return draw(scene, wholeLevel, whiteSheet());
    };
    EXPECT_EQ(lightAfter(0).at({200, 128}).g, 0);
    workspace.play->playground.blast({{450, 60}, 20});
    EXPECT_GT(lightAfter(1).at({450, 100}).g, 150);
    const Image later = lightAfter(40);
    EXPECT_EQ(later.at({450, 100}).g, 0);
    EXPECT_GT(later.at({200, 128}).g, 100);
}

TEST_F(LitRendering, DaylightGivesTheSkyItsColourBackAndAMoonOnlyLightsScenery) {
    const Level night = lampLevel(R"({"do": "level.set", "ambient": "#505878", "sunAngle": 90}
        {"do": "object.set", "object": "lamp", "range": 90}
        {"do": "fill", "material": "dirt", "shape": {"rect": [60, 40, 240, 10]}})");
    const Image dark = draw(sceneOf(night));
    const Scene moon = sceneOf(scripted(night, R"({"do": "level.set", "sun": 0.7})"));
    Image sky = draw(moon);
    forEachIn(PixelRect{60, 40, 300, 50}, [&](Pixel ground) { sky.at(ground) = dark.at(ground); });
    EXPECT_EQ(countDiffering(sky, dark, 2), 0);
    const Image wall = draw(moon, wholeLevel, whiteSheet());
    EXPECT_EQ(wall.at({250, 100}), rgb(0x505878));
    EXPECT_GT(wall.at({400, 100}).g, 240);

    const Image plain = draw(sceneOf(scripted(night, R"({"do": "level.set", "ambient": "#ffffff"})")));
    for (const int strength : {1, 8}) {
        const Image day =
            draw(sceneOf(scripted(night, fmt::format(R"({{"do": "level.set", "sun": {}}})", strength))));
        EXPECT_NEAR(day.at({400, 100}).b, plain.at({400, 100}).b, 2) << strength;
        EXPECT_NEAR(day.at({250, 100}).b, dark.at({250, 100}).b, 2) << strength;
    }
}

TEST_F(LitRendering, ALampShowsAgainstTheSkyInItsOwnHue) {
    EXPECT_NEAR(draw(sceneOf(lampLevel())).at({110, 128}).r, 102, 2) << "two fifths of white";
    const Color beam = draw(sceneOf(lampLevel(R"({"do": "level.set", "sky": "#1c2850", "ambient": "#505878"}
        {"do": "object.set", "object": "lamp", "color": "#fff0a0", "strength": 3})")))
                           .at({250, 128});
    EXPECT_GT(beam.r, beam.g);
    EXPECT_GT(beam.g, beam.b + 50);
}

} // namespace
} // namespace scarp::test
