// Each call is made with memory running out at its first allocation, then at its second, and so on until it
// succeeds.

#include "core/formats/export.h"
#include "core/io/export/game_export.h"
#include "core/level/definitions/object_type.h"
#include "core/level/edit/edit.h"
#include "tests/memory/allocation_failure.h"
#include "tests/support/art.h"
#include "tests/support/bestiary.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

#include <cstring>

namespace scarp::test {
namespace {

/// Tiles, pixels, paint, walls and an object, in six chunks.
Level smallLevel(ColliderKind kind) {
    Level level = tileLevel("......;./#...;######", 8, 16);
    level.settings.colliders = kind;
    level.settings.borders = Borders::Closed;
    editTerrain(level, 0, Circle{{34, 10}, 8}, Ink::fill(1));
    level.layers[0].paint =
        applyPaint(level.layers[0].paint, level.layout, rasterize(Circle{{36, 8}, 3}, level.layout.bounds()),
                   rgb(0x804020, 128));
    Object crate;
    crate.id = "crate";
    crate.shape = Rectangle{{2, 2}, 6, 6};
    level.objects.set(0, crate);
    crate.shape = Rectangle{{-3, -3}, 6, 6};
    putInList(level.types, ObjectType{"box", "Box", crate});
    level.settings.properties = everything().settings.properties;
    return level;
}

bool succeedsWith(std::int64_t allocations, const std::function<void()>& call) {
    try {
        const AllocationFailure failure(allocations);
        call();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

TEST(OutOfMemory, AFailedEditChangesNothing) {
    const std::vector<Vec2> triangle = {{1, 1}, {40, 3}, {20, 22}};
    const Image sprite(6, 6, rgb(0x336699));
    const Terrain start = terrainOf(smallLevel(ColliderKind::Outline));
    Terrain host = start;
    host.carve({28, 14}, 9);
    const std::vector<std::uint8_t> difference = host.diff(start);
    const std::vector<std::function<void(Terrain&)>> edits = {
        [](Terrain& terrain) {
            terrain.carve({28, 14}, 9);
        },
        [](Terrain& terrain) {
            terrain.fill({16, 8}, 7, {0, 2});
        },
        [](Terrain& terrain) {
            terrain.fill({36, 12}, 7, {1, 2});
        },
        [&](Terrain& terrain) { terrain.fillPolygon(triangle, 0, std::nullopt); },
        [&](Terrain& terrain) { terrain.dig(Stencil::polygon(triangle), {2}); },
        [&](Terrain& terrain) {
            terrain.stamp({&sprite.pixels[0].r, 6, 6}, {14, 2}, {0, 2});
        },
        [&](Terrain& terrain) { terrain.paint(Stencil::polygon(triangle), 0x102030); },
        [&](Terrain& terrain) { terrain.apply(difference.data(), difference.size()); },
    };
    const Game before = Game::of(start);
    for (const auto& edit : edits) {
        Terrain terrain = start;
        int allowed = 0;
        for (; !succeedsWith(allowed, [&] { edit(terrain); }); ++allowed) {
            ASSERT_TRUE(Game::of(terrain) == before) << allowed;
            ASSERT_TRUE(terrain.at({34, 10}) && !terrain.at({16, 4})) << allowed;
        }
        EXPECT_GT(allowed, 5);
        Terrain expected = start;
        edit(expected);
        EXPECT_TRUE(Game::of(terrain) == Game::of(expected));
        EXPECT_FALSE(Game::of(terrain) == before);
    }
}

TEST(OutOfMemory, AShapeUpdateThatFailsComesWholeTheNextTime) {
    const auto prepared = [] {
        Terrain terrain = terrainOf(smallLevel(ColliderKind::Outline));
        (void)terrain.takeShapeUpdate();
        terrain.carve({28, 14}, 9);
        return terrain;
    };
    const ShapeUpdate expected = prepared().takeShapeUpdate();
    for (int allowed = 0;; allowed += 3) {
        Terrain terrain = prepared();
        if (succeedsWith(allowed, [&] { (void)terrain.takeShapeUpdate(); })) {
            break;
        }
        const ShapeUpdate update = terrain.takeShapeUpdate();
        ASSERT_EQ(update.removed, expected.removed) << allowed;
        ASSERT_EQ(update.added.back().id, expected.added.back().id) << allowed;
    }
}

TEST(OutOfMemory, RollingBackNeedsNone) {
    Terrain terrain = terrainOf(smallLevel(ColliderKind::Outline));
    Terrain snapshot = terrain;
    terrain.carve({34, 10}, 5);
    EXPECT_TRUE(succeedsWith(0, [&] { swap(terrain, snapshot); }));
    EXPECT_TRUE(terrain.at({34, 10}));
    EXPECT_TRUE(succeedsWith(0, [&] { terrain = snapshot; }));
    EXPECT_FALSE(terrain.at({34, 10}));
}

TEST(OutOfMemory, LoadingThrowsAndNeverBlamesTheFile) {
    const Scratch folder;
    Level level = smallLevel(ColliderKind::Outline);
    folder.write("a.scarp", formatLevel(level));
    level.exporting.images = true;
    ASSERT_TRUE(writeFiles(makeExport(level, folder / "a.json").value()));
    for (const Path& file : {folder / "a.scarp", folder / "a.json"}) {
        std::optional<Terrain> terrain;
        for (int allowed = 0; !succeedsWith(allowed, [&] { terrain = Terrain::load(file); }); ++allowed) {
        }
        EXPECT_TRUE(pictureOf(terrain.value()) == pictureOf(level));
    }
}

TEST(OutOfMemory, TheNextUpdateMendsAFailedOne) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        const Terrain start = terrainOf(smallLevel(kind));
        Terrain edited = start;
        edited.carve({28, 14}, 9);
        const FixtureList expected = fixturesFor(edited);
        b2World world({0, 0});
        for (int allowed = 0; !succeedsWith(allowed, [&] { const Box2DTerrain ground(world, start); });
             ++allowed) {
            ASSERT_EQ(world.GetBodyCount(), 0) << allowed;
        }
        bool done = false;
        for (int allowed = 0; !done; ++allowed) {
            Terrain terrain = start;
            Box2DTerrain ground(world, terrain);
            terrain = edited;
            done = succeedsWith(allowed, [&] { ground.update(); });
            ASSERT_GT(fixturesIn(world, ground).size(), 0U);
            ASSERT_TRUE(ground.update());
            ASSERT_EQ(fixturesIn(world, ground), expected) << allowed;
        }
        EXPECT_EQ(world.GetBodyCount(), 0);
    }
}

/// All that the C functions write to.
struct Replies {
    scarp_terrain* made;
    scarp_info info;
    scarp_object object;
    scarp_hit hit;
    const scarp_property* properties;
    const int32_t* chunks;
    const scarp_shape* shapes;
    const scarp_area* areas;
    int32_t count;
    std::array<std::uint8_t, 256> rgba;
};

using CCall = std::function<scarp_status(scarp_terrain*, Replies&)>;

std::vector<double> shapesOfAll(scarp_terrain* terrain) {
    std::vector<double> numbers;
    for (int chunk = 0; chunk < 6; ++chunk) {
        const scarp_shape* shapes = nullptr;
        int32_t count = 0;
        EXPECT_EQ(scarp_shapes_of(terrain, chunk, &shapes, &count), SCARP_OK);
        for (const scarp_shape& shape : std::span(shapes, count)) {
            numbers.insert(numbers.end(), {shape.points[0].x, shape.points[1].y, shape.after.x});
        }
    }
    return numbers;
}

/// All that a game could find out next, which takes the changes.
std::vector<double> futureOf(scarp_terrain* terrain) {
    std::vector<double> numbers = shapesOfAll(terrain);
    Replies out = {};
    EXPECT_EQ(scarp_take_changed_chunks(terrain, &out.chunks, &out.count), SCARP_OK);
    numbers.insert(numbers.end(), out.chunks, out.chunks + out.count);
    EXPECT_EQ(scarp_take_changed_pixels(terrain, &out.areas, &out.count), SCARP_OK);
    for (const scarp_area& area : std::span(out.areas, out.count)) {
        numbers.insert(numbers.end(), {1.0 * area.x, 1.0 * area.y, 1.0 * area.width, 1.0 * area.height});
    }
    std::ranges::copy(shapesOfAll(terrain), std::back_inserter(numbers));
    return numbers;
}

/// On a terrain that has never had its changes taken, and on one that has been carved since.
void expectFailuresToLeaveNoTrace(const std::string& text, const CCall& call) {
    using Handle = std::unique_ptr<scarp_terrain, void (*)(scarp_terrain*)>;
    scarp_terrain* parsed = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &parsed), SCARP_OK);
    const Handle start(parsed, scarp_free);
    for (const bool used : {false, true}) {
        const auto prepare = [&] {
            scarp_terrain* terrain = nullptr;
            scarp_copy(start.get(), &terrain);
            if (used) {
                futureOf(terrain);
                scarp_carve(terrain, 16, 18, 9);
            }
            return Handle(terrain, scarp_free);
        };
        const std::vector<double> expected = futureOf(prepare().get());
        for (int allowed = 0;; ++allowed) {
            const Handle terrain = prepare();
            std::array<char, sizeof(Replies)> blank = {};
            Replies replies;
            std::memset(&replies, 0, sizeof(replies));
            replies.rgba.fill(7);
            std::memcpy(blank.data(), &replies, sizeof(replies));
            scarp_status status = SCARP_OK;
            ASSERT_TRUE(succeedsWith(allowed, [&] { status = call(terrain.get(), replies); }));
            if (status != SCARP_OUT_OF_MEMORY) {
                scarp_free(replies.made);
                ASSERT_EQ(status, SCARP_OK);
                break;
            }
            ASSERT_TRUE(std::equal(blank.begin(), blank.end(), reinterpret_cast<const char*>(&replies)))
                << allowed;
            ASSERT_EQ(futureOf(terrain.get()), expected) << allowed;
        }
    }
}

TEST(OutOfMemory, ChangedChunksAreNotLost) {
    const CCall take = [](scarp_terrain* terrain, Replies& out) {
        return scarp_take_changed_chunks(terrain, &out.chunks, &out.count);
    };
    for (const ColliderKind kind : colliderKinds) {
        expectFailuresToLeaveNoTrace(formatLevel(smallLevel(kind)), take);
    }
    Level wide = newLevel({1024, 32, 16}).value(); // with enough chunks for threads
    editTerrain(wide, 0, Rectangle{{0, 20}, 1024, 12}, Ink::fill(0));
    wide.settings.colliders = ColliderKind::Merged;
    expectFailuresToLeaveNoTrace(formatLevel(wide), take);
}

TEST(OutOfMemory, NoOtherCFunctionLeavesATrace) {
    const std::array<scarp_vec2, 3> triangle = {{{1, 1}, {40, 3}, {20, 22}}};
    const scarp_area area = {30, 4, 8, 8};
    const std::vector<CCall> calls = {
        [](auto* terrain, auto& out) { return scarp_copy(terrain, &out.made); },
        [](auto* terrain, auto& out) { return scarp_get_info(terrain, &out.info); },
        [](auto* terrain, auto& out) { return scarp_get_object(terrain, 0, &out.object); },
        [](auto* terrain, auto& out) { return scarp_get_type(terrain, 0, &out.object); },
        [](auto* terrain, auto& out) {
            return scarp_get_properties(terrain, SCARP_OF_LEVEL, 0, &out.properties, &out.count);
        },
        [](auto* terrain, auto&) { return scarp_carve(terrain, 34, 10, 5); },
        [](auto* terrain, auto&) { return scarp_fill(terrain, 8, 4, 3, 0, 2); },
        [&](auto* terrain, auto&) { return scarp_fill_polygon(terrain, triangle.data(), 3, 0, -1); },
        [](auto* terrain, auto& out) { return scarp_raycast(terrain, 34, 0, 34, 20, &out.hit); },
        [](auto* terrain, auto& out) { return scarp_shapes_of(terrain, 2, &out.shapes, &out.count); },
        [](auto* terrain, auto& out) { return scarp_take_changed_pixels(terrain, &out.areas, &out.count); },
        [&](auto* terrain, auto& out) {
            return scarp_read_pixels(terrain, &area, -1, out.rgba.data(), out.rgba.size());
        },
    };
    const std::string text = formatLevel(smallLevel(ColliderKind::Outline));
    for (std::size_t i = 0; i < calls.size(); ++i) {
        SCOPED_TRACE(i);
        expectFailuresToLeaveNoTrace(text, calls[i]);
    }
}

TEST(OutOfMemory, LoadingTypesSpritesAndPathsThrowsAndNeverBlamesTheFile) {
    Level level = bestiary();
    level.layers = {newLayer(level.layout, "terrain", ""), newLayer(level.layout, "far", "")};
    for (const std::string& text : {formatLevel(level), formatExport(level).value()}) {
        std::optional<Terrain> terrain;
        // A load makes thousands of allocations, so only every seventh fails.
        for (int allowed = 0; !succeedsWith(allowed, [&] { terrain = Terrain::parse(text); }); allowed += 7) {
        }
        EXPECT_EQ(terrain.value().images().size(), 2U);
    }
}

TEST(OutOfMemory, FieldsSpritesAndPathsNeedNone) {
    const std::string text = formatLevel(bestiary());
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    const auto ask =
        [&]<class Sized, class... Numbers>(scarp_status (*function)(const scarp_terrain*, Numbers...),
                                           Sized answer, auto... arguments) {
            answer.size = sizeof(Sized);
            scarp_status status = SCARP_INTERNAL_ERROR;
            EXPECT_TRUE(succeedsWith(0, [&] { status = function(terrain, arguments..., &answer); }));
            return status;
        };
    EXPECT_EQ(ask(scarp_get_counts, scarp_counts()), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_placement, scarp_placement(), 0), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_field, scarp_field(), SCARP_OF_OBJECT, 4, 1), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_value, scarp_value(), SCARP_OF_OBJECT, 4, "sound", 0), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_sprite, scarp_sprite(), SCARP_OF_TYPE, 0), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_frame, scarp_frame(), SCARP_OF_TYPE, 0, 1), SCARP_OK);
    EXPECT_EQ(ask(scarp_frame_at, scarp_frame(), SCARP_OF_TYPE, 0, 0.5), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_image, scarp_image(), 1), SCARP_OK);
    EXPECT_EQ(ask(scarp_get_path, scarp_path(), 1), SCARP_OK);
    scarp_vec2 point = {};
    EXPECT_TRUE(succeedsWith(0, [&] { scarp_point_at(terrain, 1, 15, &point); }));
    EXPECT_EQ(point.x, 115);
    scarp_free(terrain);
}

} // namespace
} // namespace scarp::test
