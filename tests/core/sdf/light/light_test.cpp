#include "core/editor/overlays/flatland.h"
#include "core/sdf/flatland/lit_sights.h"
#include "core/sdf/light/light_march.h"
#include "core/sdf/light/light_planner.h"
#include "tests/support/dice.h"
#include "tests/support/lit_levels.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

Image bakedLightOf(const Level& level, int step = 1) {
    LightField field;
    field.sync(level, std::make_shared<const ShapeSet>(shapesOf(level)), {}, step);
    return bakeLight(field, field.cells());
}

int brightestIn(const Image& light, PixelRect area) {
    int brightest = 0;
    forEachIn(area, [&](Pixel at) { brightest = std::max<int>(brightest, light.at(at).g); });
    return brightest;
}

TEST(Light, FadesToNothingAtItsRange) {
    const Image light = bakedLightOf(lampLevel());
    EXPECT_EQ(light.at({100, 128}).g, 255);
    for (int x = 101; x < 512; ++x) {
        ASSERT_LE(light.at({x, 128}).g, light.at({x - 1, 128}).g) << x;
        ASSERT_LE(light.at({x - 1, 128}).g - light.at({x, 128}).g, 2) << x;
    }
    EXPECT_GT(light.at({450, 128}).g, 0);
    EXPECT_EQ(brightestIn(light, {500, 0, 512, 256}), 0);
}

TEST(Light, ASpotKeepsToItsConeAndAHiddenLightIsOff) {
    const Image light =
        bakedLightOf(lampLevel(R"({"do": "object.set", "object": "lamp", "cone": 60, "angle": 90})"));
    EXPECT_GT(light.at({100, 220}).g, 150);
    EXPECT_EQ(light.at({160, 220}).g, 0);
    EXPECT_EQ(brightestIn(light, {0, 0, 512, 126}), 0);
    const Image off = bakedLightOf(lampLevel(R"({"do": "object.set", "object": "lamp", "visible": false})"));
    EXPECT_EQ(brightestIn(off, off.bounds()), 0);
}

TEST(Light, NeverPassesAWallOfOnePixelAtAnySlopeOrScale) {
    Dice dice(1);
    for (int round = 0; round < 12; ++round) {
        // The last two are diagonal, where the pixels only touch at their corners.
        const double slope = round < 10 ? std::floor(round / 2.0) * 0.2 : 1;
        const auto wallAt = [&](int y) { return 180 + round % 2 + static_cast<int>(slope * y); };
        std::string script = fmt::format(
            R"({{"do": "object.set", "object": "lamp", "at": [{}, {}], "strength": 8, "softness": {}}})",
            dice.real(20, 175), dice.real(0, 256), dice.real(0, 1));
        for (int y = 0; y < 256; ++y) {
            script +=
                fmt::format("\n"
                            R"({{"do": "fill", "material": "dirt", "shape": {{"rect": [{}, {}, 1, 1]}}}})",
                            wallAt(y), y);
        }
        const Level level = lampLevel(script);
        for (const int step : {1, 4}) {
            const Image light = bakedLightOf(level, step);
            EXPECT_GT(brightestIn(light, light.bounds()), 250);
            for (int y = 0; y < light.height; ++y) {
                const int behind = wallAt(y * step + step - 1) / step + 1;
                ASSERT_EQ(brightestIn(light, {behind, y, light.width, y + 1}), 0)
                    << round << " " << step << " " << y;
            }
        }
    }
}

TEST(Light, ReachesAFewPixelsIntoTheGround) {
    const Image light = bakedLightOf(
        lampLevel(R"({"do": "fill", "material": "dirt", "shape": {"rect": [160, 0, 100, 256]}})"));
    EXPECT_GT(light.at({161, 128}).g, 150);
    EXPECT_GT(light.at({161, 128}).g, light.at({166, 128}).g);
    EXPECT_GT(light.at({166, 128}).g, 30);
    EXPECT_EQ(brightestIn(light, {160 + LightDepths::ofGround + 2, 0, 512, 256}), 0);
}

TEST(Light, ShapesCastShadowsWhoseEdgesWidenWithSoftness) {
    const auto edgeWidth = [](double softness) {
        const Image light = bakedLightOf(lampLevel(fmt::format(
            R"({{"do": "object.add", "shape": {{"rect": [180, 128, 20, 100]}}}}
            {{"do": "object.set", "object": "lamp", "softness": {}, "range": 4000}})",
            softness)));
        EXPECT_EQ(light.at({350, 160}).g, 0);
        EXPECT_GT(light.at({182, 160}).g, 200) << "the shape itself is lit";
        int rows = 0;
        for (int y = 0; y < 160; ++y) {
            rows += light.at({350, y}).g > 10 && light.at({350, y}).g < 235 ? 1 : 0;
        }
        return rows;
    };
    EXPECT_LT(edgeWidth(0), 5);
    EXPECT_GT(edgeWidth(1), 25);
}

TEST(Light, ShinesOutOfAShapeAndThroughZonesButNotOutOfTheGround) {
    const auto lightWith = [](const char* script) {
        return bakedLightOf(lampLevel(script)).at({250, 128}).g;
    };
    const int open = lightWith("");
    EXPECT_EQ(lightWith(R"({"do": "object.add", "shape": {"circle": [100, 128, 12]}})"), open);
    EXPECT_EQ(lightWith(R"({"do": "object.add", "kind": "zone", "role": "goal", "at": [180, 128]})"), open);
    EXPECT_EQ(lightWith(R"({"do": "fill", "material": "dirt", "shape": {"circle": [100, 128, 3]}})"), 0);
    EXPECT_EQ(lightWith(R"({"do": "fill", "material": "dirt", "shape": {"circle": [100, 128, 30]}}
        {"do": "object.set", "object": "lamp", "shadows": false})"),
              open);
}

TEST(Light, DaylightFallsIntoACaveOnceItIsDugOpen) {
    const Level closed = lampLevel(R"({"do": "object.delete", "object": "lamp"}
        {"do": "level.set", "sun": 1, "sunAngle": 90}
        {"do": "fill", "material": "dirt", "shape": {"rect": [0, 40, 512, 216]}}
        {"do": "erase", "shape": {"rect": [100, 120, 300, 80]}})");
    EXPECT_EQ(brightestIn(bakedLightOf(closed), {0, 60, 512, 256}), 0);
    const Image open =
        bakedLightOf(scripted(closed, R"({"do": "erase", "shape": {"rect": [230, 0, 40, 130]}})"));
    EXPECT_GT(open.at({250, 190}).g, 200);
    EXPECT_EQ(open.at({150, 190}).g, 0);
}

TEST(Light, AGlowingMaterialShowsAndLightsItsOwnSideOfAWall) {
    const Image light = bakedLightOf(lampLevel(R"({"do": "object.delete", "object": "lamp"}
        {"do": "material.set", "material": "ice", "glow": 1, "color": "#00ff00"}
        {"do": "fill", "material": "ice", "shape": {"circle": [200, 128, 30]}}
        {"do": "fill", "material": "dirt", "shape": {"rect": [250, 0, 1, 256]}})"));
    EXPECT_EQ(light.at({200, 128}), rgb(0xffffff));
    for (const Pixel near : {Pixel{160, 128}, Pixel{240, 128}, Pixel{200, 88}, Pixel{200, 168}}) {
        EXPECT_GT(light.at(near).g, 100);
        EXPECT_EQ(light.at(near).r, 0);
    }
    EXPECT_EQ(brightestIn(light, {251, 0, 512, 256}), 0);
}

TEST(LightPlanner, ComputesOnlyWhatAChangeCanReach) {
    Level level = scripted(newLevel({4096, 1024}).value(), R"({"do": "level.set", "ambient": "#202030"}
        {"do": "object.add", "id": "near", "kind": "light", "at": [500, 500], "range": 400}
        {"do": "object.add", "id": "far", "kind": "light", "at": [3000, 500], "range": 400})");
    Camera camera = {{0, 0, 1280, 1000}, {}, 1};
    LightPlanner planner;
    Scene scene;
    const auto jobsAfter = [&](const char* script) {
        scene.sync(level = scripted(level, script));
        return planner.plan(scene, camera).jobs.size();
    };
    const std::size_t all = jobsAfter("");
    EXPECT_GT(all, 120U);
    EXPECT_LT(all, 160U) << "of the 336 in view";
    const std::int64_t built = planner.field().tilesBuilt();
    EXPECT_EQ(jobsAfter(""), 0U);
    EXPECT_EQ(jobsAfter(R"({"do": "level.set", "ambient": "#404040"})"), 0U);
    EXPECT_EQ(jobsAfter(R"({"do": "object.set", "object": "far", "strength": 2})"), 0U);
    EXPECT_EQ(jobsAfter(R"({"do": "fill", "material": "dirt", "shape": {"circle": [1200, 100, 10]}})"), 0U);
    camera.corner = {10, 5};
    EXPECT_EQ(jobsAfter(""), 0U);
    EXPECT_EQ(planner.field().tilesBuilt(), built);
    const std::size_t shadow =
        jobsAfter(R"({"do": "fill", "material": "dirt", "shape": {"circle": [750, 500, 10]}})");
    EXPECT_GT(shadow, 0U);
    EXPECT_LT(shadow, all / 5);
    EXPECT_EQ(jobsAfter(R"({"do": "object.set", "object": "near", "strength": 2})"), all);
}

TEST(LightField, KeepsTheBrightestOfTooManyLamps) {
    std::string script;
    for (std::size_t i = 0; i < LightField::maxLamps + 10; ++i) {
        script += fmt::format(R"({{"do": "object.add", "kind": "light", "at": [30, 30], "strength": {}}})"
                              "\n",
                              i == LightField::maxLamps + 5 ? 8 : 0.01);
    }
    LightField field;
    field.sync(lampLevel(script), std::make_shared<const ShapeSet>());
    const std::vector<Lamp> lamps = field.lampsOver({0, 0, 1, 1}).front();
    ASSERT_EQ(lamps.size(), LightField::maxLamps);
    EXPECT_EQ(lamps[0].color.r, 8);
}

std::vector<Sight> litSightsOf(Scene& scene, const Viewpoint& view) {
    Fan fan = aim(scene, view);
    march(scene, fan);
    std::vector<Sight> sights = sightsOf(scene, view, fan);
    lightSights(scene, view, sights);
    return sights;
}

TEST(LitSights, ACircleOfShapeOrGroundReadsAsRound) {
    for (const char* circle :
         {R"({"do": "object.add", "shape": {"circle": [200, 128, 40]}, "color": "#808080"})",
          R"({"do": "material.add", "id": "gray", "color": "#808080"}
                               {"do": "fill", "material": "gray", "shape": {"circle": [200, 128, 40]}})"}) {
        Scene scene;
        scene.sync(lampLevel(circle));
        const Viewpoint view = {{100, 128}, 0, {.fieldOfView = 48, .rays = 9}};
        const std::vector<Sight> sights = litSightsOf(scene, view);
        EXPECT_GT(sights[4].color.g, 110);
        EXPECT_LT(sights[0].color.g, 70);
        for (const int ray : {0, 1, 2}) {
            EXPECT_LT(sights[ray].color.g, sights[ray + 1].color.g) << circle;
            EXPECT_LT(sights[8 - ray].color.g, sights[7 - ray].color.g) << circle;
        }
        EXPECT_EQ(litSightsOf(scene, {{300, 128}, 180, view.lens})[4].color, rgb(0x000000)) << "the far side";
        scene.showsLight = false;
        EXPECT_EQ(litSightsOf(scene, view)[0].color, rgb(0x808080));
    }
}

} // namespace
} // namespace scarp::test
