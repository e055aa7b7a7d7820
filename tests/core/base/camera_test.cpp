#include "core/base/drawing/camera.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Camera, FitsWithWholePixelsWhereThatCostsLittleRoom) {
    const auto zoomToFit = [](int width) {
        Camera camera;
        camera.viewport = {0, 0, 1000, 1000};
        camera.fit({0, 0, width, 100});
        return camera.zoom;
    };
    EXPECT_EQ(zoomToFit(900), 1);
    EXPECT_EQ(zoomToFit(450), 2);
    EXPECT_DOUBLE_EQ(zoomToFit(500), 1.9);
    EXPECT_DOUBLE_EQ(zoomToFit(1900), 0.5);
}

} // namespace
} // namespace scarp::test
