#include "core/base/geometry.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

TEST(Directions, AreExactAlongTheAxesAndAsGoodAsTheCLibrarysElsewhere) {
    EXPECT_EQ(directionOf(90), (Point{0, 1}));
    EXPECT_EQ(directionOf(-540), (Point{-1, 0}));
    for (int tenths = -3600; tenths <= 3600; tenths += 7) {
        const double radians = tenths / 10.0 * std::numbers::pi / 180;
        ASSERT_LT(length(directionOf(tenths / 10.0) - Point{std::cos(radians), std::sin(radians)}), 2e-15)
            << tenths;
    }
}

} // namespace
} // namespace scarp::test
