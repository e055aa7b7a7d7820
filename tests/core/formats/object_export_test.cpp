#include "core/formats/export.h"
#include "core/formats/image/tileset_files.h"
#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "tests/core/editor/driving.h"
#include "tests/support/bestiary.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

/// The line of an export that has this id.
std::string exportedLine(const std::string& text, std::string_view id) {
    const std::size_t start = text.find(fmt::format(R"({{"id": "{}")", id));
    return start == std::string::npos ? "" : text.substr(start, text.find('\n', start) - start);
}

void expectParts(const std::string& text, std::initializer_list<const char*> parts) {
    for (const char* part : parts) {
        EXPECT_THAT(text, HasSubstr(part));
    }
}

TEST(ObjectExport, AnInstanceHasItsTypeAndAllItsValues) {
    const std::string text = formatExport(bestiary()).value();
    expectParts(exportedLine(text, "b1"),
                {R"("type": "bat")", R"("kind": "prop")", R"("density": 2)", R"("layer": null)",
                 R"("group": "flock")", R"("hp": {"type": "integer", "value": 3})",
                 R"("rects": [[0, 0, 8, 8], [8, 0, 8, 8], [16, 0, 8, 8]], "durations": [50, 50, 50])"});
    expectParts(exportedLine(text, "b2"),
                {R"("value": 9)", R"("size": [-16, 16])", R"("layer": "terrain")", R"("radius": 8)"});
    expectParts(exportedLine(text, "torch"),
                {R"("type": null)", R"("fixtures": [])",
                 R"("rects": [[8, 0, 8, 8], [16, 8, 8, 8]], "durations": [100, 300])"});
    expectParts(exportedLine(text, "bat"),
                {R"("value": 3, "min": 1, "max": 10, "help": "Hits"})", R"("radius": 4)"});
    expectParts(exportedLine(text, "rail"), {R"("line": [[100, 10], [130, 10], [130, 50]])"});
}

TEST(ObjectExport, WhatOnlyTheEditorNeedsStaysOut) {
    const Level level = after(bestiary(), R"({"do": "object.add", "type": "bat", "at": [9, 9]})").value();
    const std::string text = formatExport(level).value();
    const std::size_t first = text.find("\"enums\"");
    const std::string exported = text.substr(first);
    for (const char* name : {"uid", "locked", "key", "keys", "prefabs", "own", "checksum"}) {
        EXPECT_THAT(exported, Not(HasSubstr(fmt::format("\"{}\"", name))));
    }
    EXPECT_THAT(text, Not(HasSubstr("bat.png")));
}

TEST(ObjectExport, PointsPathsAndSpritesFollowTheAxisAndUnits) {
    const Level level =
        after(bestiary(), R"({"do": "export.set", "yAxis": "up", "units": "meters"})").value();
    const std::string text = formatExport(level).value();
    expectParts(exportedLine(text, "b1"),
                {R"("pivot": [0.5, 0.1])", R"("size": [0.25, 0.25])", R"("value": [0.25, 3.75])"});
    expectParts(exportedLine(text, "bat"), {R"("circle": [0, 0, 0.125])", R"("value": [0.25, 3.75])"});
    expectParts(exportedLine(text, "rail"),
                {R"("points": [[3.125, 3.6875], [4.0625, 3.6875], [4.0625, 2.4375]])",
                 R"("line": [[3.125, 3.6875], )"});
    expectParts(text, {R"("start": {"type": "point", "value": [0.5, 1]})",
                       R"("horizon": {"type": "point", "value": [0, 2]})"});
}

TEST(ObjectExport, ReadsBackTheSameInEveryFrame) {
    Level level = after(bestiary(), R"({"do": "object.set", "object": "b2", "locked": false}
                                       {"do": "level.set", "pixelsPerMeter": 30})")
                      .value();
    std::string types = formatLine(describeAll(typesOf(level)));
    constexpr std::string_view key = R"(, "key": "life")";
    types.erase(types.find(key), key.size());
    for (int frame = 0; frame < 4; ++frame) {
        level.exporting.yAxis = static_cast<YAxis>(frame % 2);
        level.exporting.units = static_cast<Units>(frame / 2);
        const Level read = readExport(parseJson(formatExport(level).value()).value(), {}).value();
        EXPECT_EQ(formatLine(describeAll(read.objects)), formatLine(describeAll(level.objects)));
        EXPECT_EQ(formatLine(describeAll(typesOf(read))), types);
        EXPECT_EQ(read.paths.toVector(), level.paths.toVector());
        EXPECT_EQ(*read.enums, *level.enums);
        EXPECT_EQ(read.settings, level.settings);
        EXPECT_EQ(formatLine(describeAll(read.layers)), formatLine(describeAll(level.layers)));
        EXPECT_TRUE(read.images->at(0).texture->image == paintedDisc(24, 8));
    }
}

TEST(ObjectExport, OneThatNamesWhatItLacksIsRefused) {
    const std::string text = formatExport(bestiary()).value();
    for (const auto& [good, bad, cause] :
         {std::tuple(R"("type": "bat")", R"("type": "rat")", "rat"),
          std::tuple(R"("layer": "far")", R"("layer": "near")", "near"),
          std::tuple(R"("tile": 5)", R"("tile": 50)", "50"),
          std::tuple(R"("region": [2, 1, 4, 6])", R"("region": [2, 1, 40, 6])", "region"),
          std::tuple("[[100, 10], [130, 10], [130, 50]]", "[[100, 10]]", "points")}) {
        std::string broken = text;
        broken.replace(broken.find(good), std::string_view(good).size(), bad);
        const Result<Level> read = readExport(parseJson(broken).value(), {});
        ASSERT_FALSE(read) << bad;
        EXPECT_THAT(read.error().message, HasSubstr(cause));
    }
}

TEST(ObjectExport, EachImageIsWrittenOnceForTheFormatsThatShowIt) {
    Level level = bestiary();
    level.exporting.images = true;
    for (const auto& [format, name] :
         {std::pair(ExportFormat::GameJson, "a.json"), std::pair(ExportFormat::Godot3, "a.tscn"),
          std::pair(ExportFormat::Godot4, "a.tscn")}) {
        const Scratch folder;
        level.exporting.format = format;
        ASSERT_TRUE(writeFiles(makeExport(level, folder / name).value()));
        EXPECT_THAT(folder.names(), UnorderedElementsAre(name, "a.terrain.png", "a.far.png", "a.mist.png",
                                                         "a.tileset-sheet.png", "a.sprite-bat.png"));
        EXPECT_EQ(filesOfExport(level, folder / name).size(), 6U);
        EXPECT_TRUE(loadImage(folder / "a.sprite-bat.png").value() == paintedDisc(24, 8));
        EXPECT_THAT(folder.read(name), HasSubstr("a.sprite-bat.png"));
    }
    level.exporting.format = ExportFormat::Tiled;
    EXPECT_EQ(filesOfExport(level, "a.tmj").size(), 4U);
}

TEST(ObjectExport, InstancesShareAnAnimationInGodot4) {
    Level level = bestiary();
    level.exporting.format = ExportFormat::Godot4;
    const std::string scene = makeExport(level, "a.tscn").value().back().bytes;
    expectParts(scene, {"AnimatedSprite2D", R"(autoplay = "default")", R"({"duration": 3.0, "texture": )",
                        "point_count = 4", R"(type="Node2D" parent="Art/far")"});
    int animations = 0;
    for (std::size_t at = scene.find("SpriteFrames"); at != std::string::npos;
         at = scene.find("SpriteFrames", at + 1)) {
        ++animations;
    }
    EXPECT_EQ(animations, 2); // one for both bats, and the torch's
}

TEST(ObjectExport, AnInstanceKeepsItsKindByWayOfTiled) {
    const Scratch folder;
    Level level = bestiary();
    level.exporting.format = ExportFormat::Tiled;
    ASSERT_TRUE(writeFiles(makeExport(level, folder / "a.tmj").value()));
    const Object bat = openLevel(folder / "a.tmj").value().level.objects[0];
    EXPECT_EQ(bat.kind, ObjectKind::Prop);
    EXPECT_EQ(*propertyOf<std::string>(bat.properties, "class"), "bat");
    EXPECT_EQ(*propertyOf<double>(bat.properties, "hp"), 3);
}

TEST(ObjectExport, InGodot3ABallSettlesOnABouncyFloorThatComesAfterIt) {
    Level level =
        after(newLevel({256, 256}).value(),
              R"({"do": "object.add", "shape": {"circle": [50, 50, 8]}, "body": "dynamic", "restitution": 0.1}
{"do": "object.add", "shape": {"rect": [0, 200, 256, 8]}, "body": "static", "restitution": 0.9})")
            .value();
    level.exporting.format = ExportFormat::Godot3;
    EXPECT_THAT(makeExport(level, "a.tscn").value().back().bytes, HasSubstr(R"([node name="settle")"));
}

Level byWayOfTiled(Level level) {
    const Scratch folder;
    level.exporting.format = ExportFormat::Tmx;
    EXPECT_TRUE(writeFiles(makeExport(level, folder / "a.tmx").value()));
    EXPECT_EQ(filesOfExport(level, folder / "a.tmx").size(), folder.names().size());
    return openLevel(folder / "a.tmx").value().level;
}

TEST(ObjectExport, AnimationsAndRegionsComeBackFromTiled) {
    const Level level = bestiary();
    const Level back = byWayOfTiled(level);
    for (const Object& object : level.objects) {
        SCOPED_TRACE(object.id);
        const auto twin = std::ranges::find(back.objects, object.name, &Object::name);
        ASSERT_TRUE(twin != back.objects.end() && (*twin).sprite);
        const std::vector<SpriteFrame> frames = framesOf(level, *object.sprite);
        const std::vector<SpriteFrame> found = framesOf(back, *(*twin).sprite);
        ASSERT_EQ(found.size(), frames.size());
        for (std::size_t i = 0; i < frames.size(); ++i) {
            EXPECT_TRUE(cropped(*found[i].picture, found[i].area) ==
                        cropped(*frames[i].picture, frames[i].area));
            EXPECT_TRUE(frames.size() == 1 || found[i].millis == frames[i].millis);
        }
        EXPECT_LT(length(placeOfSprite(*twin, found[0].size()).corner -
                         placeOfSprite(object, frames[0].size()).corner),
                  0.01);
    }
    EXPECT_EQ(tilesetsOf(back).size(), 3U); // the sheet, the images, and one animation for both bats
}

TEST(ObjectExport, ALightGainsNoPropertiesOnFurtherTripsThroughTiled) {
    const Level once = byWayOfTiled(
        after(
            newLevel({64, 64}).value(),
            R"({"do": "object.add", "id": "lamp", "kind": "light", "at": [9, 9], "range": 77, "properties": {"body": "brass"}})")
            .value());
    const Object lamp = byWayOfTiled(byWayOfTiled(once)).objects[0];
    EXPECT_EQ(lamp.properties, once.objects[0].properties);
    EXPECT_EQ(*propertyOf<std::string>(lamp.properties, "body"), "brass");
    EXPECT_EQ(lamp.light.range, 77);
}

TEST(ObjectExport, MachinesAndDoorsStillWorkAfterTripsThroughTiled) {
    Level level = after(newLevel({256, 128}).value(),
                        R"({"do": "path.add", "id": "rail", "points": [[20, 20], [90, 20]]}
{"do": "type.add", "id": "plate", "kind": "zone", "role": "switch", "switchMode": "hold"}
{"do": "object.add", "id": "lift", "kind": "prop", "path": "rail", "pause": 2, "properties": {"speed": 7}}
{"do": "object.add", "kind": "prop", "at": [50, 50], "role": "explosive", "fuse": 1, "density": 3, "velocity": [5, 6], "properties": {"speed": 8}}
{"do": "joint.add", "id": "hinge", "type": "revolute", "a": "prop1", "b": null, "at": [50, 50]}
{"do": "object.add", "type": "plate", "at": [90, 90], "targets": ["lift", "hinge", "prop1"], "triggeredBy": "prop1"}
{"do": "object.add", "kind": "zone", "at": [9, 9], "properties": {"door": {"type": "object", "value": {"level": "cave", "object": "in"}}}})")
                      .value();
    std::vector<std::size_t> counts;
    for (int trip = 0; trip < 3; ++trip) {
        level = byWayOfTiled(level);
        const std::vector<Object> objects = level.objects.toVector();
        ASSERT_EQ(objects.size(), 4U);
        const Object& lift = objects[0];
        const Object& keg = objects[1];
        EXPECT_EQ(lift.kinematics, (Kinematics{.path = level.paths[0].id, .pause = 2}));
        EXPECT_EQ(*propertyOf<double>(lift.properties, "speed"), 7);
        EXPECT_EQ(std::tuple(roleOf(keg), keg.behaviour.fuse, keg.density, keg.velocity),
                  std::tuple(PlayRole::Explosive, 1, 3, Point{5, 6}));
        EXPECT_EQ(*propertyOf<double>(keg.properties, "speed"), 8);
        EXPECT_EQ(objects[2].behaviour, (Behaviour{.kind = BehaviourKind::Switch,
                                                   .switchMode = SwitchMode::Hold,
                                                   .targets = {lift.id, keg.id},
                                                   .triggeredBy = keg.id}));
        EXPECT_TRUE(isDoor(objects[3]));
        EXPECT_EQ(*propertyOf<std::string>(keg.properties, "scarpId"), "prop1");
        EXPECT_GT(level.nextObject, 1); // or a new prop would get that id too
        counts.push_back(lift.properties.size() + keg.properties.size() + objects[2].properties.size());
    }
    EXPECT_THAT(counts, testing::Each(counts[0]));
}

TEST(ObjectExport, TilesThatAreLaddersOrHazardsAreAreasInGodot) {
    for (const ExportFormat format : {ExportFormat::Godot3, ExportFormat::Godot4}) {
        const auto sceneOf = [&](Level level) {
            level.exporting.format = format;
            return makeExport(level, "a.tscn").value().back().bytes;
        };
        EXPECT_THAT(sceneOf(caveLevel()), Not(HasSubstr("Areas")));
        expectParts(
            sceneOf(after(caveLevel(),
                          R"({"do": "tileset.tile", "tileset": "cave", "tiles": [20], "behaviour": "ladder"}
{"do": "tileset.tile", "tileset": "cave", "tiles": [21], "behaviour": "hazard"}
{"do": "tiles.put", "tileset": "cave", "at": [6, 6], "rows": [[20, 21], [20, 1], [20, 1]]})")
                        .value()),
            {R"( ladders" type="Area2D" parent="Areas")", R"("behaviour": "hazard")",
             "96, 96, 112, 96, 112, 144, 96, 144", "112, 96, 128, 96, 128, 112, 112, 112"});
    }
}

} // namespace
} // namespace scarp::test
