#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"
#include "core/level/tile_map/tile_stamp.h"
#include "core/shading/shade.h"
#include "tests/core/play/scene.h"
#include "tests/support/game.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

/// A floor, and on it a post with a beam across its top.
Level gallows(Damage damage) {
    Level level = caveLevel();
    level.layers[0].damage = damage;
    EXPECT_TRUE(makeTileMap(level, level.layers[0]));
    for (const TileRect cells : {TileRect{0, 11, 16, 12}, TileRect{5, 3, 6, 11}, TileRect{4, 2, 7, 3}}) {
        layTerrain(level, 0, cellsIn(cells), "earth", {});
    }
    return level;
}

/// Tile 40 is a one-way plank that has a property and two frames, and lies in row 8 from column 9 to 12.
Level withPlanks(Level level) {
    Tileset tileset = tilesetsOf(level)[0];
    TileSettings& plank = tileset.tiles[40];
    plank.oneWay = true;
    plank.frames = {{40, 100}, {41, 100}};
    plank.properties = {{"sound", PropertyType::Text, std::string("creak")}};
    EXPECT_TRUE(replaceTileset(level, tileset));
    layStamp(level, 0, cellsIn({9, 8, 13, 9}), {{{PlacedTile{"cave", 40, {true}}}}}, {});
    return level;
}

TEST(TileMapPlay, DebrisKeepsItsTileArtWithEitherDamage) {
    for (const Damage damage : {Damage::Cells, Damage::Pixels}) {
        SCOPED_TRACE(nameOf(damage));
        PlayScene scene(gallows(damage));
        scene.blast({{88, 136}, 12});
        ASSERT_EQ(scene.debris().size(), 1U);
        const Image& art = *scene.debris()[0]->debris->art;
        EXPECT_EQ(art.width, 48);
        EXPECT_EQ(art.at({8, 8}), colorOfTile(2));
        EXPECT_EQ(art.at({24, 8}), colorOfTile(14));
        EXPECT_EQ(shade(scene.level(), {}, {88, 40, 89, 41}).at({}).a, 0);
        EXPECT_FALSE(Ground(scene.level()).surfaceAt({88, 40}));
        EXPECT_EQ(spellTiles(scene.level(), {5, 9, 6, 10}), damage == Damage::Cells ? "4" : "5");
        EXPECT_EQ(mapDifference(scene.level(), tiledFromScratch(scene.level())), "");
    }
}

TEST(TileMapPlay, AOneWayTileHoldsTheCharacterOnlyFromAboveAndIsPartOfItsLayer) {
    for (const ColliderKind kind : colliderKinds) {
        SCOPED_TRACE(nameOf(kind));
        Object spawn = newObject(ObjectKind::Spawn);
        spawn.id = "start";
        spawn.shape = Rectangle{{170, 152}, 12, 24};
        Level level = with(withPlanks(gallows(Damage::Cells)), spawn);
        level.settings.colliders = kind;
        PlayScene scene(level);
        scene.run(10);
        scene.steer({{}, true});
        scene.run(70);
        EXPECT_NEAR(scene.player()->originPose().at.y + 12, 128, 0.1);
        EXPECT_EQ(scene.events.back().b, "terrain");
    }
}

TEST(TileMapPlay, AGameGetsMendedTilesOneWayShapesPropertiesAndFrames) {
    Terrain terrain = terrainOf(withPlanks(gallows(Damage::Cells)));
    Game game = Game::of(terrain);
    game.sync(terrain);
    EXPECT_EQ(terrain.cellAt({88, 150}, 0)->tile, 5);
    ASSERT_TRUE(terrain.carve({88, 136}, 12));
    EXPECT_EQ(terrain.cellAt({88, 150}, 0)->tile, 4);
    EXPECT_EQ(terrain.cellAt({88, 150}, 0)->terrain, "earth");
    EXPECT_FALSE(terrain.cellAt({88, 136}, 0));
    terrain.setTime(0.15);
    game.sync(terrain);
    EXPECT_EQ(game.texture.at({88, 150}), colorOfTile(4));
    EXPECT_EQ(game.texture.at({150, 136}), colorOfTile(41));
    EXPECT_EQ(game.shapes, Game::of(terrain).shapes);

    const CellInfo plank = terrain.cellAt({150, 130}, 0).value();
    EXPECT_TRUE(plank.flipX && plank.oneWay);
    EXPECT_EQ(plank.properties.at("sound"), "creak");
    for (const auto& [chunk, numbers] : game.shapes) {
        const std::vector<TerrainShape> shapes = terrain.shapesOf(chunk);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            const Vec2 at = shapes[i].points[0];
            EXPECT_EQ(terrain.oneWayOf(chunk).at(i), at.x >= 144 && at.y <= 144);
            EXPECT_EQ(shapes[i].substance.layer, 0);
        }
    }
}

TEST(TileMapPlay, TheCApiGivesCellsOneWayShapesAndFramesToo) {
    const std::string text = formatLevel(withPlanks(gallows(Damage::Pixels)));
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    scarp_cell cell = {};
    EXPECT_EQ(scarp_cell_at(terrain, 150, 130, 0, &cell), SCARP_BAD_ARGUMENT);
    cell.size = sizeof(cell);
    EXPECT_EQ(scarp_cell_at(terrain, 1, 1, 0, &cell), SCARP_NOTHING);
    if (scarp_cell_at(terrain, 150, 130, 0, &cell) == SCARP_OK) {
        EXPECT_STREQ(cell.tileset, "cave");
        EXPECT_STREQ(cell.properties[0].value, "creak");
    }
    EXPECT_EQ(cell.tile, 40);

    const int32_t* chunks = nullptr;
    const uint8_t* flags = nullptr;
    int32_t count = 0;
    EXPECT_EQ(scarp_take_changed_chunks(terrain, &chunks, &count), SCARP_OK);
    EXPECT_EQ(scarp_one_way_of(terrain, 10, &flags, &count), SCARP_OK);
    EXPECT_EQ(std::count(flags, flags + count, 1), 3);

    Color color;
    const scarp_area pixel = {150, 136, 1, 1};
    EXPECT_EQ(scarp_set_time(terrain, 0.1), SCARP_OK);
    EXPECT_EQ(scarp_read_pixels(terrain, &pixel, -1, &color.r, sizeof(color)), SCARP_OK);
    EXPECT_EQ(color, colorOfTile(41));
    scarp_free(terrain);
}

} // namespace
} // namespace scarp::test
