#include "core/level/edit/edit.h"
#include "core/sim/debris.h"
#include "core/sim/loose.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// A bar of 60 x 10 at (20, 30), on a post that stands on the level's bottom edge.
Level barOnAPost() {
    Level level = newLevel({128, 128, 64}).value();
    editTerrain(level, 0, Rectangle{{20, 30}, 60, 10}, Ink::fill(2));
    editTerrain(level, 0, Rectangle{{45, 40}, 10, 88}, Ink::fill(0));
    return level;
}

Fragment cutThePost(Level& level) {
    const Ground before(level);
    editTerrain(level, 0, Rectangle{{45, 40}, 10, 8}, Ink::erase());
    const Ground after(level);
    return detach(level, after, findLoose(level, before.chunks(), after.chunks()).at(0));
}

TEST(DebrisRules, DetachingMovesALoosePieceOutOfTheLevel) {
    Level level = barOnAPost();
    const Fragment bar = cutThePost(level);
    EXPECT_EQ(bar.corner, (Pixel{20, 30}));
    EXPECT_EQ(bar.debris.pixels, 600);
    EXPECT_EQ(Ground(bar.debris.ground).surfaceAt({0, 0}), Surface{2});
    EXPECT_EQ(Ground(level).solidPixels(), 800);
}

TEST(DebrisRules, ABlastThroughAPieceShattersItAndAMissDoesNot) {
    Level level = barOnAPost();
    const Debris bar = cutThePost(level).debris;
    EXPECT_FALSE(shatter(bar, {{30, -40}, 20}, 2));
    const std::vector<Fragment> halves = shatter(bar, {{30, 5}, 20}, 2).value();
    ASSERT_EQ(halves.size(), 2U);
    EXPECT_EQ(halves[0].debris.pixels, halves[1].debris.pixels);
    EXPECT_GT(halves[1].corner.x, 30);
}

} // namespace
} // namespace scarp::test
