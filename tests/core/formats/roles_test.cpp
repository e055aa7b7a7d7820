#include "core/formats/common/conventions.h"
#include "core/formats/image/sprite_painting.h"
#include "core/io/image/png.h"
#include "core/level/objects/references.h"
#include "core/shading/shade.h"
#include "core/sim/tile_behaviours.h"
#include "tests/core/formats/imports.h"
#include "tests/support/paths.h"

namespace scarp::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::int64_t groundOf(const Path& file, MapChoices choices = {}) {
    return Ground(imported("collision" / file, std::move(choices)).level).solidPixels();
}

bool isOneWayAt(const Level& level, Pixel at) {
    return isOneWay(level, Ground(level).surfaceAt(at).value());
}

Image importedPicture(const Path& file) {
    const Level level = withSpritesPainted(imported(file).level).value();
    return shade(level, {}, level.layout.bounds());
}

PixelRect boundsOfArt(const Image& picture) {
    PixelRect bounds;
    forEachIn(picture.bounds(),
              [&](Pixel at) { bounds = picture.at(at).a > 0 ? enclosing(bounds, rectOf(at)) : bounds; });
    return bounds;
}

TEST(ImportRoles, WordsAreReadAsPeopleWriteThem) {
    using enum ImportRole;
    for (const auto& [words, role] : std::map<std::string, ImportRole>{{"OneWayPlatforms", OneWay},
                                                                       {"one_way collision", OneWay},
                                                                       {"jump-through", OneWay},
                                                                       {"LADDERS", Ladder},
                                                                       {"Death Zones", Hazard},
                                                                       {"waterCollision", Passable},
                                                                       {"no collision", Passable},
                                                                       {"Colliders2", Solid},
                                                                       {"Background Walls", Passable},
                                                                       {"walls", Solid},
                                                                       {"Moving Platform", Actor}}) {
        EXPECT_EQ(guessFromWords(words).value().role, role) << words;
    }
    EXPECT_FALSE(guessFromWords("wallpaper"));
    EXPECT_FALSE(guessFromProperties(
        {{"oneWay", PropertyType::Bool, false}, {"wallColor", PropertyType::Text, "red"}}));
    EXPECT_EQ(guessFromProperties({{"solid", PropertyType::Bool, false}})->role, Passable);
}

TEST(ImportRoles, EachConventionGivesTheGroundThatWasMeant) {
    for (const char* file :
         {"ladder-water-solid/map.ldtk", "ldtk-tiles-only/map.ldtk", "ogmo/level.json",
          "aseprite-tileset/p.ldtk", "missing-tileset/map.tmx", "missing-tileset/stale-tsx.tmx",
          "ground-layer-name/map.tmx", "world-file/game.world", "tile-solid-property/map.tmx"}) {
        EXPECT_EQ(groundOf(file), 1024) << file;
    }
    EXPECT_EQ(groundOf("actor-hitbox-solid/map.tmx"), 1536);
    EXPECT_EQ(groundOf("slope-as-block/map.tmx"), 3080);
    EXPECT_THAT(noticesOf(imported("collision/missing-tileset/stale-tsx.tmx")),
                Contains(HasSubstr("a placeholder stands in")));
    EXPECT_EQ(topOfLadderTiles(imported("collision/ladder-water-solid/map.ldtk").level, 24, 20, 30), 16);
}

TEST(ImportRoles, APlatformIsOneWayHoweverItIsMarked) {
    for (const char* file : {"layer-name.tmx", "object-class.tmx", "tile-property.tmx", "intgrid.ldtk"}) {
        const Level level = imported(Path("collision/one-way") / file).level;
        EXPECT_TRUE(isOneWayAt(level, {8, level.layout.height == 48 ? 1 : 33})) << file;
        EXPECT_FALSE(isOneWayAt(level, {8, level.layout.height - 1})) << file;
    }
}

TEST(ImportRoles, TheUsersChoicesComeFirst) {
    EXPECT_EQ(groundOf("ladder-water-solid/map.ldtk", {.roles = {{"water", ImportRole::Solid}}}), 1280);
    EXPECT_EQ(groundOf("ladder-water-solid/map.ldtk", {.solid = {{"ladder"}}}), 256);
    EXPECT_EQ(groundOf("tile-solid-property/map.tmx", {.roles = {{"solid", ImportRole::Passable}}}), 0);
    const std::int64_t blocks = groundOf("slope-as-block/map.tmx", {.tileShapes = BareTiles::Full});
    EXPECT_GT(blocks, 3080);
    EXPECT_EQ(groundOf("slope-as-block/map.tmx", {.solid = {{"collision"}}}), blocks);
    EXPECT_TRUE(isOneWayAt(
        imported("collision/ground-layer-name/map.tmx", {.roles = {{"Ground", ImportRole::OneWay}}}).level,
        {8, 40}));
    EXPECT_THAT(
        [] {
            (void)groundOf("ogmo/level.json", {.roles = {{"soilds", ImportRole::OneWay}}});
        },
        testing::ThrowsMessage<std::runtime_error>(HasSubstr(R"(did you mean "solids")")));
}

TEST(ImportRoles, OnlyThePlayerIsTheStart) {
    const auto startsOf = [](const char* file) {
        std::string names;
        for (const Level level = imported(Path("collision/spawn-false") / file).level;
             const Object& object : level.objects) {
            names += object.kind == ObjectKind::Spawn ? object.name : "";
        }
        return names;
    };
    EXPECT_EQ(startsOf("map.tmx"), "player");
    EXPECT_EQ(startsOf("spawner-only.tmx"), "");
}

TEST(Imports, TiledsRarerFeaturesAreCarriedOver) {
    EXPECT_EQ(imported("tiled/opacity.tmx").level.objects[0].sprite->opacity, 0.25);
    EXPECT_EQ(*propertyOf<std::string>(imported("tiled/mapclass.tmx").level.layers[0].properties, "class"),
              "Lava");
    EXPECT_EQ(imported("tiled/list.tmx").level.objects[0].properties[0].items,
              (std::vector<PropertyValue>{"3", "gem", "object1"}));
    EXPECT_EQ(imported("tiled/fit.tmx").level.objects[0].sprite->scale, (Point{1, 1}));
    EXPECT_EQ(boundsOfArt(importedPicture("tiled/jpeg.tmx")), (PixelRect{0, 0, 32, 16}));
    EXPECT_EQ(Ground(imported("tiled/shape_template.tmx").level).solidPixels(), 3 * 128);
    EXPECT_EQ(Ground(imported("tiled/embedded.tmx").level).solidPixels(), 5 * 256);
    EXPECT_EQ(Ground(imported("tiled/gif.tmx").level).solidPixels(), 5 * 256);
    EXPECT_TRUE(isOneWayAt(imported("tiled/group_class.tmx").level, {8, 56}));
    EXPECT_THAT(imported("tiled/grid.tmx").omissions, Contains(HasSubstr("plain art")));
}

TEST(Imports, LdtksArtLiesWhereLdtkDrawsIt) {
    EXPECT_EQ(boundsOfArt(importedPicture("ldtk/bg_repeat.ldtk")).area(), 4096);
    EXPECT_EQ(boundsOfArt(importedPicture("ldtk/pivot.ldtk")).origin(), (Pixel{8, 8}));
    EXPECT_EQ(boundsOfArt(importedPicture("ldtk/flip_big.ldtk")), (PixelRect{0, 16, 32, 48}));
    EXPECT_EQ(boundsOfArt(importedPicture("ldtk/parallax_scale.ldtk")).width(), 8);
    EXPECT_FALSE(boundsOfArt(importedPicture("ldtk/aseprite.ldtk")).empty());
}

/// A map of 20 x 1 cells with these layers. Tile 2 has a collision shape, and tile 1 none.
OpenedLevel importedWithLayers(std::string_view layers, MapChoices choices = {}) {
    const Scratch folder;
    folder.write("tiles.png", encodePng(Image(32, 16, rgb(0x808080))));
    folder.write(
        "a.tmx",
        fmt::format(R"(<map orientation="orthogonal" width="20" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="tiles.png" width="32" height="16"/>
<tile id="1"><objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup></tile></tileset>{}</map>)",
                    layers));
    return openLevel(folder / "a.tmx", {{}, {}, {}, std::move(choices)}).value();
}

TEST(ImportRoles, ALayerOfWhichHardlyATileCollidesIsPointedOut) {
    const auto noticesWith = [](std::string_view lastTiles, MapChoices choices = {}) {
        return noticesOf(importedWithLayers(
            fmt::format(
                R"(<layer name="Main" width="20" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,{}</data></layer>)",
                lastTiles),
            std::move(choices)));
    };
    const auto warning =
        Contains(HasSubstr("marks only 1 tile of this map as ground, though \"Main\" has 20"));
    EXPECT_THAT(noticesWith("1,1,2"), warning);
    EXPECT_THAT(noticesWith("2,2,2"), testing::Not(Contains(HasSubstr("marks only"))));
    MapChoices solid;
    solid.solid = {"Main"};
    EXPECT_THAT(noticesWith("1,1,2", solid), testing::Not(warning));
}

TEST(ImportRoles, PicturesOnALayerOfSceneryAreDecorationsAndBackgroundsAreLocked) {
    const Level level = importedWithLayers(R"(<objectgroup name="Far" parallaxx="0.5">
<object id="1" name="Sky" gid="1" x="0" y="16" width="320" height="16"/><object id="2" name="Cloud" gid="1" x="0" y="16"/></objectgroup>
<objectgroup name="Things" locked="1"><object id="3" name="Key" gid="1" x="32" y="16"/></objectgroup>)")
                            .level;
    std::vector<std::pair<ObjectKind, bool>> found;
    for (const Object& object : level.objects) {
        found.emplace_back(object.kind, object.locked);
    }
    EXPECT_THAT(found, testing::ElementsAre(std::pair(ObjectKind::Decoration, true),
                                            std::pair(ObjectKind::Decoration, false),
                                            std::pair(ObjectKind::Zone, true)));
}

} // namespace
} // namespace scarp::test
