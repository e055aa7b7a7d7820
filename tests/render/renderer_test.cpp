#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

constexpr Color backdrop = rgb(0xff00ff);

class Rendering : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(context_) << context_.error().message; }

    static Image draw(Renderer& renderer, const Level& level, const Camera& camera,
                      const DrawList& drawList = {}) {
        const Canvas canvas(camera.viewport.right, camera.viewport.bottom);
        renderer.prepare(level, camera);
        renderer.draw(drawList, camera.viewport.bottom, backdrop);
        return canvas.read();
    }

private:
    Result<HeadlessContext> context_ = makeHeadlessContext(loadGl);
};

TEST_F(Rendering, EveryScreenPixelShowsTheLevelPixelUnderIt) {
    const Level level = paintedLevel(1100, 1100, 64);
    const Image art = paintedDisc(1100, 1100);
    Renderer renderer = Renderer::create().value();
    for (const double zoom : {1.0, 3.0, 7.0}) {
        const Camera camera = {{30, 20, 230, 170}, {500.25, 497.75}, zoom}; // over a corner of four pages
        const Image screen = draw(renderer, level, camera);
        int wrong = 0;
        forEachIn(PixelRect{30, 20, 230, 170}, [&](Pixel at) {
            wrong += screen.at(at) != art.at(toPixel(camera.toLevel(toPoint(at) + Point{0.5, 0.5}))) ? 1 : 0;
        });
        EXPECT_EQ(wrong, 0) << "zoom " << zoom;
        EXPECT_EQ(screen.at({29, 50}), backdrop);
    }
}

TEST_F(Rendering, SceneryWithParallaxLagsBehindAndKeepsItsOrder) {
    Level level = newLevel({400, 100, 64}).value();
    level.layers.insert(level.layers.begin(), newLayer(level.layout, "far", "Far"));
    level.layers[0].solid = false;
    level.layers[0].parallax = {0.5, 1};
    editTerrain(level, 0, Rectangle{{200, 0}, 10, 100}, Ink::fill(2));
    editTerrain(level, 1, Rectangle{{0, 50}, 400, 50}, Ink::fill(0));
    const Image flat = pictureOf(level);
    Renderer renderer = Renderer::create().value();
    const Canvas canvas(400, 100);
    renderer.prepare(level, {{0, 0, 400, 100}, {}, 1}, nullptr, Point{280, 50});
    renderer.draw({}, 100, backdrop);
    const Image screen = canvas.read();
    EXPECT_EQ(screen.at({245, 10}), flat.at({205, 10}));
    EXPECT_EQ(screen.at({205, 10}), screen.at({5, 10}));
    EXPECT_EQ(screen.at({245, 60}), flat.at({245, 60}));
}

TEST_F(Rendering, NoBackgroundShowsInsideASolidMap) {
    Level level = newLevel({2500, 2300, 64}).value();
    level.settings.sky = rgb(0x0000ff);
    editTerrain(level, 0, Rectangle{{0, 0}, 2500, 2300}, Ink::fill(0));
    Renderer renderer = Renderer::create().value();
    for (const double zoom : {0.12, 0.37, 0.5, 1.2, 1.94}) {
        for (const double pan : {0.0, 0.13, 0.5, 0.77}) {
            Camera camera = {{0, 0, 240, 200}, {}, zoom};
            camera.centerOn({1024 + pan, 1024 - pan});
            const Image screen = draw(renderer, level, camera);
            EXPECT_EQ(std::count_if(screen.pixels.begin(), screen.pixels.end(),
                                    [](Color color) { return color.b > 200; }),
                      0)
                << "zoom " << zoom << ", pan " << pan;
        }
    }
}

TEST_F(Rendering, TexturesEqualARebuildAfterRandomEditsUndosAndPans) {
    Renderer renderer = Renderer::create().value();
    for (int seed = 0; seed < 3; ++seed) {
        Dice dice(seed);
        Level level = paintedLevel(1201, 703, std::array{16, 64, 100}[seed]);
        level.layers.push_back(newLayer(level.layout, "front", "Front"));
        std::vector<Material> materials = *level.materials;
        materials[1].trim = limits::trim;
        level.materials = std::make_shared<const std::vector<Material>>(materials);
        level.layers[1].opacity = 0.8;
        std::vector<Level> history = {level};
        Camera camera = {{0, 0, 200, 160}, {420, 430}, 1};
        for (int step = 0; step < 30; ++step) {
            if (dice.chance(0.2)) {
                level = history[dice.integer(0, step)];
            } else if (dice.chance(0.1)) {
                level.layers[dice.integer(0, 1)].visible ^= true;
            } else {
                const Shape shape = dice.shape({420, 430, 620, 590});
                editTerrain(level, dice.integer(0, 1), shape, dice.ink());
            }
            if (dice.chance(0.3)) {
                camera.zoom = std::array{0.11, 0.3, 1.0, 2.5}[dice.integer(0, 3)];
                camera.centerOn(dice.point({400, 400, 640, 620}));
            }
            history.push_back(level);
            Renderer fresh = Renderer::create().value();
            ASSERT_TRUE(draw(renderer, level, camera) == draw(fresh, level, camera))
                << "seed " << seed << ", step " << step;
        }
    }
}

TEST_F(Rendering, ADrawListLiesOnTheLevelAndABadShaderReportsItsLog) {
    DrawList drawList;
    drawList.fill(PixelRect{10, 10, 12, 11}, rgb(0x00ff00));
    Renderer renderer = Renderer::create().value();
    const Image screen =
        draw(renderer, newLevel({64, 64, 64}).value(), {{0, 0, 40, 40}, {5, 5}, 4}, drawList);
    EXPECT_EQ(std::count(screen.pixels.begin(), screen.pixels.end(), rgb(0x00ff00)), 32);
    EXPECT_EQ(screen.at({20, 20}), rgb(0x00ff00));
    EXPECT_NE(makeProgram("#version 450\nvoid main() { nonsense; }", "").error().message.find("nonsense"),
              std::string::npos);
}

TEST(Pages, AnEditUploadsNoMoreThanItsRectangleAndARestNothing) {
    Level level = paintedLevel(1100, 1100, 64);
    const Camera camera = {{0, 0, 800, 600}, {100, 200}, 1};
    PagePlanner planner;
    EXPECT_EQ(planner.plan(level, camera).uploads.size(), 4U);
    EXPECT_EQ(planner.plan(level, camera).bytes(), 0);
    editTerrain(level, 0, Circle{{512, 512}, 16}, Ink::erase());
    EXPECT_EQ(planner.plan(level, camera).bytes(), 32 * 32 * 4);
    editTerrain(level, 0, Circle{{512, 512}, 10}, Ink::erase());
    EXPECT_EQ(planner.plan(level, camera).bytes(), 0);
}

TEST(Pages, TheirNumberFollowsTheViewportAndNotTheLevel) {
    const Level level = newLevel({65536, 65536, 64}).value();
    Camera camera = {{0, 0, 1000, 600}, {}, 1};
    camera.fit(level.layout.bounds());
    PagePlanner planner;
    EXPECT_EQ(planner.plan(level, camera).shown.size(), 4U);

    std::size_t held = 4;
    for (camera.zoom = 1, camera.corner = {}; camera.corner.x < 20000; camera.corner.x += 1024) {
        const PagePlan plan = planner.plan(level, camera);
        held += plan.uploads.size() - plan.dropped.size();
        ASSERT_LE(held, plan.shown.size() + PagePlanner::sparePages);
    }
}

} // namespace
} // namespace scarp::test
