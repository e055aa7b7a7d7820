#include "core/editor/checks/problems.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_session.h"
#include "core/formats/export.h"
#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/level/definitions/object_type.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/lit_levels.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string exportedWithLight(Level level, ExportFormat format, const char* name) {
    level.exporting.format = format;
    return makeExport(level, name).value().back().bytes;
}

TEST(Lights, BadValuesAreRefusedWithTheirLimits) {
    const Level level = everyLight();
    EXPECT_THAT(refusal(level, R"({"do": "object.set", "object": "lamp", "range": 5000})"),
                HasSubstr("4096"));
    EXPECT_THAT(refusal(level, R"({"do": "object.set", "object": "post", "cone": 50})"),
                HasSubstr("only a light has"));
    EXPECT_THAT(refusal(level, R"({"do": "object.set", "object": "post", "range": 50})"),
                HasSubstr("a camera or a light"));
    EXPECT_THAT(refusal(level, R"({"do": "object.set", "object": "lamp", "rays": 50})"),
                HasSubstr("only a camera has"));
    EXPECT_THAT(refusal(level, R"({"do": "level.set", "sun": -1})"), HasSubstr("sun"));
}

TEST(Lights, ComeBackFromTheFileAndFromAnExportInAnyFrame) {
    Level level = everyLight();
    level.exporting.yAxis = YAxis::Up;
    level.exporting.units = Units::Meters;
    const std::string text = formatExport(level).value();
    EXPECT_THAT(text, HasSubstr("\"sunAngle\": -60"));
    for (const Level& back :
         {parseLevel(formatLevel(level)).value(), readExport(parseJson(text).value(), {}).value()}) {
        EXPECT_EQ(back.settings.lighting, level.settings.lighting);
        EXPECT_EQ(*back.materials, *level.materials);
        for (std::size_t i = 0; i < level.objects.size(); ++i) {
            EXPECT_EQ(back.objects[i].light, level.objects[i].light);
            EXPECT_EQ(back.objects[i].angle, level.objects[i].angle);
        }
    }
}

TEST(Lights, ALevelWithoutAnyHasNoTraceOfThemInItsFiles) {
    const Level level = scripted(newLevel({64, 64}).value(), R"({"do": "object.add", "at": [9, 9]})");
    EXPECT_FALSE(hasLight(level));
    for (const std::string& text : {formatLevel(level), formatExport(level).value(),
                                    exportedWithLight(level, ExportFormat::Tiled, "a.tmj"),
                                    exportedWithLight(level, ExportFormat::Godot4, "a.tscn")}) {
        for (const char* word : {"ambient", "sun", "glow", "softness", "Light"}) {
            EXPECT_THAT(text, Not(HasSubstr(word)));
        }
    }
}

TEST(Lights, GoToTiledToGodotAndIntoALightMap) {
    const std::string tiled = exportedWithLight(everyLight(), ExportFormat::Tiled, "a.tmj");
    for (const char* word : {"\"ambient\"", "\"sunAngle\"", "\"cone\"", "\"strength\""}) {
        EXPECT_THAT(tiled, HasSubstr(word));
    }
    const std::string godot = exportedWithLight(everyLight(), ExportFormat::Godot4, "a.tscn");
    for (const char* word : {"PointLight2D", "DirectionalLight2D", "CanvasModulate", "LightOccluder2D"}) {
        EXPECT_THAT(godot, HasSubstr(word));
    }
    const Level level = lampLevel(R"({"do": "level.set", "ambient": "#102030"}
        {"do": "object.add", "shape": {"circle": [160, 128, 20]}}
        {"do": "object.add", "kind": "prop", "shape": {"circle": [50, 128, 20]}})");
    const Image map =
        decodeImage(exportedWithLight(level, ExportFormat::LightMap, "a.png"), limits::imageSide).value();
    EXPECT_EQ(map.bounds(), level.layout.bounds());
    EXPECT_EQ(map.at({250, 128}), rgb(0x102030));
    EXPECT_GT(map.at({10, 128}).r, 200) << "what moves casts no shadow there";
}

TEST(Lights, AnInstanceTakesItsTypesLightAndNotACamerasRange) {
    const Level level = lampLevel(R"({"do": "type.add", "id": "torch", "kind": "light", "range": 90}
        {"do": "type.add", "id": "eye", "kind": "camera", "range": 9000}
        {"do": "object.add", "type": "torch", "at": [9, 9], "strength": 3}
        {"do": "object.add", "type": "eye", "at": [9, 9], "kind": "light"}
        {"do": "type.set", "type": "torch", "range": 120, "strength": 2})");
    for (const Level& each : {level, parseLevel(formatLevel(level)).value()}) {
        EXPECT_EQ(each.objects[1].light, (Light{.strength = 3, .range = 120}));
        EXPECT_EQ(each.objects[2].light, Light());
    }
}

TEST(Lights, MergeFieldByField) {
    const Merged merged = mergeScripts(everyLight(),
                                       R"({"do": "object.set", "object": "lamp", "range": 50}
        {"do": "level.set", "sun": 2})",
                                       R"({"do": "object.set", "object": "lamp", "cone": 30}
        {"do": "level.set", "ambient": "#010203"}
        {"do": "material.set", "material": "ice", "glow": 3})");
    EXPECT_THAT(merged.conflicts(), testing::IsEmpty());
    EXPECT_EQ(merged.level.objects[0].light, (Light{.range = 50, .cone = 30}));
    EXPECT_EQ(merged.level.settings.lighting, (Lighting{.ambient = rgb(0x010203), .sun = 2, .sunAngle = 60}));
    EXPECT_EQ((*merged.level.materials)[4].glow, 3);
}

TEST(Lights, HandlesSetTheRangeAndTheCone) {
    Workspace workspace(lampLevel());
    workspace.tools.tool = &toolNamed("tool.arrange");
    drag(workspace, {{100, 128}});
    drag(workspace, {{500, 128}, {200, 128}});
    drag(workspace, {{0, 128}, {150, 178}});
    EXPECT_EQ(workspace.level().objects[0].light, (Light{.range = 100, .cone = 90}));
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(workspace.level().objects[0].light, (Light{.range = 100}));
}

TEST(Lights, OneInTheGroundIsAProblem) {
    EXPECT_THAT(findProblems(lampLevel()), testing::IsEmpty());
    const std::vector<Problem> problems =
        findProblems(lampLevel(R"({"do": "fill", "material": "dirt", "shape": {"circle": [100, 128, 9]}})"));
    EXPECT_THAT(problems, testing::Contains(testing::Field(&Problem::kind, "inside-ground")));
}

TEST(Lights, AGameReadsThemThroughC) {
    const std::string text = formatLevel(everyLight());
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    scarp_light light = {};
    EXPECT_EQ(scarp_get_light(terrain, SCARP_OF_OBJECT, 2, &light), SCARP_BAD_ARGUMENT);
    light.size = sizeof light;
    ASSERT_EQ(scarp_get_light(terrain, SCARP_OF_OBJECT, 2, &light), SCARP_OK);
    EXPECT_THAT((std::array{light.strength, light.range, light.softness, light.cone}),
                testing::ElementsAre(1, 240, 0.1, 50));
    EXPECT_EQ(scarp_get_light(terrain, SCARP_OF_OBJECT, 1, &light), SCARP_NOTHING);
    EXPECT_EQ(scarp_get_light(terrain, SCARP_OF_MATERIAL, 0, &light), SCARP_NOTHING);
    ASSERT_EQ(scarp_get_light(terrain, SCARP_OF_MATERIAL, 4, &light), SCARP_OK);
    EXPECT_EQ(light.range, 80);
    scarp_lighting lighting = {};
    lighting.size = sizeof lighting;
    ASSERT_EQ(scarp_get_lighting(terrain, &lighting), SCARP_OK);
    EXPECT_EQ(lighting.ambient, 0x101820U);
    EXPECT_EQ(lighting.sun_angle, 60);
    scarp_free(terrain);
}

TEST(Lights, ACharacterCarriesTheLanternOfItsSpawnPoint) {
    Workspace workspace(after(newLevel({400, 200}).value(), R"({"do": "level.set", "ambient": "#000000"}
        {"do": "object.add", "kind": "spawn", "at": [100, 50], "properties": {"lantern": 90}})")
                            .value());
    Scene scene;
    syncScene(workspace, scene);
    EXPECT_TRUE(scene.flashes.empty());
    ASSERT_TRUE(run(workspace, {"play"}));
    workspace.play->playground.spawn({300, 60});
    syncScene(workspace, scene);
    ASSERT_EQ(scene.flashes.size(), 1U);
    EXPECT_EQ(scene.flashes[0].range, 90);
    EXPECT_NEAR(scene.flashes[0].at.x, 300, 1);
}

TEST(Lights, ComeBackFromTiledAndWhatCannotIsListed) {
    const Scratch folder;
    Level level = scripted(everyLight(), R"({"do": "level.set", "waterLine": 200}
        {"do": "object.set", "object": "spot", "color": "#fff0a0", "rooted": true, "properties": {"range": "far"}})");
    for (const auto& [format, name] :
         {std::pair(ExportFormat::Tmx, "a.tmx"), std::pair(ExportFormat::Tiled, "a.tmj")}) {
        level.exporting.format = format;
        ASSERT_TRUE(writeFiles(makeExport(level, folder / name).value()));
        const OpenedLevel back = openLevel(folder / name).value();
        EXPECT_EQ(back.level.settings.lighting, level.settings.lighting);
        EXPECT_EQ(propertyNamed(back.level.settings.properties, "sun"), nullptr);
        const std::vector<Object> objects = back.level.objects.toVector();
        const auto spot = std::ranges::find(objects, level.objects[2].name, &Object::name);
        ASSERT_NE(spot, objects.end());
        EXPECT_EQ(spot->light, level.objects[2].light);
        EXPECT_EQ(spot->color, rgb(0xfff0a0));
        EXPECT_EQ(spot->angle, 120);
        EXPECT_EQ(propertyNamed(spot->properties, "cone"), nullptr);
        EXPECT_NE(propertyNamed(spot->properties, "range"), nullptr) << "the user's own";
        for (const char* loss : {"the glow of ice", "\"rooted\" of objects", "\"waterLine\" of the level"}) {
            EXPECT_THAT(back.omissions, testing::Contains(HasSubstr(loss)));
        }
        EXPECT_THAT(back.omissions, Not(testing::Contains(HasSubstr("gravity"))));
    }
}

} // namespace
} // namespace scarp::test
