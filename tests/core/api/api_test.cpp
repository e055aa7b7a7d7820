#include "core/io/export/game_export.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/core/play/scene.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/game.h"
#include "tests/support/tiles.h"

#include <box2d/box2d.h>
#include <gmock/gmock.h>
#include <scarp/box2d.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

TEST(Runtime, TheChangesAddUpToWhatANewTerrainGives) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Level level = seed == 0 ? everything() : dice.level();
        level.settings.colliders = colliderKinds[seed % 4];
        Terrain terrain = terrainOf(level);
        const Terrain start = terrain;
        Game game;
        for (int step = 0; step < 15; ++step) {
            const auto [x, y] = dice.point(level.layout.bounds());
            if (dice.chance(0.5)) {
                terrain.carve({x, y}, dice.real(1, 20));
            } else {
                terrain.fill({x, y}, dice.real(1, 20), {0, 2});
            }
            terrain = step == 9 ? start : terrain;
            game.sync(terrain);
        }
        Terrain copy = terrain;
        Game fresh;
        fresh.sync(copy);
        EXPECT_EQ(game.shapes, fresh.shapes);
        EXPECT_TRUE(game.texture == fresh.texture);
    }
}

TEST(Runtime, ArtFollowsTheSolidTilesThatItIsLinkedWith) {
    Terrain terrain = terrainOf(tilesWithArt("...;...;###"));
    ASSERT_TRUE(terrain.fill({24, 24}, 6, {0, 0}));
    ASSERT_TRUE(terrain.fillPolygon({{2, 36}, {14, 36}, {8, 46}}, 0, std::nullopt));
    EXPECT_TRUE(terrain.at({17, 17}));
    EXPECT_FALSE(terrain.at({1, 33}));
    Image art(48, 48);
    terrain.readPixels({0, 0, 48, 48}, &art.pixels[0].r, 0);
    forEachIn(art.bounds(), [&](Pixel at) {
        ASSERT_EQ(art.at(at).a > 0, terrain.at({at.x + 0.5, at.y + 0.5}).has_value()) << at.x << ", " << at.y;
    });
}

TEST(Runtime, FillingLinkedArtDoesWhatTheEditorDoes) {
    Level level = tilesWithArt("....;./#.;####");
    Terrain terrain = terrainOf(level);
    Dice dice(0);
    for (int i = 0; i < 20; ++i) {
        const auto [x, y] = dice.point(level.layout.bounds());
        const double radius = dice.real(3, 14);
        terrain.fill({x, y}, radius, {i % 2, i % 3});
        level =
            after(
                level,
                fmt::format(
                    R"({{"do": "fill", "layer": "{}", "material": "{}", "shape": {{"circle": [{}, {}, {}]}}}})",
                    level.layers[i % 2].id, terrain.materials()[i % 3].id, x, y, radius))
                .value();
        ASSERT_TRUE(Game::of(terrain) == Game::of(terrainOf(level))) << i;
    }
}

TEST(Runtime, TheWayBetweenARaysStartAndItsHitIsClearBothWays) {
    int hits = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        const Level level = dice.level();
        const Terrain terrain = terrainOf(level);
        for (int i = 0; i < 600; ++i) {
            // Whole numbers make rays that start on surfaces, and go through the corners of pixels.
            const auto pick = [&] {
                const Point point = dice.point(level.layout.bounds());
                return i % 2 == 0 ? Vec2{point.x, point.y} : Vec2{std::round(point.x), std::round(point.y)};
            };
            const Vec2 from = pick();
            const Vec2 to = i % 10 == 1 ? Vec2{from.x, pick().y} : pick();
            const std::optional<RayHit> hit = terrain.raycast(from, to);
            if (hit && hit->fraction > 0) {
                ++hits;
                ASSERT_FALSE(terrain.raycast(hit->point, from)) << seed << " " << i;
                ASSERT_FALSE(terrain.raycast(from, hit->point)) << seed << " " << i;
            }
            ASSERT_EQ(terrain.raycast(to, from).has_value(), hit.has_value()) << seed << " " << i;
        }
    }
    EXPECT_GT(hits, 3000);
    const Terrain flat = terrainOf(flatGround());
    EXPECT_EQ(flat.raycast({10, 400}, {11, 401}).value().fraction, 0);
    EXPECT_EQ(flat.raycast({10, 512}, {10, 500}).value().fraction, 0);
}

TEST(Runtime, ARayStopsAtTheFirstSolidPixel) {
    int hits = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Dice dice(seed / 10);
        const Level level = dice.level();
        const Terrain terrain = terrainOf(level);
        Dice aim(seed);
        const Point from = aim.point(level.layout.bounds());
        const Point to = seed % 7 == 0 ? Point{from.x, 0} : aim.point(level.layout.bounds());
        const std::optional<RayHit> hit = terrain.raycast({from.x, from.y}, {to.x, to.y});
        const auto isSolidAt = [&](double share) {
            const Point at = from + (to - from) * share;
            return terrain.at({at.x, at.y}).has_value();
        };
        for (int i = 0; i < 500 && (!hit || hit->fraction > 0); ++i) {
            ASSERT_FALSE(isSolidAt((hit ? hit->fraction : 1) * i / 500)) << seed;
        }
        hits += hit ? 1 : 0;
        EXPECT_TRUE(!hit || isSolidAt(hit->fraction + 1e-9)) << seed;
    }
    EXPECT_GT(hits, 100);
    const RayHit hit = terrainOf(flatGround()).raycast({10, 300}, {210, 500}).value();
    EXPECT_EQ(std::tuple(hit.point.x, hit.point.y, hit.normal.x, hit.normal.y), std::tuple(110, 400, 0, -1));
}

TEST(Runtime, CarvingObeysHardnessAndErasingDoesNot) {
    Terrain terrain = terrainOf(with(newLevel({64, 64}).value(), Rectangle{{}, 64, 64}, Ink::fill(6)));
    EXPECT_FALSE(terrain.carve({32, 32}, 10));
    EXPECT_FALSE(terrain.fill({32, std::nan("")}, 10, {0, 0}));
    EXPECT_FALSE(terrain.fill({32, 32}, 10, {1, 0}));
    EXPECT_EQ(terrain.materials()[terrain.at({32, 32})->material].id, "steel");
    EXPECT_TRUE(terrain.fillPolygon({{0, 0}, {64, 0}, {32, 64}}, 0, std::nullopt));
    EXPECT_FALSE(terrain.at({32, 32}));
}

TEST(Runtime, GroundThatWouldPassTheBudgetOfCellsIsNotAdded) {
    Level level = newLevel({2048, 2048}).value();
    level.settings.colliders = ColliderKind::Cells;
    Terrain terrain = terrainOf(level);
    EXPECT_FALSE(terrain.fill({1024, 1024}, 900, {0, 0}));
    EXPECT_FALSE(terrain.at({1024, 1024}));
    EXPECT_TRUE(terrain.fill({1024, 1024}, 9, {0, 0}));
}

TEST(Runtime, ABindingFollowsAMoveAndKnowsItsWalls) {
    Level level = newLevel({64, 64}).value();
    level.settings.borders = Borders::Closed;
    Terrain first = terrainOf(level);
    b2World world({0, 0});
    Box2DTerrain ground(world, first);
    EXPECT_TRUE(ground.owns(world.GetBodyList()->GetFixtureList()));
    Terrain second = std::move(first);
    ASSERT_TRUE(second.fill({32, 32}, 8, {0, 0}));
    ASSERT_TRUE(ground.update());
    ASSERT_EQ(world.GetBodyCount(), 3); // the ground, the walls, and the one that watches the world
    EXPECT_TRUE(ground.owns(world.GetBodyList()->GetFixtureList()));
    const b2BodyDef definition;
    b2CircleShape circle;
    circle.m_radius = 1;
    EXPECT_FALSE(ground.owns(world.CreateBody(&definition)->CreateFixture(&circle, 1)));
    first = second;
    EXPECT_TRUE(first.at({32, 32}));
}

TEST(Runtime, AnExportGivesTheObjectsThatTheLevelDoes) {
    Level level = everything();
    level.exporting.yAxis = YAxis::Up;
    const Terrain terrain = Terrain::parse(formatExport(level).value()).value();
    const ObjectInfo& crate = terrain.objects().at(1);
    EXPECT_EQ(std::tuple(crate.center.y, crate.angle, crate.pieces.size()), std::tuple(14, 30, 1));
    EXPECT_EQ(crate.properties.at("hp"), "-7");
    EXPECT_EQ(crate.properties.at("target"), "ball");
    EXPECT_EQ(terrain.waterLine(), 122);
    EXPECT_EQ(terrain.walls().size(), 3U);
}

TEST(Runtime, Box2DFollowsEditsButNeverDuringAStep) {
    Terrain terrain = terrainOf(flatGround());
    b2World world({0, 10});
    Box2DTerrain ground(world, terrain);
    struct Listener : b2ContactListener {
        std::function<void(b2Contact*)> begin;
        void BeginContact(b2Contact* contact) override { begin(contact); }
    } listener;
    int landings = 0;
    listener.begin = [&](b2Contact* contact) {
        landings += terrain.carve({320, 400}, 40) ? 1 : 0;
        EXPECT_FALSE(ground.update());
        EXPECT_TRUE(ground.substanceOf(contact->GetFixtureA()) &&
                    !ground.substanceOf(contact->GetFixtureB()));
    };
    world.SetContactListener(&listener);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {10, 10};
    b2CircleShape circle;
    circle.m_radius = 0.25F;
    b2Body* ball = world.CreateBody(&definition);
    ball->CreateFixture(&circle, 1);
    for (int step = 0; step < 300; ++step) {
        world.Step(1.0F / 60, 8, 3);
        EXPECT_TRUE(ground.update());
    }
    world.SetContactListener(nullptr);
    EXPECT_EQ(landings, 1);
    EXPECT_NEAR(ball->GetPosition().y * 32, 432, 1.5);
}

TEST(CApi, GivesCodesAndReasonsAndNeverThrows) {
    scarp_terrain* terrain = nullptr;
    EXPECT_EQ(scarp_load("missing.scarp", &terrain), SCARP_BAD_FILE);
    EXPECT_THAT(scarp_error(), HasSubstr("missing.scarp"));
    EXPECT_EQ(scarp_carve(nullptr, 0, 0, 1), SCARP_BAD_ARGUMENT);
    const std::string text = formatLevel(everything());
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    EXPECT_EQ(scarp_carve(terrain, std::nan(""), 0, 1), SCARP_BAD_ARGUMENT);
    EXPECT_EQ(scarp_fill(terrain, 0, 0, 1, 99, 0), SCARP_BAD_ARGUMENT);
    scarp_substance substance;
    scarp_layer layer;
    ASSERT_EQ(scarp_at(terrain, 100, 100, &substance), SCARP_OK);
    ASSERT_EQ(scarp_get_layer(terrain, substance.layer, &layer), SCARP_OK);
    EXPECT_STREQ(layer.id, "terrain");

    scarp_terrain* copy = nullptr;
    ASSERT_EQ(scarp_copy(terrain, &copy), SCARP_OK);
    EXPECT_EQ(scarp_carve(terrain, 100, 100, 8), SCARP_OK);
    EXPECT_EQ(scarp_carve(terrain, 100, 100, 8), SCARP_NOTHING);
    scarp_hit hit;
    ASSERT_EQ(scarp_raycast(terrain, 100, 80, 100, 200, &hit), SCARP_OK);
    EXPECT_EQ(hit.point.y, 108);
    EXPECT_EQ(scarp_at(copy, 100, 100, nullptr), SCARP_OK);
    const std::array<scarp_vec2, 3> notch = {{{90, 90}, {110, 90}, {100, 120}}};
    ASSERT_EQ(scarp_assign(terrain, copy), SCARP_OK);
    EXPECT_EQ(scarp_at(terrain, 100, 100, nullptr), SCARP_OK);
    EXPECT_EQ(scarp_fill_polygon(terrain, notch.data(), 3, substance.layer, -1), SCARP_OK);
    EXPECT_EQ(scarp_at(terrain, 100, 100, nullptr), SCARP_NOTHING);
    scarp_material dirt;
    ASSERT_EQ(scarp_get_material(terrain, 0, &dirt), SCARP_OK);
    EXPECT_EQ(dirt.density, defaultMaterials()[0].density);
    EXPECT_EQ(rgb(dirt.color), defaultMaterials()[0].color);
    EXPECT_EQ(std::pair(layer.destructible, layer.cell), std::pair(1, 0));

    const scarp_property* properties = nullptr;
    int32_t count = 0;
    ASSERT_EQ(scarp_get_properties(terrain, SCARP_OF_LEVEL, 0, &properties, &count), SCARP_OK);
    EXPECT_EQ(fmt::format("{} {}={}", count, properties[0].name, properties[0].value), "2 par=3");
    scarp_object ball;
    ASSERT_EQ(scarp_get_object(terrain, 0, &ball), SCARP_OK);
    EXPECT_EQ(std::tuple(ball.radius, ball.velocity.y, ball.restitution, ball.bullet),
              std::tuple(5, -4, 0.3, 1));
    const scarp_area area = {-1, 120, 2, 1};
    std::array<std::uint8_t, 8> rgba = {};
    EXPECT_EQ(scarp_read_pixels(terrain, &area, -1, rgba.data(), 7), SCARP_BAD_ARGUMENT);
    ASSERT_EQ(scarp_read_pixels(terrain, &area, -1, rgba.data(), rgba.size()), SCARP_OK);
    EXPECT_EQ(std::pair(+rgba[3], +rgba[7]), std::pair(0, 255));
    scarp_free(terrain);
    scarp_free(copy);
}

} // namespace

} // namespace scarp::test
