#include "core/io/platform/desktop/headless.h"
#include "render/live_tracer.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

#include <thread>

namespace scarp::test {
namespace {

class LiveTracing : public testing::TestWithParam<bool> {
protected:
    LiveTracing() {
        editTerrain(level, 0, Rectangle{{0, 0}, 1024, 1024}, Ink::fill(0));
        editTerrain(level, 0, Circle{{512, 512}, 450}, Ink::erase());
    }

    void start(const Viewpoint& view) {
        scene.sync(level);
        ASSERT_TRUE(tracer.start(scene, view, GetParam()));
    }

    /// The last view that was started.
    TracedView finish() {
        TracedView last;
        while (tracer.isWorking()) {
            std::this_thread::yield();
            if (const std::optional<LiveTracer::Traced> traced = tracer.poll(scene)) {
                last = *traced;
            }
        }
        return last;
    }

    HeadlessContext context = makeHeadlessContext(loadGl).value();
    Level level = newLevel({1024, 1024}).value();
    Scene scene;
    LiveTracer tracer;
};

TEST_P(LiveTracing, EveryViewIsWholeThoughTilesAreMissingAtFirst) {
    const Viewpoint view = {{512, 512}, 0, {.fieldOfView = 360, .rays = 360}};
    for (int frame = 0; frame < 20; ++frame) {
        const std::int64_t before = scene.field.tilesBuilt();
        start(view);
        for (const Sight& sight : finish().sights) {
            ASSERT_NEAR(sight.distance.value_or(0), 450, 1) << frame;
        }
        EXPECT_LT(scene.field.tilesBuilt() - before, 32) << "on the window's thread";
    }
    EXPECT_EQ(scene.field.tilesBuilt() > 150, GetParam());
}

TEST_P(LiveTracing, EndsOnTheLatestViewOfTheLatestGround) {
    for (int frame = 1; frame <= 10; ++frame) {
        while (!tracer.canStart()) {
            (void)tracer.poll(scene);
        }
        editTerrain(level, 0, Circle{{900.0 - 20 * frame, 512}, 10}, Ink::fill(0));
        start({{512.0 + frame, 512}, 0, {.rays = 1}});
    }
    const TracedView last = finish();
    EXPECT_EQ(last.view.at.x, 522);
    EXPECT_NEAR(last.sights.at(0).distance.value_or(0), 690 - 522, 1);
}

INSTANTIATE_TEST_SUITE_P(OnGpu, LiveTracing, testing::Bool());

} // namespace
} // namespace scarp::test
