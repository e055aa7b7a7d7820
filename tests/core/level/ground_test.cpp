#include "core/level/edit/edit.h"
#include "core/level/ground.h"
#include "tests/support/bitmap.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Ground, CountsOverlappingLayersOnceAndTheFrontOneWins) {
    Level level = levelOf(parseBitmap("###..;###.."));
    level.layers.push_back(newLayer(level.layout, "scenery", "Scenery"));
    level.layers.push_back(newLayer(level.layout, "front", "Front"));
    level.layers[1].solid = false;
    editTerrain(level, 1, Rectangle{{0, 0}, 5, 2}, Ink::fill(1));
    editTerrain(level, 2, Rectangle{{2, 0}, 2, 2}, Ink::fill(2));

    const Ground ground(level);
    EXPECT_EQ(ground.solidPixels(), 8);
    EXPECT_FALSE(ground.surfaceAt({4, 0}));
    EXPECT_EQ(layerOf(level, ground.surfaceAt({1, 0}).value()).id, "terrain");
    EXPECT_EQ(layerOf(level, ground.surfaceAt({2, 0}).value()).id, "front");
    EXPECT_EQ(materialOf(level, ground.surfaceAt({2, 0}).value()).id, "rock");
}

} // namespace
} // namespace scarp::test
