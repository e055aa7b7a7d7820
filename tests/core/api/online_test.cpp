#include "core/io/export/game_export.h"
#include "tests/core/api/terrains.h"
#include "tests/support/art.h"
#include "tests/support/tile_maps.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

Terrain anyTerrain(Dice& dice, int seed) {
    switch (seed % 4) {
    case 0: return terrainOf(randomMapLevel(dice));
    case 1: return terrainOf(tiledLevel(dice));
    case 2: return terrainOf(seed == 2 ? everything() : paintedLevel(90, 70));
    default: return terrainOf(seed % 8 == 3 ? caveLevel({100, 90, 32}, 8) : dice.level());
    }
}

void editMany(Dice& dice, Terrain& terrain, int count) {
    for (int i = 0; i < count; ++i) {
        editAtRandom(dice, terrain);
    }
}

TEST(Online, ASaveLooksAndGoesOnAsItsTerrainDoes) {
    for (int seed = 0; seed < 16; ++seed) {
        Dice dice(seed);
        Terrain terrain = anyTerrain(dice, seed);
        for (int i = 0; i < 12; ++i) {
            (void)terrain.checksum();
            editAtRandom(dice, terrain);
        }
        (void)terrain.takeLoosePieces();
        Terrain loaded = Terrain::parse(terrain.save()).value();
        ASSERT_EQ(loaded.checksum(), terrain.checksum()) << seed;
        Dice same = dice;
        editMany(dice, terrain, 8);
        editMany(same, loaded, 8);
        ASSERT_EQ(loaded.save(), terrain.save()) << seed;
        ASSERT_TRUE(Game::of(loaded) == Game::of(terrain)) << seed;
    }
}

TEST(Online, AChecksumNoticesOnePixelAndComesBackWithIt) {
    Terrain terrain = terrainOf(flatGround());
    std::set<std::uint64_t> sums = {terrain.checksum()};
    for (const double x : {10, 11, 74}) {
        for (const Substance substance : {dirt, rock}) {
            terrain.build(boxFrom(x, 10, x + 1, 11), substance);
            EXPECT_TRUE(sums.insert(terrain.checksum()).second);
        }
        terrain.dig(boxFrom(x, 10, x + 1, 11), {0, false});
    }
    EXPECT_EQ(terrain.checksum(), terrainOf(flatGround()).checksum());
}

TEST(Online, ALevelAndItsExportHaveOneChecksum) {
    for (int seed = 0; seed < 8; ++seed) {
        Dice dice(seed);
        Terrain terrain = anyTerrain(dice, seed);
        editMany(dice, terrain, 10);
        EXPECT_EQ(Terrain::parse(formatExport(parseLevel(terrain.save()).value()).value())->checksum(),
                  terrain.checksum())
            << seed;
    }
}

/// Players on other platforms and releases must get this very number.
TEST(Online, TheChecksumOfAKnownGameIsFixed) {
    Terrain terrain = Terrain::generate("caves", 300, 200, 9).value();
    Dice dice(1);
    editMany(dice, terrain, 60);
    EXPECT_EQ(terrain.checksum(), 325855539629015505U);
}

TEST(Online, ADifferenceLeadsFromAnyStateToAnyOther) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Terrain early = anyTerrain(dice, seed);
        editMany(dice, early, seed % 3 * 4);
        Terrain late = early;
        editMany(dice, late, 15);
        for (const auto& [from, to] : {std::pair(early, late), std::pair(late, early)}) {
            const Terrain reloaded = Terrain::parse(from.save()).value();
            for (const auto& [base, receiver] : {std::pair(from, reloaded), std::pair(reloaded, from)}) {
                const std::vector<std::uint8_t> bytes = to.diff(base);
                Terrain joiner = receiver;
                std::string error;
                ASSERT_TRUE(joiner.apply(bytes.data(), bytes.size(), &error)) << seed << error;
                ASSERT_EQ(joiner.save(), to.save()) << seed;
                Terrain host = to;
                ASSERT_EQ(joiner.takeLoosePieces().size(), host.takeLoosePieces().size()) << seed;
                ASSERT_EQ(joiner.checksum(), host.checksum()) << seed;
            }
        }
    }
}

TEST(Online, ScorchedCratersInArtTakeAFewBytesEachEvenThroughARelay) {
    const Terrain start = terrainOf(paintedLevel(400, 400, 64));
    Terrain host = start;
    Dice dice(0);
    for (int i = 0; i < 20; ++i) {
        host.dig(Stencil::circle(asVec(dice.point({100, 100, 300, 300})), 16), {4});
    }
    const std::vector<std::uint8_t> bytes = host.diff(start);
    EXPECT_LT(bytes.size(), 20U * 30);
    Terrain relay = start;
    ASSERT_TRUE(relay.apply(bytes.data(), bytes.size()));
    EXPECT_EQ(relay.diff(start), bytes);
}

TEST(Online, TheLatestCratersStaySmallAfterThousandsOfOthers) {
    Terrain host = terrainOf(paintedLevel(400, 400, 64));
    for (int i = 0; i < 4150; ++i) {
        const Vec2 at = {200.5 + i % 5, 200.5};
        host.fill(at, 1, dirt);
        ASSERT_TRUE(host.carve(at, 1));
    }
    host.fill({200, 200}, 8, dirt);
    host.carve({200, 200}, 20);
    Terrain joiner = host;
    Dice dice(0);
    for (int i = 0; i < 20; ++i) {
        host.dig(Stencil::circle(asVec(dice.point({100, 100, 300, 300})), 16), {4});
    }
    const std::vector<std::uint8_t> bytes = host.diff(joiner);
    EXPECT_LT(bytes.size(), 20U * 30);
    ASSERT_TRUE(joiner.apply(bytes.data(), bytes.size()));
    EXPECT_EQ(joiner.save(), host.save());
}

TEST(Online, ADamagedOrMisplacedDifferenceIsRefusedAndChangesNothing) {
    Terrain terrain = terrainOf(flatGround());
    Terrain host = terrain;
    host.carve({100, 400}, 20);
    host.build(boxFrom(5, 5, 9, 9), rock);
    std::vector<std::uint8_t> bytes = host.diff(terrain);
    const std::string before = terrain.save();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        EXPECT_FALSE(terrain.apply(bytes.data(), i));
        bytes[i] ^= 1U << i % 8;
        EXPECT_FALSE(terrain.apply(bytes.data(), bytes.size()));
        bytes[i] ^= 1U << i % 8;
    }
    EXPECT_EQ(terrain.save(), before);
    ASSERT_TRUE(terrain.apply(bytes.data(), bytes.size()));
    std::string error;
    EXPECT_FALSE(terrain.apply(bytes.data(), bytes.size(), &error));
    EXPECT_THAT(error, testing::HasSubstr("another state"));
    EXPECT_TRUE(host.diff(terrainOf(everything())).empty());
}

template <class Sized>
Sized sizedStruct() {
    Sized value = {};
    value.size = sizeof(value);
    return value;
}

TEST(CForGames, MakesEditsAsksAndCatchesUp) {
    EXPECT_EQ(scarp_version(), 0x000200U);
    const Image image(64, 64, rgb(0x336699));
    scarp_terrain* terrain = nullptr;
    scarp_terrain* joiner = nullptr;
    ASSERT_EQ(scarp_from_pixels(&image.pixels[0].r, 64, 64, &terrain), SCARP_OK);
    const char* text = nullptr;
    size_t size = 0;
    ASSERT_EQ(scarp_save(terrain, &text, &size), SCARP_OK);
    ASSERT_EQ(scarp_parse(text, size, &joiner), SCARP_OK);

    // A room, with a block that hangs from its ceiling until that is cut.
    const std::array<scarp_vec2, 4> corners = {{{16, 16}, {48, 16}, {48, 48}, {16, 48}}};
    scarp_stencil stencil = {sizeof(stencil), 4, corners.data(), 0, nullptr, 0, 0, 0};
    auto result = sizedStruct<scarp_edit_result>();
    ASSERT_EQ(scarp_dig(terrain, &stencil, nullptr, &result), SCARP_OK);
    EXPECT_EQ(result.taken[0], 1024);
    scarp_piece* const* pieces = nullptr;
    int32_t count = 0;
    ASSERT_EQ(scarp_take_loose_pieces(terrain, &pieces, &count), SCARP_OK);
    const scarp_vec2 top = {24, 16};
    const scarp_stencil picture = {sizeof(picture), 1, &top, 0, &image.pixels[0].r, 16, 16, 64};
    ASSERT_EQ(scarp_stamp(terrain, &picture, 0, 3, SCARP_BUILD_BEHIND, &result), SCARP_OK);
    EXPECT_EQ(result.added[3], 256);
    const std::array<scarp_vec2, 2> ends = {{{20, 17}, {44, 17}}};
    stencil = {sizeof(stencil), 2, ends.data(), 1, nullptr, 0, 0, 0};
    const scarp_dig_options all = {sizeof(all), 1, 0, 0, 0};
    ASSERT_EQ(scarp_dig(terrain, &stencil, &all, nullptr), SCARP_OK);
    ASSERT_EQ(scarp_take_loose_pieces(terrain, &pieces, &count), SCARP_OK);
    ASSERT_EQ(count, 1);
    scarp_piece* piece = pieces[0];
    auto info = sizedStruct<scarp_piece_info>();
    ASSERT_EQ(scarp_get_piece(piece, &info), SCARP_OK);
    EXPECT_EQ(info.pixel_count, 16 * 14);
    EXPECT_EQ(info.shapes[0].count, 4);
    ASSERT_EQ(scarp_carve_piece(piece, 0, 0, 5, 1, &pieces, &count), SCARP_OK);
    ASSERT_EQ(count, 1);
    scarp_free_piece(pieces[0]);
    scarp_free_piece(piece);

    const scarp_vec2 middle = {32, 32};
    const scarp_stencil ball = {sizeof(ball), 1, &middle, 4, nullptr, 0, 0, 0};
    scarp_hit hit;
    EXPECT_EQ(scarp_overlap(terrain, &ball, nullptr, nullptr), SCARP_NOTHING);
    ASSERT_EQ(scarp_sweep(terrain, &ball, 0, 24, nullptr, &hit), SCARP_OK);
    EXPECT_NEAR(hit.fraction, 0.5, 1e-9);
    auto found = sizedStruct<scarp_ground_point>();
    ASSERT_EQ(scarp_nearest(terrain, 32, 45, 9, nullptr, &found), SCARP_OK);
    EXPECT_EQ(found.distance, 3);
    scarp_vec2 way;
    ASSERT_EQ(scarp_free_spot(terrain, &stencil, 9, nullptr, &way), SCARP_OK);
    std::array<int64_t, 7> counts = {};
    EXPECT_EQ(scarp_count_materials(terrain, &ball, nullptr, counts.data(), 6), SCARP_BAD_ARGUMENT);
    std::array<int16_t, 2> materials = {};
    const scarp_area edge = {15, 32, 2, 1};
    ASSERT_EQ(scarp_read_materials(terrain, &edge, nullptr, materials.data(), 2), SCARP_OK);
    EXPECT_THAT(materials, testing::ElementsAre(0, -1));
    scarp_mover mover = {sizeof(mover), 0, {}, 4, 1.5, 256, 0, 0, 0, {}, {}};
    ASSERT_EQ(scarp_move(terrain, &mover, &ball, 0, 50, nullptr), SCARP_OK);
    EXPECT_NEAR(mover.position.y, 12, 1e-9);
    EXPECT_EQ(mover.grounded, 1);

    const scarp_eye eye = {sizeof(eye), 2, middle, 90, 1, 100, 0, 0, 0};
    std::array<scarp_sighting, 2> seen = {sizedStruct<scarp_sighting>()};
    const scarp_vec2 below = {32, 44};
    const scarp_stencil lamp = {sizeof(lamp), 1, &below, 2, nullptr, 0, 0, 0};
    const scarp_stencil* shapes = &lamp;
    const uint32_t yellow = 0xffff00;
    ASSERT_EQ(scarp_set_flat_shapes(terrain, &shapes, &yellow, 1), SCARP_OK);
    ASSERT_EQ(scarp_look(terrain, &eye, seen.data()), SCARP_OK);
    EXPECT_EQ(seen[1].color, yellow);
    Image strip(2, 1);
    ASSERT_EQ(scarp_draw_strip(terrain, 1, 0, &strip.pixels[0].r, 8), SCARP_OK);
    EXPECT_EQ(strip.pixels[0], rgb(yellow));

    auto update = sizedStruct<scarp_shape_update>();
    ASSERT_EQ(scarp_take_shape_update(terrain, &update), SCARP_OK);
    EXPECT_EQ(update.added_count, 8);
    ASSERT_EQ(scarp_outlines(terrain, &count), SCARP_OK);
    auto chain = sizedStruct<scarp_chain>();
    ASSERT_EQ(scarp_get_chain(terrain, count - 1, &chain), SCARP_OK);
    EXPECT_EQ(chain.point_count, 4);
    EXPECT_EQ(scarp_get_chain(terrain, count, &chain), SCARP_BAD_ARGUMENT);

    const uint8_t* bytes = nullptr;
    ASSERT_EQ(scarp_diff(terrain, joiner, &bytes, &size), SCARP_OK);
    EXPECT_EQ(scarp_apply(joiner, bytes, size - 1), SCARP_BAD_FILE);
    ASSERT_EQ(scarp_apply(joiner, bytes, size), SCARP_OK);
    std::array<uint64_t, 2> sums = {};
    ASSERT_EQ(scarp_checksum(terrain, sums.data()), SCARP_OK);
    ASSERT_EQ(scarp_checksum(joiner, &sums[1]), SCARP_OK);
    EXPECT_EQ(sums[0], sums[1]);
    scarp_free(terrain);
    scarp_free(joiner);
}

TEST(CForGames, SetsCellsAndReadsWhatWasAuthored) {
    Object camera = newObject(ObjectKind::Camera);
    camera.id = "eye";
    camera.lens.rays = 77;
    const std::string text = formatLevel(with(caveLevel(), camera));
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    auto cell = sizedStruct<scarp_cell>();
    ASSERT_EQ(scarp_get_terrain(terrain, 0, &cell.terrain), SCARP_OK);
    ASSERT_EQ(scarp_set_cell(terrain, 8, 8, 0, &cell, 0), SCARP_OK);
    EXPECT_EQ(scarp_at(terrain, 8, 8, nullptr), SCARP_OK);
    auto tileset = sizedStruct<scarp_tileset>();
    ASSERT_EQ(scarp_get_tileset(terrain, 0, &tileset), SCARP_OK);
    EXPECT_EQ(tileset.tiles[9].x, 16);
    EXPECT_EQ(scarp_get_tileset(terrain, 1, &tileset), SCARP_NOTHING);
    auto eye = sizedStruct<scarp_eye>();
    ASSERT_EQ(scarp_get_camera(terrain, 0, &eye), SCARP_OK);
    EXPECT_EQ(eye.rays, 77);
    auto looks = sizedStruct<scarp_looks>();
    ASSERT_EQ(scarp_get_looks(terrain, SCARP_OF_OBJECT, 0, &looks), SCARP_OK);
    EXPECT_EQ(looks.extent.x, boxOf(camera.shape).width);
    ASSERT_EQ(scarp_get_looks(terrain, SCARP_OF_LEVEL, 0, &looks), SCARP_OK);
    EXPECT_EQ(rgb(looks.sky), Settings().sky);
    ASSERT_EQ(scarp_get_looks(terrain, SCARP_OF_MATERIAL, 2, &looks), SCARP_OK);
    EXPECT_STREQ(looks.name, "Rock");
    EXPECT_EQ(scarp_dig(terrain, nullptr, nullptr, nullptr), SCARP_BAD_ARGUMENT);
    scarp_free(terrain);
    EXPECT_EQ(scarp_generate("moon", 64, 64, 1, &terrain), SCARP_BAD_ARGUMENT);
    EXPECT_EQ(terrain, nullptr);
}

} // namespace
} // namespace scarp::test
