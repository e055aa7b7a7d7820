#include "core/editor/project/project_import.h"
#include "core/formats/export.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/object_set.h"
#include "core/level/tile_map/ldtk_random.h"
#include "tests/core/formats/imports.h"

#include <fmt/ranges.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

TEST(LdtkRules, MendEdgesUnderTheBrushAndAfterABlast) {
    const Level level = imported("rules.ldtk").level;
    EXPECT_EQ(spellTiles(level, "Walls art"), "../1./01");
    EXPECT_EQ(spellTiles(scripted(level, R"({"do": "tiles.retile", "layer": "Walls art"})"), "Walls art"),
              "../1./01");
    EXPECT_EQ(spellTiles(scripted(level, R"({"do": "blast", "at": [8, 24], "radius": 5})"), "Walls art"),
              "../../11");
    const Level built = scripted(
        level,
        R"({"do": "fill", "layer": "Walls art", "material": "stone", "shape": {"rect": [0, 0, 16, 16]}})");
    EXPECT_EQ(spellTiles(built, "Walls art"), "1./0./01");
    EXPECT_EQ(Ground(built).solidPixels(), 4 * 256);
}

TEST(LdtkRules, TheirNoiseIsZeroOnItsLatticeAndRepeats) {
    EXPECT_EQ(ldtkNoise(7, {3, 4}, 2), 0);
    EXPECT_NE(ldtkNoise(7, {3.25, 4.5}, 1), 0);
    EXPECT_EQ(ldtkNoise(7, {3.25, 4.5}, 1), ldtkNoise(7, {53.25, 4.5}, 1));
}

TEST(LdtkEntities, HaveTypesPathsAndDoorsAcrossAProject) {
    const Scratch folder;
    const OpenedProject opened =
        importProject(sourceFolder() / "tests/data/imports/rules.ldtk", {}, folder / "game.scarp-project")
            .value();
    ASSERT_EQ(opened.project.levels.size(), 2U);
    EXPECT_EQ(opened.project.levels[1].listed.at, (Pixel{96, 0}));
    Level level = opened.project.levels[0].document->history.level();
    const Object door = level.objects[0];
    EXPECT_EQ(*propertyOf<ForeignReference>(door.properties, "to"), (ForeignReference{"Cave", "Door"}));
    EXPECT_EQ(*propertyOf<double>(door.properties, "hp"), 3);
    EXPECT_EQ(typeNamed(level, "Door")->defaults.sprite->region, (PixelRect{32, 0, 48, 16}));
    EXPECT_EQ(level.paths[0].points, (std::vector<Point>{{8, 8}, {24, 8}}));

    level = scripted(level, R"({"do": "object.duplicate", "object": "Door", "by": [16, 0]})");
    EXPECT_EQ(level.objects[1].type, "Door");
    EXPECT_NE(*propertyOf<std::string>(level.objects[1].properties, "iid"),
              *propertyOf<std::string>(door.properties, "iid"));

    folder.write("Hall.scarp", "someone's");
    EXPECT_THAT(
        importProject(sourceFolder() / "tests/data/imports/rules.ldtk", {}, folder / "game.scarp-project")
            .error()
            .message,
        HasSubstr("Hall.scarp is already there"));
}

/// Tile 0 is ground with ground above it, 1 its top, 2 a slope and 3 a gem.
class TiledRoundTrip : public testing::Test {
protected:
    TiledRoundTrip() { folder.write("sheet.png", encodePng(Image(32, 8, rgb(0x336699)))); }

    Path writeMap(std::string_view cells,
                  std::string_view objects =
                      R"(<object id="7" gid="14" type="Gem" x="8" y="8" width="8" height="8"/>)") {
        return folder.write("map.tmx", fmt::format(R"(<map width="3" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="11" name="set" tilewidth="8" tileheight="8"><image source="sheet.png"/>
<tile id="2"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
<tile id="3"><animation><frame tileid="3" duration="50"/><frame tileid="0" duration="70"/></animation></tile>
<wangsets><wangset name="Earth" type="edge"><wangcolor name="soil"/><wangtile tileid="0" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="1" wangid="0,0,0,0,1,0,0,0"/></wangset></wangsets></tileset>
<layer name="Collision" width="3" height="3"><data encoding="csv">{}</data></layer>
<objectgroup name="Things">{}</objectgroup></map>)",
                                                   cells, objects));
    }

    Level level() { return openLevel(writeMap("12,0,0,11,0,0,11,2147483661,0")).value().level; }

    Level throughTiled(Level start, const char* name) {
        start.exporting.format = formatByName(name).value();
        start.exporting.tiles = true;
        EXPECT_TRUE(writeFiles(makeExport(start, folder / name).value()));
        return openLevel(folder / name).value().level;
    }

    Scratch folder;
};

TEST_F(TiledRoundTrip, AWangSetMendsItsEdgesAndALaidTileBringsItsShape) {
    EXPECT_EQ(spellTiles(level(), "Collision"), "1../0../02.");
    EXPECT_EQ(spellTiles(scripted(level(), R"({"do": "blast", "at": [4, 4], "radius": 3})"), "Collision"),
              ".../1../02.");
    const Level laid = scripted(
        level(),
        R"({"do": "tiles.put", "layer": "Collision", "tileset": "set", "at": [2, 0], "rows": [[2]]})");
    EXPECT_EQ(Ground(laid).solidPixels(), Ground(level()).solidPixels() + 36);
}

TEST_F(TiledRoundTrip, ALightStaysAtThePivotOfItsSpriteOnEveryTrip) {
    Level back = scripted(
        level(),
        R"({"do": "object.add", "id": "lamp", "name": "lamp", "kind": "light", "at": [10, 12], "angle": 30, )"
        R"("sprite": {"tileset": "set", "tile": 1, "pivot": [0.25, 1], "flipX": true}})");
    for (const char* name : {"first.tmx", "second.tmj"}) {
        back = throughTiled(back, name);
        const std::vector<Object> objects = back.objects.toVector();
        const auto lamp = std::ranges::find(objects, ObjectKind::Light, &Object::kind);
        ASSERT_NE(lamp, objects.end()) << name;
        EXPECT_LT(length(lamp->center() - Point{10, 12}), 1e-3);
        EXPECT_EQ(lamp->sprite->pivot, (Point{0.25, 1}));
        EXPECT_EQ(propertyNamed(lamp->properties, "pivotX"), nullptr);
    }
}

TEST_F(TiledRoundTrip, TilesObjectsAndAnimationsComeBackFromEitherFormat) {
    const Level start = level();
    for (const char* name : {"out.tmx", "out.tmj"}) {
        const Level back = throughTiled(start, name);
        EXPECT_THAT(folder.read(name), HasSubstr("11,2147483661,0")) << name;
        EXPECT_EQ(spellTiles(back, "Collision"), spellTiles(start, "Collision"));
        EXPECT_EQ(Ground(back).solidPixels(), Ground(start).solidPixels());
        EXPECT_EQ(tilesetsOf(back)[0].settingsOf(3).frames, (std::vector<TileFrame>{{3, 50}, {0, 70}}));
        EXPECT_EQ(back.objects[0], start.objects[0]);
    }
}

TEST_F(TiledRoundTrip, ChippedTilesAreListedAndBaked) {
    Level chipped = scripted(level(), R"({"do": "layer.set", "layer": "Collision", "damage": "pixels"}
{"do": "layer.set", "layer": "Collision tiles", "damage": "pixels"}
{"do": "blast", "at": [4, 4], "radius": 2})");
    EXPECT_EQ(spellTiles(throughTiled(chipped, "out.tmx"), "Collision"), ".../0../02.");
    EXPECT_THAT(folder.read("out.tmx"), HasSubstr("Collision baked"));
    chipped.exporting.format = ExportFormat::Tmx;
    EXPECT_THAT(exportLosses(chipped), HasSubstr("1 chipped tile, baked into an image layer: [0, 0]"));
}

TEST_F(TiledRoundTrip, AReloadKeepsWhatWasAddedHereAndTheChoices) {
    ImportOptions options;
    options.map.roles = {{"Collision", ImportRole::OneWay}};
    const Level edited =
        scripted(openLevel(writeMap("0,0,0,0,0,0,13,0,0"), options).value().level,
                 R"({"do": "tiles.put", "layer": "Collision", "tileset": "set", "at": [2, 0], "rows": [[2]]}
{"do": "object.add", "id": "crate", "kind": "prop", "at": [4, 4]}
{"do": "object.set", "object": "object7", "properties": {"worth": 5}})");
    const Level stored = parseLevel(formatLevel(edited)).value();
    EXPECT_EQ(scripted(stored, R"({"do": "images.reload"})"), stored);

    writeMap(
        "0,0,0,0,0,0,0,13,0",
        R"(<object id="7" gid="14" type="Gem" x="16" y="24" width="8" height="8"/><object id="8" name="exit" x="1" y="1"/>)");
    const Level reloaded = scripted(stored, R"({"do": "images.reload"})");
    EXPECT_EQ(spellTiles(reloaded, "Collision"), "..2/.../.2.");
    EXPECT_EQ(Ground(reloaded).solidPixels(), 2 * 36);
    EXPECT_TRUE(layerCalled(reloaded, "Collision tiles").filter.oneWay);
    EXPECT_TRUE(findObject(reloaded, "crate") && findObject(reloaded, "object8"));
    const Object& gem = reloaded.objects[findObject(reloaded, "object7").value()];
    EXPECT_EQ(gem.center(), (Point{20, 20}));
    EXPECT_EQ(*propertyOf<double>(gem.properties, "worth"), 5);
    EXPECT_FALSE(findObject(scripted(stored, R"({"do": "images.reload", "keepEdits": false})"), "crate"));
}

TEST_F(TiledRoundTrip, PointsLinesAndTileObjectsGoBackToTheirLayer) {
    const Level start =
        openLevel(writeMap("0,0,0,0,0,0,13,0,0", R"(<object id="7" gid="14" x="8" y="8" width="8" height="8"/>
<object id="8" name="exit" x="3" y="5"><point/></object><object id="9" x="1" y="1"><polyline points="0,0 9,9"/></object>
<object id="10" name="player" x="9" y="20"><point/></object>)"))
            .value()
            .level;
    const Level back = throughTiled(parseLevel(formatLevel(start)).value(), "out.tmx");
    EXPECT_EQ(back.source->tiled->objectLayers.size(), 1U);
    EXPECT_THAT(back.source->tiled->objectLayers.at("Things"), testing::UnorderedElementsAre(7, 8, 9, 10));
    EXPECT_THAT(folder.read("out.tmx"), testing::AllOf(HasSubstr(R"(x="3" y="5")"),
                                                       HasSubstr(R"(x="9" y="20")"), HasSubstr("<point")));
}

TEST_F(TiledRoundTrip, AnObjectKeepsItsTileFromACollection) {
    const Path map = folder.write("map.tmx", R"(<map width="3" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="50" name="actors" tilewidth="8" tileheight="8"><tile id="2" x="8" y="0" width="8" height="8">
<image source="sheet.png"/></tile></tileset>
<objectgroup name="Things"><object id="7" gid="52" type="Gem" x="8" y="8" width="8" height="8"/></objectgroup></map>)");
    const Level back = throughTiled(openLevel(map).value().level, "out.tmx");
    EXPECT_THAT(folder.read("out.tmx"), HasSubstr(R"(gid="52")"));
    EXPECT_EQ(back.objects[0].center(), (Point{12, 4}));
}

TEST_F(TiledRoundTrip, LdtksLaddersBecomeBoxes) {
    const Level back = throughTiled(imported("collision/ladder-water-solid/map.ldtk").level, "out.tmx");
    ASSERT_EQ(back.objects.size(), 1U);
    EXPECT_EQ(back.objects[0].behaviour.kind, BehaviourKind::Ladder);
    EXPECT_EQ(back.objects[0].shape, ObjectShape(Rectangle{{16, 16}, 16, 16}));
}

TEST_F(TiledRoundTrip, EditsMoveWithAMapThatGrowsToTheLeft) {
    const Level edited = scripted(
        level(), R"({"do": "tiles.put", "layer": "Collision", "tileset": "set", "at": [2, 0], "rows": [[2]]}
{"do": "object.add", "id": "crate", "kind": "prop", "at": [4, 4]})");
    writeMap("0,0,12,0,0,0,0,11,0,0,0,0,11,2147483661,0", "");
    std::string wider = folder.read("map.tmx");
    for (int i = 0; i < 2; ++i) {
        wider.replace(wider.find(R"( width="3")"), 10, R"( width="5")");
    }
    folder.write("map.tmx", wider);
    const Level reloaded = scripted(edited, R"({"do": "images.reload"})");
    EXPECT_EQ(spellTiles(reloaded, "Collision"), "..1.2/..0../..02.");
    EXPECT_EQ(reloaded.objects[findObject(reloaded, "crate").value()].center(), (Point{20, 4}));
    EXPECT_EQ(reloaded.origin, Pixel());
}

TEST(LdtkEntities, KeepTheirEditsWithoutIidsAndInARenamedLevel) {
    const Scratch folder;
    const auto writeProject = [&](std::string_view name, const std::vector<int>& places) {
        std::vector<std::string> torches;
        torches.reserve(places.size());
        for (const int x : places) {
            torches.push_back(
                fmt::format(R"({{"__identifier": "Torch", "px": [{}, 0], "width": 8, "height": 8}})", x));
        }
        return folder.write(
            "a.ldtk",
            fmt::format(
                R"({{"defs": {{}}, "levels": [{{"identifier": "{}", "uid": 5, "pxWid": 64, "pxHei": 16,
"layerInstances": [{{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "__cWid": 8, "__cHei": 2, "entityInstances": [{}]}}]}}]}})",
                name, fmt::join(torches, ",")));
    };
    const Level edited = scripted(openLevel(writeProject("Intro", {0, 16, 32, 48})).value().level,
                                  R"({"do": "object.set", "object": "Torch-2", "properties": {"lit": true}}
{"do": "object.delete", "object": "Torch-3"})");
    writeProject("Opening", {16, 32, 50});
    const Level reloaded = scripted(parseLevel(formatLevel(edited)).value(), R"({"do": "images.reload"})");
    ASSERT_EQ(reloaded.objects.size(), 2U);
    EXPECT_EQ(reloaded.objects[0].center().x, 20);
    EXPECT_NE(propertyNamed(reloaded.objects[0].properties, "lit"), nullptr);
    EXPECT_EQ(reloaded.objects[1].center().x, 54);
    EXPECT_EQ(reloaded.objects[1].uid, "");
    EXPECT_EQ(reloaded.source->choices.level, "Opening");
}

TEST(Ogmo, AProjectGivesTilesEntitiesAndDecals) {
    const Scratch folder;
    folder.write("sheet.png", encodePng(Image(16, 8, rgb(0x336699))));
    const Path project = folder.write(
        "game.ogmo",
        R"({"levelPaths": ["."], "tilesets": [{"label": "set", "path": "sheet.png", "tileWidth": 8, "tileHeight": 8}],
"entities": [{"name": "player", "size": {"x": 6, "y": 8}}]})");
    folder.write("other.json", "{}");
    folder.write("one.json", R"({"width": 16, "height": 16, "layers": [
{"name": "actors", "_eid": "1", "entities": [{"name": "player", "x": 4, "y": 0, "values": {"lives": 3}, "nodes": [{"x": 12, "y": 0}]}]},
{"name": "props", "_eid": "2", "decals": [{"texture": "sheet.png", "x": 8, "y": 4}]},
{"name": "walls", "_eid": "3", "tileset": "set", "gridCellWidth": 8, "gridCellHeight": 8, "gridCellsX": 2, "dataCoords2D": [[[-1], [-1]], [[0, 0], [1, 0]]]}]})");
    const OpenedLevel opened = openLevel(project).value();
    EXPECT_EQ(opened.levels.size(), 1U);
    const Level& level = opened.level;
    EXPECT_EQ(spellTiles(level, "walls"), "../01");
    EXPECT_EQ(Ground(level).solidPixels(), 128);
    EXPECT_EQ(level.objects[0].layer, "props");
    EXPECT_EQ(level.objects[1].shape, ObjectShape(Rectangle{{4, 0}, 6, 8}));
    EXPECT_EQ(level.objects[1].kind, ObjectKind::Spawn);
    EXPECT_EQ(level.paths[0].points, (std::vector<Point>{{7, 4}, {15, 4}}));
    EXPECT_EQ(spellTiles(openLevel(folder / "one.json").value().level, "walls"), "../01");
}

TEST(TiledWorlds, APatternPlacesMapsByTheirNames) {
    const Scratch folder;
    for (const char* name : {"map-x1-y02.tmx", "map-x3-y00.tmx", "notes-1-2.txt"}) {
        folder.write(name, R"(<map width="1" height="1" tilewidth="8" tileheight="8"/>)");
    }
    const std::vector<PlacedLevel> levels =
        importAllLevels(
            folder.write(
                "a.world",
                R"({"patterns": [{"regexp": "map-x0*(\\d+)-y0*(\\d+)\\.tmx", "multiplierX": 8, "multiplierY": 8, "offsetX": -8}]})"),
            {})
            .value();
    ASSERT_EQ(levels.size(), 2U);
    EXPECT_EQ(levels[0].at, (Pixel{0, 16}));
}

} // namespace
} // namespace scarp::test
