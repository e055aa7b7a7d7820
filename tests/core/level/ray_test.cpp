#include "core/level/ray.h"
#include "tests/support/dice.h"
#include "tests/support/grid_walk.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Ray, MeetsTheFirstSpeckHoweverManyEmptyChunksItPasses) {
    int hits = 0;
    for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
        Dice dice(seed);
        Level level = newLevel({500, 300, dice.integer(16, 70)}).value();
        for (int specks = 0; specks < 30; ++specks) {
            editTerrain(level, 0, Circle{dice.point(level.layout.bounds()), dice.real(1, 9)}, Ink::fill(0));
        }
        const Ground ground(level);
        for (int ray = 0; ray < 300; ++ray) {
            const Point from = dice.point(level.layout.bounds().grown(50));
            const Point direction = directionOf(ray % 10 == 0 ? 90 * dice.integer(0, 3) : dice.real(0, 360));
            const std::optional<GroundHit> hit = castRay(ground, from, from + direction * 1000);
            ASSERT_NEAR(hit ? hit->fraction * 1000 : -1, walkGrid(ground, from, direction).value_or(-1), 1e-6)
                << seed << " " << ray;
            hits += hit ? 1 : 0;
        }
    }
    EXPECT_GT(hits, 1000);
}

} // namespace
} // namespace scarp::test
