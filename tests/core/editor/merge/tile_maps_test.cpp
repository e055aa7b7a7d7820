#include "core/level/definitions/auto_tile.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Level withLedge() {
    return afterScript(caveLevel(),
                       R"({"do": "tiles.set", "at": [1, 1], "autotile": "earth", "rows": ["###"]})");
}

TEST(MergeTileMaps, NeighbouringCellsAreNoConflictAndAreTiledTogether) {
    const Merged merged =
        mergeScripts(withLedge(), R"({"do": "tiles.set", "at": [2, 0], "autotile": "earth", "rows": ["#"]})",
                     R"({"do": "tiles.set", "at": [2, 2], "autotile": "earth", "rows": ["#"]})");
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(spellTiles(merged.level, {1, 0, 4, 3}), ". 4 .;2 15 8;. 1 .");
}

TEST(MergeTileMaps, OneCellThatBothChangedIsAConflictByPlace) {
    const Merged merged =
        mergeScripts(withLedge(), R"({"do": "tiles.put", "tileset": "cave", "at": [2, 1], "rows": [[40]]})",
                     R"({"do": "tiles.put", "tileset": "cave", "at": [2, 1], "rows": [[41]]})");
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr("tiles from column 2, row 1 to column 2, row 1")));
    EXPECT_EQ(spellTiles(merged.level, {1, 1, 4, 2}), "2 40 8");
}

TEST(MergeTileMaps, TilesRulesAndTerrainsOfBothSidesAreKept) {
    const std::string ours = R"({"do": "tileset.tile", "tileset": "cave", "tiles": [2], "collision": "none"}
{"do": "rule.add", "autotile": "earth", "to": 0, "tiles": [63], "stop": false}
{"do": "autotile.add", "id": "autotile2", "uid": "a", "tileset": "cave", "layout": "sides16", "first": 16}
{"do": "tiles.set", "at": [1, 5], "autotile": "autotile2", "rows": ["#"]})";
    const std::string theirs = R"({"do": "tileset.tile", "tileset": "cave", "tiles": [2, 8], "weight": 2}
{"do": "rule.set", "autotile": "earth", "rule": 10, "tiles": [50]}
{"do": "material.delete", "material": "grass"}
{"do": "autotile.add", "id": "autotile2", "uid": "b", "tileset": "cave", "layout": "sides16", "first": 32}
{"do": "tiles.set", "at": [3, 5], "autotile": "autotile2", "rows": ["#"]})";
    const Merged merged = mergeScripts(withLedge(), ours, theirs);
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(spellTiles(merged.level, {1, 5, 4, 6}), "16 . 32");
    const TileSettings& settings = tilesetsOf(merged.level)[0].settingsOf(2);
    EXPECT_EQ(std::pair(settings.collision, settings.weight), std::pair(TileCollision::None, 2.0));
    EXPECT_EQ(mapCellAt(merged.level.layers[0].map->cells, {2, 1}).tiles,
              (std::vector<PlacedTile>{{"cave", 50}, {"cave", 63}}));
}

TEST(MergeTileMaps, ATilesetThatOneDeletedAndTheOtherUsedIsKept) {
    const Merged merged =
        mergeScripts(withLedge(), R"({"do": "tileset.delete", "tileset": "cave"})",
                     R"({"do": "tiles.put", "tileset": "cave", "at": [5, 5], "rows": [[40]]})");
    EXPECT_THAT(merged.conflicts(),
                ElementsAre(HasSubstr("tileset \"cave\": ours deleted it, and theirs used it")));
    EXPECT_EQ(spellTiles(parseLevel(formatLevel(merged.level)).value(), {5, 5, 6, 6}), "40");
}

TEST(MergeTileMaps, RandomEditsMergeIntoASoundLevelAndOneSidesAloneIntoThatSide) {
    for (int seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Level base = randomMapLevel(dice);
        Versions<Level> levels = {base, base, base};
        for (int step = 0; step < 4; ++step) {
            levels.ours = afterScript(levels.ours, randomMapEdit(dice, levels.ours));
            levels.theirs = afterScript(levels.theirs, randomMapEdit(dice, levels.theirs));
        }
        const Level merged = parseLevel(formatLevel(mergeSaved(levels).level)).value();
        EXPECT_EQ(mapDifference(merged, tiledFromScratch(merged)), "");

        const Merged alone = mergeSaved({base, base, levels.theirs});
        EXPECT_THAT(alone.conflicts(), IsEmpty());
        EXPECT_EQ(mapDifference(alone.level, levels.theirs), "");
    }
}

} // namespace
} // namespace scarp::test
