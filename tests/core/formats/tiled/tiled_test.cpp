#include "core/formats/export.h"
#include "core/formats/image/sprite_painting.h"
#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "core/level/coverage.h"
#include "core/sim/blast.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/notices.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// A tileset of three 8 px tiles: a block with no collision shape, a 45° slope, and a lopsided wedge.
class TiledMap : public testing::Test {
protected:
    TiledMap() {
        Image sheet(24, 8, rgb(0x336699));
        forEachIn(PixelRect{0, 0, 8, 8}, [&](Pixel at) {
            sheet.at(at + Pixel{8, 0}).a = at.x + at.y >= 7 ? 255 : 0;
            sheet.at(at + Pixel{16, 0}).a = 2 * at.y > at.x + 8 - 1 ? 255 : 0;
        });
        create_directory(folder / "Art");
        folder.write("Art/Sheet.png", encodePng(sheet));
        folder.write("Art/set.tsx",
                     R"(<tileset name="set" tilewidth="8" tileheight="8"><image source="Sheet.png"/>
            <tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
            <tile id="2"><objectgroup><object x="0" y="4"><polygon points="0,0 8,4 0,4"/></object></objectgroup></tile>
            </tileset>)");
    }

    [[nodiscard]] Result<OpenedLevel> open(std::string_view body,
                                           std::optional<std::vector<std::string>> solid = {},
                                           std::string_view more = R"(width="8" height="8")") const {
        ImportOptions options;
        options.map.solid = std::move(solid);
        return openLevel(
            folder.write(
                "map.tmx",
                fmt::format(
                    R"(<map tilewidth="8" tileheight="8" {}><tileset firstgid="1" source="art\SET.tsx"/>{}</map>)",
                    more, body)),
            options);
    }

    static std::string row(std::string_view csv, int width) {
        return fmt::format(
            R"(<layer name="Ground" width="{}" height="1"><data encoding="csv">{}</data></layer>)", width,
            csv);
    }

    Scratch folder;
};

TEST_F(TiledMap, ALayerThatIsMovedByHalfAPixelKeepsItsTiles) {
    const Level level =
        open(
            R"(<layer name="Ground" width="2" height="1" offsetx="-0.5"><data encoding="csv">2,2</data></layer>)")
            .value()
            .level;
    EXPECT_TRUE(level.layers[0].map.has_value());
    EXPECT_GT(bitmapOf(level).solidPixels(), 0);
    EXPECT_EQ(bitmapOf(level).solidPixels(), bitmapOf(open(row("2,2", 2)).value().level).solidPixels());
}

TEST_F(TiledMap, TheColliderMatchesThePictureUnderAllEightFlips) {
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const Level level =
            open(row(fmt::format("{},0,{}", flips << 29 | 2, flips << 29 | 3), 3)).value().level;
        const Image picture = pictureOf(level);
        const Bitmap solid = bitmapOf(level);
        forEachIn(picture.bounds(),
                  [&](Pixel at) { ASSERT_EQ(solid.solid(at), picture.at(at).a > 0) << flips; });
        EXPECT_EQ(solid.solidPixels(), 36 + 16);
        EXPECT_EQ(readTiles(level.layers[0].map->parts[0], gridOf(level, level.layers[0])).size(), 1U);
        EXPECT_EQ(level.layers[0].id + ", " + level.layers[1].id, "Ground tiles, Ground shapes");
    }
}

TEST_F(TiledMap, EveryEncodingGivesTheSameCells) {
    for (const char* data :
         {R"(<data><tile gid="1"/><tile/><tile gid="1"/></data>)",
          R"(<data encoding="base64"> AQAAAAAAAAABAAAA </data>)",
          R"(<data encoding="base64" compression="zlib">eJxjZIAARiAGAAAcAAM=</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgABGIAYAZe3MWAwAAAA=</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/SAMYQAAAQAAAAAAAAABAAAA</data>)"}) {
        const Result<OpenedLevel> opened =
            open(fmt::format(R"(<layer name="Ground" width="3" height="1">{}</layer>)", data), {{"Ground"}});
        EXPECT_EQ(bitmapOf(opened.value().level),
                  bitmapOf(open(row("1,0,1", 3), {{"Ground"}}).value().level));
        EXPECT_EQ(bitmapOf(opened->level).solidPixels(), 128);
    }
}

TEST_F(TiledMap, ARectangleHangsFromItsPositionAndATileStandsOnIt) {
    folder.write(
        "crate.tx",
        R"(<template><tileset firstgid="5" source="Art/set.tsx"/><object gid="5" width="16" height="16" name="crate">
        <properties><property name="hp" type="int" value="3"/><property name="tag" value="a"/></properties></object></template>)");
    const Level level =
        open(R"(<objectgroup name="Things"><object id="1" x="32" y="48" width="16" height="16"/>
        <object id="2" template="crate.tx" x="32" y="48"><properties><property name="tag">b
c</property><property name="friend" type="object" value="1"/></properties></object></objectgroup>)")
            .value()
            .level;
    EXPECT_EQ(level.objects[0].shape, ObjectShape(Rectangle{{32, 48}, 16, 16}));
    EXPECT_EQ(level.objects[1].shape, ObjectShape(Rectangle{{32, 32}, 16, 16}));
    EXPECT_EQ(level.objects[1].properties, (Properties{{"hp", PropertyType::Integer, 3.0},
                                                       {"tag", PropertyType::Text, "b\nc"},
                                                       {"friend", PropertyType::Reference, "object1"}}));
    const Image picture = pictureOf(withSpritesPainted(level).value());
    EXPECT_EQ(picture.at({47, 32}), rgb(0x336699));
    EXPECT_EQ(picture.at({47, 48}).a, 0);
    EXPECT_EQ(level.objects[1].type, "crate");
}

TEST_F(TiledMap, DegenerateShapesAreRepairedWithANotice) {
    const OpenedLevel opened =
        open(R"(<objectgroup><object id="1" name="bow"><polygon points="0,0 9,9 9,0 0,9"/></object>
        <object id="2"><polygon points="0,0 4,0 8,0 8,0 8,8"/></object><object id="3" name="flat" width="9"/>
        <object id="4"><polygon points=""/></object><object id="4" x="999999"/></objectgroup>)")
            .value();
    ASSERT_EQ(opened.level.objects.size(), 4U);
    EXPECT_EQ(std::get<Polygon>(opened.level.objects[1].shape).points.size(), 3U);
    EXPECT_THAT(opened.omissions,
                Contains(HasSubstr(R"(the shape of "bow", which is a box now: the polygon touches)")));
    EXPECT_THAT(opened.omissions, Contains(HasSubstr(R"(the shape of "flat")")));
    EXPECT_THAT(opened.omissions, Contains(HasSubstr("centre must be within")));
}

TEST_F(TiledMap, SaysWhatCollidesOrWhatCould) {
    EXPECT_THAT(noticesOf(open(row("1", 1)).value()),
                Contains(HasSubstr(R"(the choice is of layer "Ground")")));
    const OpenedLevel opened =
        open(
            row("1,2", 2) +
            R"(<objectgroup name="Collisions"><object y="16" width="24" height="8"/><object y="40" width="5" height="3"/></objectgroup>)")
            .value();
    EXPECT_THAT(noticesOf(opened), Contains(HasSubstr(R"(solid: tiles "shapes", layer "Collisions")")));
    EXPECT_EQ(bitmapOf(opened.level).solidPixels(), 36 + 192 + 15);
    EXPECT_TRUE(opened.level.objects.empty());
}

TEST_F(TiledMap, AnInfiniteMapMovesToTheCornerAndABlastTakesArtAndGroundAlike) {
    Level level =
        open(
            R"(<layer name="Ground"><data encoding="csv"><chunk x="-17" y="-1" width="2" height="1">1,1</chunk></data></layer>)",
            {{"Ground"}}, R"(infinite="1")")
            .value()
            .level;
    EXPECT_EQ(level.layout, (Layout{256, 128}));
    blast(level, {{124, 124}, 5});
    EXPECT_EQ(bitmapOf(level).solidPixels(), 64);
    EXPECT_EQ(std::pair(+pictureOf(level).at({120, 120}).a, +pictureOf(level).at({128, 120}).a),
              std::pair(0, 255));
}

TEST_F(TiledMap, ErrorsNameTheFileAndTheCause) {
    const auto why = [](const Result<OpenedLevel>& opened) {
        return opened ? "accepted" : opened.error().message;
    };
    EXPECT_THAT(why(open(row("1,1", 3))),
                HasSubstr(R"(map.tmx: layer "Ground": its data has only 2 values, but 3x1 cells need 3)"));
    EXPECT_THAT(why(open("", {}, R"(orientation="isometric")")), HasSubstr("map.tmx: the map is isometric"));
    EXPECT_THAT(noticesOf(open(R"(<tileset firstgid="9" source="gone.tsx"/>)").value()),
                Contains(HasSubstr("gone.tsx: there is no such file")));
    EXPECT_THAT(why(open(row("1", 1), {{"Grund"}})), HasSubstr(R"(did you mean "Ground"?)"));
    EXPECT_THAT(why(open("<layer>")), HasSubstr("not valid XML"));
    EXPECT_THAT(
        why(open(
            R"(<layer width="60000" height="60000"><data encoding="base64" compression="zlib"/></layer>)")),
        HasSubstr("limit of 512 MiB"));
    EXPECT_THAT(why(openLevel(folder / "Art/set.tsx")), HasSubstr("this is a Tiled tileset"));
    folder.write("Art/Set.tsx", "");
    if (!isSameFile(folder / "Art/Set.tsx", folder / "Art/set.tsx")) { // as they are on Windows
        EXPECT_THAT(noticesOf(open("").value()),
                    Contains(HasSubstr("both Set.tsx and set.tsx could be meant")));
    }
}

TEST_F(TiledMap, OurOwnExportComesBackWithItsGroundAndItsHoles) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        Level level = levelOf(parseBitmap("000111;0....1;0.22.1;0....1;000111"));
        level.settings.colliders = kind;
        level.settings.tolerance = 0;
        level.exporting.format = ExportFormat::Tiled;
        ASSERT_TRUE(writeFiles(makeExport(level, folder / "a.tmj").value()));
        const Level read = openLevel(folder / "a.tmj").value().level;
        EXPECT_EQ(bitmapOf(read), parseBitmap("######;#....#;#.##.#;#....#;######"));
        EXPECT_TRUE(pictureOf(read) == pictureOf(level));
    }
}

TEST(MaskImport, EachColourHasAMaterialAndRedIsIndestructible) {
    const Scratch folder;
    Image mask(5, 1);
    mask.pixels = {rgb(0xffffff), rgb(0xff0000), rgb(0xff2020), rgb(0x404040), {}};
    ImportOptions options;
    options.mask = folder.write("mask.png", encodePng(mask));
    const Path art = folder.write("art.png", encodePng(Image(5, 1, rgb(0x123456))));
    EXPECT_EQ(bitmapOf(openLevel(art, options).value().level), parseBitmap("0660."));
    options.rule.materials = {{rgb(0xff0000), "rock"}, {rgb(0x404040), "air"}};
    EXPECT_EQ(bitmapOf(openLevel(art, options).value().level), parseBitmap("022.."));
    options.rule.materials[0].material = "rok";
    EXPECT_THAT(openLevel(art, options).error().message, HasSubstr(R"(did you mean "rock"?)"));
}

TEST_F(TiledMap, ACollisionLayerIsLinkedWithTheArtOverItWhichIsWhatTheEditorDigs) {
    const Level level =
        open(
            R"(<layer name="Back" width="2" height="1"><data encoding="csv">1,1</data></layer>)" +
            row("1,0", 2) +
            R"(<objectgroup name="Collision"><object width="8" height="8"/></objectgroup><imagelayer name="Far" offsety="40"><image source="C:\Game\Art\Sheet.png"/></imagelayer>)")
            .value()
            .level;
    EXPECT_EQ(mainLayer(level).id, "Ground");
    EXPECT_EQ(level.layers[2].link, "Ground");
    EXPECT_FALSE(level.layers[0].destructible);
    const Level dug =
        after(level, R"({"do": "erase", "layer": "Ground", "shape": {"circle": [4, 4, 2]}})").value();
    EXPECT_TRUE(dug.layers[1].map->cells == CellGrid() && dug.layers[2].chunks == ChunkGrid());
}

TEST_F(TiledMap, AFieldGivesWayToAPropertyOfItsNameAndBothSurvive) {
    Level level = after(newLevel({16, 16}).value(), R"(
        {"do": "level.set", "properties": {"gravity": "low"}}
        {"do": "object.add", "kind": "prop", "color": "#112233", "shape": {"circle": [8, 8, 4]}, "properties": {"color": "red", "body": "sensor", "density": 9}})")
                      .value();
    level.exporting.format = ExportFormat::Tiled;
    ASSERT_TRUE(writeFiles(makeExport(level, folder / "out.tmj").value()));
    const Level back = openLevel(folder / "out.tmj").value().level;
    const auto textOf = [](const Properties& properties, const char* name) {
        const auto* text = propertyOf<std::string>(properties, name);
        return text != nullptr ? *text : "(none)";
    };
    const Properties& own = back.objects[0].properties;
    EXPECT_EQ(textOf(own, "color"), "red");
    EXPECT_EQ(back.objects[0].color, rgb(0x112233));
    EXPECT_EQ(textOf(own, "body"), "sensor");
    EXPECT_EQ(back.objects[0].body, BodyType::Dynamic);
    EXPECT_EQ(*propertyOf<double>(own, "density"), 9);
    EXPECT_EQ(back.objects[0].density, 1);
    EXPECT_EQ(textOf(back.settings.properties, "gravity"), "low");
    EXPECT_EQ(textOf(back.settings.properties, "scarp.gravity"), "[0, 9.8]");

    const Level imported =
        open(R"(<objectgroup><object id="1" type="path"><polyline points="0,0 4,4"/><properties>
        <property name="points" value="100"/><property name="class" value="B"/></properties></object></objectgroup>)")
            .value()
            .level;
    EXPECT_EQ(imported.paths[0].id, "object1");
    EXPECT_EQ(imported.paths[0].points, (std::vector<Point>{{0, 0}, {4, 4}}));
    EXPECT_EQ(textOf(imported.paths[0].properties, "class"), "B");
    EXPECT_EQ(textOf(imported.paths[0].properties, "scarp.class"), "path");
}

TEST_F(TiledMap, QuotedNumbersAndAnSvgAreNamed) {
    const Path quoted =
        folder.write("quoted.tmj", R"({"width": "2", "height": "1", "tilewidth": "8", "tileheight": "8",
        "layers": [{"type": "tilelayer", "opacity": "1", "x": "0", "width": "2", "height": "1", "data": ["0", "0"]}]})");
    EXPECT_THAT(openLevel(quoted).error().message, HasSubstr("expected a number, found \""));
    EXPECT_THAT(openLevel(folder.write("a.svg", R"(<?xml version="1.0"?><svg width="9"/>)")).error().message,
                HasSubstr("this is an SVG drawing"));
}

TEST_F(TiledMap, TheEditorWritesOverNoFileThatWasReadIntoTheLevel) {
    ASSERT_TRUE(open(""));
    folder.write("stamp.png", folder.read("Art/Sheet.png"));
    Workspace workspace(newLevel({8, 8}).value());
    const auto runOn = [&](const char* command, const char* file) {
        return run(workspace, {command, {{"path", (folder / file).string()}}});
    };
    ASSERT_TRUE(runOn("file.open", "map.tmx"));
    ASSERT_TRUE(runOn("copyImage", "stamp.png"));
    for (const char* file : {"Art/Sheet.png", "Art/set.tsx", "map.tmx", "stamp.png"}) {
        EXPECT_FALSE(runOn("file.export", file)) << file;
        EXPECT_FALSE(runOn("file.saveAs", file)) << file;
    }
    EXPECT_TRUE(runOn("file.saveAs", "a.scarp"));
    ASSERT_TRUE(runOn("file.open", "a.scarp"));
    EXPECT_TRUE(runOn("file.saveAs", "b.scarp"));
    EXPECT_TRUE(runOn("file.saveAs", "a.scarp"));
}

} // namespace
} // namespace scarp::test
