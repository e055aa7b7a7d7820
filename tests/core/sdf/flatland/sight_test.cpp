#include "core/editor/overlays/flatland.h"
#include "core/editor/play/play_mode.h"
#include "core/formats/open.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/core/play/scene.h"
#include "tests/support/flush_cuts.h"
#include "tests/support/paths.h"
#include "tests/support/play_levels.h"
#include "tests/support/tile_maps.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

std::vector<Sight> look(Scene& scene, const Viewpoint& view) {
    Fan fan = aim(scene, view);
    march(scene, fan);
    return sightsOf(scene, view, fan);
}

TEST(Sight, TakesThePaintAtTheSpotAndFadesItWithDistance) {
    Scene scene;
    scene.sync(
        after(flatGround(), R"({"do": "paint", "color": "#ff0000", "shape": {"rect": [90, 390, 20, 20]}}
        {"do": "level.set", "borders": "sides"})")
            .value());
    const Lens lens = {.fieldOfView = 360, .rays = 4, .fog = rgb(0), .fogDensity = 1};
    const std::vector<Sight> sights = look(scene, {{100.5, 300}, 135, lens}); // right, down, left and up
    EXPECT_EQ(sights[1].distance, 100);
    EXPECT_EQ(sights[1].hit, "terrain");
    EXPECT_EQ(sights[1].color, rgb(0xff0000));
    EXPECT_EQ(fogged(sights[1], lens), rgb(0x5e0000));
    EXPECT_EQ(sights[2].hit, "border");
    EXPECT_EQ(sights[3].distance, std::nullopt);
    EXPECT_EQ(look(scene, {{100.5, 300}, 90, {.rays = 1, .range = 99}})[0].distance, std::nullopt);
    EXPECT_EQ(look(scene, {{100.5, 300}, 90, {.rays = 1, .stepLimit = 2}})[0].steps, 2);
}

TEST(Sight, StopsAtATilesShapeAndTakesTheArtOfALayerThatFollows) {
    Scene scene;
    scene.sync(
        after(caveLevel(),
              R"({"do": "tileset.tile", "tileset": "cave", "tiles": [0], "collision": {"rect": [0, 8, 16, 8]}}
        {"do": "tiles.set", "at": [2, 5], "autotile": "earth", "rows": ["#"]}
        {"do": "autotile.add", "id": "moss", "tileset": "cave", "terrain": "earth", "rules": [{"tiles": [63]}]}
        {"do": "layer.add", "id": "art", "kind": "tiles", "solid": false, "follows": "terrain", "autotiles": ["moss"]})")
            .value());
    for (const auto& [x, tile] : {std::pair(36.5, 63), {44.5, 0}}) {
        const Sight sight = look(scene, {{x, 20}, 90, {.rays = 1}})[0];
        EXPECT_EQ(sight.distance, 68);
        EXPECT_EQ(sight.hit, "terrain");
        EXPECT_EQ(sight.color, colorOfTile(tile));
    }
}

TEST(Sight, LooksIntoANotchThatIsFlushWithAFace) {
    Scene scene;
    scene.sync(playLevel("notch"));
    EXPECT_NEAR(*look(scene, {{100, 128}, 0, {.rays = 1}})[0].distance, 160, 0.001);
    EXPECT_NEAR(*look(scene, {{100, 90}, 0, {.rays = 1}})[0].distance, 100, 0.001);
}

TEST(Sight, NoSkinIsLeftBetweenCutsOrRoundAShapeThatIsCutAwayWhole) {
    for (const FlushCut& cut : flushCuts()) {
        Scene scene;
        scene.sync(cut.level);
        for (const Sight& sight : look(scene, cut.view)) {
            ASSERT_EQ(sight.hit, cut.hit) << cut.name;
            ASSERT_GE(sight.distance.value_or(cut.distance), cut.distance - 0.05) << cut.name;
        }
    }
}

TEST(Sight, SeesMovingBodiesAndDebris) {
    Workspace workspace(with(with(with(flatGround(), Rectangle{{195, 300}, 10, 100}),
                                  Rectangle{{150, 280}, 100, 20}, Ink::fill(3)),
                             thing("crate", Rectangle{{400, 100}, 20, 20})));
    startPlay(workspace, std::vector<TimedCall>());
    ASSERT_TRUE(runScript(workspace, R"({"do": "erase", "shape": {"rect": [195, 300, 10, 100]}})"));
    for (int step = 0; step < 150; ++step) {
        workspace.play->step();
    }
    Scene scene;
    syncScene(workspace, scene);
    const std::vector<Sight> sights = look(scene, {{300, 390}, 90, {.fieldOfView = 360, .rays = 2}});
    EXPECT_EQ(sights[0].hit, "crate");
    EXPECT_NEAR(sights[1].distance.value(), 50, 1);
    EXPECT_GT(sights[1].color.r, sights[1].color.b + 30); // brick
}

TEST(Overlays, ClearanceMarksOnlyTheGapThatIsTooNarrow) {
    const Level level =
        with(with(with(flatGround(), Rectangle{{100, 300}, 100, 85}), Rectangle{{300, 300}, 100, 70}),
             Rectangle{{500, 300}, 50, 100});
    const Image marks = clearancePicture(Ground(level), ShapeSet(), {level.layout.bounds()}, 12);
    EXPECT_GT(marks.at({150, 392}).a, 0);
    for (const Pixel fine :
         {Pixel{350, 385}, Pixel{350, 371}, Pixel{499, 399}, Pixel{150, 350}, Pixel{700, 100}}) {
        EXPECT_EQ(marks.at(fine).a, 0) << fine.x;
    }
    const Image contours = distancePicture(Ground(level), ShapeSet(), {level.layout.bounds()});
    EXPECT_GT(contours.at({900, 368}).a, contours.at({900, 360}).a + 20);
    EXPECT_EQ(contours.at({900, 100}).a, 0);
}

TEST(Flatland, AMazeIsAGameToWalkDigAndCollectIn) {
    const Level level = openLevel(sourceFolder() / "tests/data/levels/flatland.scarp").value().level;
    EXPECT_TRUE(formatLevel(after(newLevel(level.layout).value(),
                                  readFile(sourceFolder() / "tests/data/levels/flatland.jsonl").value())
                                .value()) == formatLevel(level));
    Workspace workspace(level);
    ASSERT_TRUE(run(workspace, {"play"}));
    const auto walkTo = [&](Point goal) {
        for (int step = 0; step < 400 && length(goal - viewpointOf(workspace)->at) > 6; ++step) {
            const Point way = goal - viewpointOf(workspace)->at;
            const Call call = {"play.steer",
                               {{"move", Json::Array{way.x / length(way), way.y / length(way)}},
                                {"heading", std::atan2(way.y, way.x) * 180 / std::numbers::pi}}};
            EXPECT_TRUE(run(workspace, call));
            workspace.play->step();
        }
        return length(goal - viewpointOf(workspace)->at) <= 6;
    };
    ASSERT_TRUE(walkTo({250, 135}));
    EXPECT_THAT(workspace.play->message, testing::HasSubstr("gems"));
    ASSERT_TRUE(walkTo({270, 70}));
    EXPECT_EQ(workspace.play->collected, 1);
    for (const Point stop : {Point{285, 147}, Point{400, 240}, Point{560, 250}, Point{590, 390}}) {
        ASSERT_TRUE(walkTo(stop));
    }
    EXPECT_FALSE(walkTo({700, 480}));
    for (int dig = 0; dig < 10 && !walkTo({700, 480}); ++dig) {
        digAhead(workspace);
    }
    EXPECT_TRUE(walkTo({870, 555}));
    EXPECT_EQ(workspace.play->collected, 2);
}

TEST(Flatland, TheDepthViewKeepsAStraightWallStraightAndItsRaysFindable) {
    const Viewpoint view = {{}, 0, {.fogDensity = 0, .background = rgb(0)}};
    std::vector<Sight> sights;
    sights.reserve(view.lens.rays);
    for (int ray = 0; ray < view.lens.rays; ++ray) {
        sights.push_back({100 / rotated({1, 0}, view.angleOf(ray)).x, {}, "wall", 1, rgb(0xffffff)});
    }
    const Image strip = stripOf(sights, view.lens, StripStyle::Depth, 300);
    for (int x = 0; x < strip.width; ++x) {
        ASSERT_LT(strip.at({x, 119}).r, 30) << x;
        ASSERT_GT(strip.at({x, 120}).r, 225) << x;
    }
    const Projection projection(view.lens, StripStyle::Depth);
    EXPECT_NEAR(projection.shareAt(0.75), 0.8079, 1e-4); // atan(tan(50°) / 2) is 30.79°
    EXPECT_NEAR(projection.placeOf(0.8079), 0.75, 1e-4);
    EXPECT_EQ(Projection({.fieldOfView = 360}, StripStyle::Depth).shareAt(0.75), 0.75);
}

TEST(Flatland, AGoalZoneIsSeenInPlayAndEndsIt) {
    Workspace workspace(after(newLevel({512, 256}).value(), R"({"do": "level.set", "gravity": [0, 0]}
{"do": "object.add", "kind": "camera", "shape": {"circle": [100, 100, 8]}}
{"do": "object.add", "kind": "zone", "shape": {"rect": [130, 50, 20, 100]}}
{"do": "object.add", "id": "exit", "kind": "zone", "shape": {"rect": [200, 50, 20, 100]}, "properties": {"goal": true}})")
                            .value());
    ASSERT_TRUE(run(workspace, {"play"}));
    scarp::Scene scene;
    syncScene(workspace, scene);
    const Viewpoint view = viewpointOf(workspace).value();
    Fan fan = aim(scene, view);
    march(scene, fan);
    EXPECT_EQ(sightsOf(scene, view, fan)[view.lens.rays / 2].hit, "exit");

    ASSERT_TRUE(run(workspace, {"play.steer", {{"move", Json::Array{1, 0}}}}));
    const auto walk = [&] {
        for (int frame = 0; frame < 120; ++frame) {
            advance(workspace, 1.0 / 60);
        }
        return viewpointOf(workspace)->at.x;
    };
    EXPECT_NEAR(walk(), 192, 6);
    EXPECT_TRUE(workspace.play->finishedAt);
    ASSERT_TRUE(run(workspace, {"play.pause"}));
    for (int step = 0; step < 60 && viewpointOf(workspace)->at.x < 205; ++step) {
        advance(workspace, 1.0 / 60);
    }
    syncScene(workspace, scene);
    EXPECT_THAT(scene.shapes->shapes(), testing::IsEmpty()); // or from within, it would hide all else
    EXPECT_GT(walk(), 250);
}

} // namespace
} // namespace scarp::test
