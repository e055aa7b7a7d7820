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

TEST(Directions, GiveTheirAnglesBack) {
    EXPECT_THAT((std::array{angleOf({}), angleOf({3, 3}), angleOf({0, -2}), angleOf({-5, 0})}),
                testing::ElementsAre(0, 45, -90, 180));
    for (int tenths = -1799; tenths < 1800; tenths += 7) {
        ASSERT_NEAR(angleOf(directionOf(tenths / 10.0) * 3), tenths / 10.0, 1e-13);
    }
}

} // namespace
} // namespace scarp::test
