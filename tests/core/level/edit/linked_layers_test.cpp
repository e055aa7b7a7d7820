#include "core/level/edit/linked_layers.h"
#include "tests/support/bitmap.h"
#include "tests/support/tiles.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(LinkedLayers, OnlySolidTilesLeadTheirArt) {
    Level level = tilesWithArt("..;##");
    EXPECT_EQ(leaderOf(level, 0), 1U);
    EXPECT_EQ(leaderOf(level, 1), 1U);
    level.layers[1].kind = LayerKind::Pixels;
    EXPECT_EQ(leaderOf(level, 0), 0U);
    EXPECT_EQ(findSolidUnder(level, level.layers[0]), 1U);
    level.layers[1].kind = LayerKind::Tiles;
    level.layers[0].solid = true;
    EXPECT_EQ(leaderOf(level, 0), 0U);
    EXPECT_FALSE(findSolidUnder(level, level.layers[0]));
}

TEST(LinkedLayers, ArtKeepsThePixelsOfItsTilesWhicheverIsEdited) {
    for (const std::size_t layer : {0U, 1U}) {
        Level level = tilesWithArt("...;...;###");
        const auto discAt = [&](Point center) { return rasterize(Circle{center, 6}, level.layout.bounds()); };
        fillLinked(level, layer, discAt({24, 24}), {.form = TileForm::Rising});
        eraseLinked(level, layer, discAt({8, 40}));
        EXPECT_EQ(spell(level), "...;./.;.##");
        EXPECT_EQ(bitmapOf(level.layers[0].chunks, level.layout),
                  bitmapOf(level.layers[1].chunks, level.layout));
    }
}

} // namespace
} // namespace scarp::test
