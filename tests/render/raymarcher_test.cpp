#include "core/formats/open.h"
#include "core/io/platform/desktop/headless.h"
#include "core/sdf/flatland/sight.h"
#include "render/gl.h"
#include "render/raymarcher.h"
#include "tests/support/flush_cuts.h"
#include "tests/support/grid_walk.h"
#include "tests/support/object_shapes.h"
#include "tests/support/paths.h"
#include "tests/support/play_levels.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

class Raymarching : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        ASSERT_TRUE(marcher_) << marcher_.error().message;
    }

    /// Marches on both devices, which have to agree, and returns the GPU's.
    std::vector<Sight> look(const Level& level, const Viewpoint& view) {
        scene_.sync(level);
        const Fan start = aim(scene_, view);
        Fan onGpu = start;
        EXPECT_TRUE(marcher_->march(scene_, onGpu));
        Fan onCpu = start;
        march(scene_, onCpu);
        std::vector<Sight> sights = sightsOf(scene_, view, onGpu);
        const std::vector<Sight> reference = sightsOf(scene_, view, onCpu);
        for (std::size_t i = 0; i < sights.size() && !HasFailure(); ++i) {
            EXPECT_EQ(sights[i].hit, reference[i].hit) << "ray " << i;
            EXPECT_NEAR(sights[i].distance.value_or(-1), reference[i].distance.value_or(-1), 0.5)
                << "ray " << i;
        }
        return sights;
    }

    /// How many rays are more than a pixel from the exact walk. One that goes further than that fails the
    /// test.
    int strays(const Level& level, const Viewpoint& view) {
        const std::vector<Sight> sights = look(level, view);
        const Fan fan = aim(scene_, view);
        int count = 0;
        for (std::size_t i = 0; i < sights.size() && !HasFailure(); ++i) {
            const auto [x, y] = fan.rays[i].direction;
            const double exact = walkGrid(scene_.field.ground(), view.at, {x, y}).value_or(1e9);
            EXPECT_LE(sights[i].distance.value_or(1e9), exact + 1) << "ray " << i << " leaks";
            count += std::abs(sights[i].distance.value_or(1e9) - exact) > 1 ? 1 : 0;
        }
        return count;
    }

private:
    Result<HeadlessContext> context_ = makeHeadlessContext(loadGl);
    Result<Raymarcher> marcher_ = context_ ? Raymarcher::create() : fail("no context");
    Scene scene_;
};

/// With a ray along each axis and each diagonal.
Viewpoint allRound(Point at, int rays = 3600) {
    return {at, 180.0 / rays, {.fieldOfView = 360, .rays = rays}};
}

TEST_F(Raymarching, NoRayLeavesARoomWithWallsOfOnePixel) {
    Level room = newLevel({700, 500, 64}).value();
    editTerrain(room, 0, Rectangle{{63, 64}, 600, 400}, Ink::fill(0));
    editTerrain(room, 0, Rectangle{{64, 65}, 598, 398}, Ink::erase());
    for (const Point eye : {Point{300, 200}, Point{64.01, 65.5}, Point{400.5, 462.9}}) {
        EXPECT_EQ(strays(room, allRound(eye)), 0);
    }
}

TEST_F(Raymarching, NoRaySlipsBetweenPixelsThatTouchAtACorner) {
    Bitmap diamond(201, 201);
    forEachIn(PixelRect{0, 0, 201, 201}, [&](Pixel at) {
        diamond.set(at, std::abs(at.x - 100) + std::abs(at.y - 100) == 90 ? 0 : Bitmap::air);
    });
    for (const Point eye : {Point{100, 100}, Point{101, 100}, Point{100.5, 100.5}}) {
        for (const Sight& sight : look(levelOf(diamond), allRound(eye))) {
            ASSERT_TRUE(sight.distance);
        }
    }
}

TEST_F(Raymarching, FollowsEditsOfPixelsAndSlopesFromInsideAndOutside) {
    for (int seed = 0; seed < 8; ++seed) {
        Dice dice(seed);
        Level level = tiledLevel(dice);
        for (int step = 0; step < 4; ++step) {
            editTiles(dice, level, dice.integer(0, 1));
            EXPECT_LE(strays(level, {dice.point(level.layout.bounds().grown(40)),
                                     1.234,
                                     {.fieldOfView = 360, .rays = 333}}),
                      1)
                << "seed " << seed;
        }
    }
}

TEST_F(Raymarching, SeesEveryFormOfShapeCombinedOrNot) {
    Dice dice(4);
    Level level = newLevel({800, 600, 64}).value();
    for (int number = 0; number < 150; ++number) {
        Object shape = randomShape(
            dice, number, Point{400, 300} + rotated({dice.real(100, 500), 0}, dice.real(0, 360)), 50);
        shape.combine = number < 110 ? Combine::None : static_cast<Combine>(1 + number % 2);
        level.objects.set(number, shape);
    }
    std::set<std::string> seen;
    for (const Sight& sight : look(level, allRound({400, 300}, 1000))) {
        seen.insert(sight.hit);
    }
    EXPECT_GT(seen.size(), 25U);
}

TEST_F(Raymarching, ARayOfMoreStepsThanTheDriverAllowsOneLoopStillArrives) {
    Level corridor = newLevel({65536, 16, 256}).value();
    editTerrain(corridor, 0, Rectangle{{0, 8}, 65536, 8}, Ink::fill(0));
    editTerrain(corridor, 0, Rectangle{{65535, 0}, 1, 16}, Ink::fill(0));
    const Sight sight = look(corridor, {{-3, 7.5}, 0, {.rays = 1, .stepLimit = 100'000}})[0];
    EXPECT_GT(sight.steps, 65'535);
    EXPECT_EQ(sight.distance, 65'538);
}

TEST_F(Raymarching, AFlushCutLeavesNoSkin) {
    EXPECT_NEAR(*look(playLevel("notch"), {{100, 128}, 0, {.rays = 1}})[0].distance, 160, 0.001);
    for (const FlushCut& cut : flushCuts()) {
        for (const Sight& sight : look(cut.level, cut.view)) {
            ASSERT_EQ(sight.hit, cut.hit) << cut.name;
            ASSERT_GE(sight.distance.value_or(cut.distance), cut.distance - 0.05) << cut.name;
        }
    }
}

TEST_F(Raymarching, AShaderThatDoesNotCompileReportsItsLog) {
    EXPECT_THAT(Raymarcher::create("void main() { missing = 1; }").error().message,
                testing::HasSubstr("missing"));
}

TEST_F(Raymarching, KeepsToTheExactWalkOnRealMaps) {
    SCARP_NEEDS_CORPUS();
    for (const Path& path : corpusImages("terrain")) {
        SCOPED_TRACE(path.filename());
        const Level level = openLevel(path).value().level;
        const Ground ground(level);
        Dice dice(1);
        for (int eyes = 0; eyes < 3;) {
            if (const Point eye = dice.point(level.layout.bounds()); !ground.surfaceAt(toPixel(eye))) {
                EXPECT_LE(strays(level, allRound(eye, 720)), 7);
                ++eyes;
            }
        }
    }
}

} // namespace
} // namespace scarp::test
