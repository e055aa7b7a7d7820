#include "core/editor/checks/problems.h"
#include "core/editor/overlays/object_drawer.h"
#include "core/editor/play/play_session.h"
#include "core/editor/script.h"
#include "core/formats/export.h"
#include "core/formats/open.h"
#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/level/objects/roots.h"
#include "core/sdf/light/light_march.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/core/play/scene.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>

namespace scarp::test {
namespace {

/// Flat ground with a ball of it above, and two types to strew.
Level gardenPlot() {
    return afterScript(with(flatGround(), Circle{{700, 200}, 90}), R"(
        {"do": "type.add", "id": "tuft", "kind": "decoration", "shape": {"rect": [0, 0, 6, 12]}}
        {"do": "type.add", "id": "glowcap", "kind": "light", "range": 60})");
}

/// With tufts from x = 100 to 300.
Level garden() {
    return afterScript(gardenPlot(),
                       R"({"do": "scatter", "type": "tuft", "shape": {"rect": [100, 380, 200, 40]}})");
}

std::int64_t countBetween(const Level& level, double left, double right) {
    return std::count_if(level.objects.begin(), level.objects.end(), [&](const Object& object) {
        return object.center().x > left && object.center().x < right;
    });
}

TEST(Scatter, StandsThemOnTheSurfaceAtTheirSpacingAndAddsNoneTheSecondTime) {
    const Level level = garden();
    std::vector<double> places;
    for (const Object& object : level.objects) {
        EXPECT_TRUE(object.rooted);
        EXPECT_EQ(object.angle, 0);
        EXPECT_NEAR(object.center().y, 396, 1);
        places.push_back(object.center().x);
    }
    std::ranges::sort(places);
    ASSERT_GE(places.size(), 7U);
    EXPECT_GE(places.front(), 100);
    EXPECT_LE(places.back(), 300);
    for (std::size_t i = 1; i < places.size(); ++i) {
        EXPECT_THAT(places[i] - places[i - 1], testing::AllOf(testing::Ge(16), testing::Lt(32)));
    }
    EXPECT_EQ(
        afterScript(level, R"({"do": "scatter", "type": "tuft", "shape": {"rect": [100, 380, 200, 40]}})"),
        level);
    EXPECT_EQ(formatLevel(garden()), formatLevel(level));
}

TEST(Scatter, TurnsThemToTheSlopeOnTheSideThatIsAskedFor) {
    const auto strewn = [](const char* options) {
        return afterScript(
                   gardenPlot(),
                   fmt::format(
                       R"({{"do": "scatter", "type": "tuft", "shape": {{"circle": [700, 200, 120]}}, {}}})",
                       options))
            .objects.toVector();
    };
    const std::vector<Object> all = strewn(R"("on": "all")");
    EXPECT_GE(all.size(), 18U);
    for (const Object& object : all) {
        const Point out = object.center() - Point{700, 200};
        EXPECT_GT(dot(rotated({0, -1}, object.angle), out / length(out)), 0.96);
    }
    const std::vector<Object> hanging = strewn(R"("on": "underside", "turn": 0)");
    EXPECT_GE(hanging.size(), 5U);
    for (const Object& object : hanging) {
        EXPECT_EQ(std::abs(object.angle), 180);
        EXPECT_GT(object.center().y, 240);
    }
}

TEST(Scatter, RefusesWhatCannotBeStrewn) {
    const auto refusalOfType = [](const char* type) {
        return refusal(gardenPlot(), fmt::format(R"({{"do": "type.add", "id": "crate", "kind": "prop"}}
            {{"do": "scatter", "type": {}, "shape": {{"circle": [0, 400, 99]}}}})",
                                                 type));
    };
    EXPECT_THAT(refusalOfType(R"(["tuft", "crate"])"), testing::HasSubstr(R"("crate" is a prop)"));
    EXPECT_THAT(refusalOfType("[]"), testing::HasSubstr("at least one type"));
    EXPECT_THAT(refusalOfType(R"("tufts")"), testing::HasSubstr("tuft"));
    EXPECT_THAT(
        refusal(gardenPlot(), R"({"do": "object.add", "kind": "prop", "at": [9, 9], "rooted": true})"),
        testing::HasSubstr("only a decoration or a light has this"));
}

TEST(Scatter, TheBrushStrewsAndClearsInOneStepEach) {
    Workspace workspace(gardenPlot());
    ASSERT_TRUE(run(workspace, {"tool.decorate"}));
    drag(workspace, {{100, 400}, {200, 395}, {300, 400}});
    EXPECT_GE(countBetween(workspace.level(), 80, 320), 7);
    EXPECT_EQ(workspace.history().position(), 1U);
    drag(workspace, {{100, 100}, {200, 100}});
    EXPECT_EQ(workspace.history().position(), 1U) << "in the air";
    drag(workspace, {{80, 400}, {200, 400}}, true);
    EXPECT_EQ(countBetween(workspace.level(), 0, 200), 0);
    EXPECT_GE(countBetween(workspace.level(), 200, 320), 3);
}

TEST(Scatter, InTheEditorTheyGoWithTheirGroundAndComeBackWithUndo) {
    const Level level = garden();
    for (const char* edit : {R"({"do": "erase", "shape": {"rect": [90, 390, 110, 30]}})",
                             R"({"do": "blast", "at": [140, 400], "radius": 60})",
                             R"({"do": "select", "shape": {"rect": [90, 390, 110, 30]}}
                                {"do": "selection.delete"})"}) {
        const Level dug = afterScript(level, edit);
        EXPECT_EQ(countBetween(dug, 0, 200), 0) << edit;
        EXPECT_EQ(countBetween(dug, 200, 400), countBetween(level, 200, 400)) << edit;
        EXPECT_EQ(afterScript(level, edit + std::string("\n{\"do\": \"undo\"}")), level);
    }
    Workspace workspace(level);
    pressPointer(workspace, {150, 400}, true);
    refreshDraft(workspace);
    EXPECT_LT(workspace.shownLevel().objects.size(), level.objects.size()) << "while the stroke goes on";
}

TEST(Scatter, OneThatIsMovedIntoTheAirStaysAndIsReported) {
    const Level level = afterScript(garden(), R"({"do": "object.move", "object": "tuft1", "by": [0, -50]}
                                                 {"do": "erase", "shape": {"circle": [600, 400, 9]}})");
    EXPECT_THAT(findUprooted(level), testing::ElementsAre(0));
    const std::vector<Problem> problems = findProblems(level);
    const auto found = std::ranges::find(problems, "uprooted", &Problem::kind);
    ASSERT_NE(found, problems.end());
    Level fixed = level;
    ASSERT_TRUE(applyEdit(fixed, found->fix->call));
    EXPECT_THAT(findUprooted(fixed), testing::IsEmpty());
}

TEST(Scatter, InPlayTheyAreLeftOutAndKeptDamageDeletesThem) {
    Workspace workspace(garden());
    ObjectDrawer drawer;
    const auto trianglesInPlay = [&] {
        DrawList drawList;
        drawer.drawMoved(workspace.level(), {{{0, 0, 1024, 512}, {}, 1}}, {}, {}, true, drawList);
        return std::ssize(drawList.triangles) / 3;
    };
    ASSERT_TRUE(run(workspace, {"play"}));
    EXPECT_EQ(trianglesInPlay(), 2 * countBetween(garden(), 0, 400));
    ASSERT_TRUE(run(workspace, {"blast", {{"at", Json::Array{140, 400}}, {"radius", 60}}}));
    EXPECT_EQ(trianglesInPlay(), 2 * countBetween(garden(), 200, 400));
    ASSERT_TRUE(run(workspace, {"play.keep"}));
    EXPECT_EQ(std::ssize(workspace.level().objects), countBetween(garden(), 200, 400));
}

TEST(Scatter, ALightGoesOutWithItsGround) {
    const Level level = afterScript(gardenPlot(), R"({"do": "level.set", "ambient": "#000000"}
        {"do": "scatter", "type": "glowcap", "shape": {"circle": [200, 400, 5]}})");
    LightField field;
    const auto lightOver = [&](const Level& shown) {
        field.sync(shown, std::make_shared<const ShapeSet>());
        return bakeLight(field, rectOf(Pixel{200, 385})).at({}).r;
    };
    EXPECT_GT(lightOver(level), 100);
    EXPECT_EQ(lightOver(with(level, Circle{{200, 400}, 12}, Ink::erase())), 0);
    EXPECT_GT(lightOver(level), 100);
}

TEST(Scatter, AGameLearnsWhichHaveGoneFromALevelOrAnExport) {
    const Scratch folder;
    Level level = garden();
    level.exporting.yAxis = YAxis::Up;
    ASSERT_TRUE(writeFiles(makeExport(level, folder / "a.json").value()));
    for (Terrain terrain : {terrainOf(level), Terrain::load(folder / "a.json").value()}) {
        const Terrain start = terrain;
        EXPECT_THAT(terrain.uprooted(), testing::IsEmpty());
        terrain.carve({140, 400}, 60);
        EXPECT_EQ(std::ssize(terrain.uprooted()), countBetween(level, 0, 200));
        for (const int index : terrain.uprooted()) {
            EXPECT_TRUE(terrain.objects()[index].rooted);
            EXPECT_LT(terrain.objects()[index].center.x, 200);
        }
        terrain = start;
        EXPECT_THAT(terrain.uprooted(), testing::IsEmpty());
    }
    const std::string text = formatLevel(level);
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    const std::int32_t* objects = nullptr;
    std::int32_t count = 0;
    EXPECT_EQ(scarp_carve(terrain, 140, 400, 60), SCARP_OK);
    EXPECT_EQ(scarp_uprooted(terrain, &objects, &count), SCARP_OK);
    EXPECT_EQ(count, countBetween(level, 0, 200));
    scarp_free(terrain);
}

TEST(Scatter, AMergeTakesBothSidesAndDropsWhatTheOtherHasDugAway) {
    const Merged merged = mergeScripts(
        gardenPlot(), R"({"do": "scatter", "type": "tuft", "shape": {"rect": [100, 380, 200, 40]}})",
        R"({"do": "scatter", "type": "tuft", "shape": {"rect": [500, 380, 200, 40]}}
                        {"do": "erase", "shape": {"rect": [90, 390, 110, 30]}})");
    EXPECT_THAT(merged.conflicts(), testing::IsEmpty());
    EXPECT_EQ(countBetween(merged.level, 0, 400), countBetween(garden(), 200, 400));
    EXPECT_GE(countBetween(merged.level, 400, 800), 7);
    EXPECT_THAT(findUprooted(merged.level), testing::IsEmpty());
}

std::vector<Pixel> rootsIn(const Level& level) {
    std::vector<Pixel> roots;
    for (const Object& object : level.objects) {
        roots.push_back(rootOf(level, object));
    }
    return roots;
}

std::vector<std::string> noticesAfter(const Level& level, std::string_view script) {
    Workspace workspace(level);
    EXPECT_TRUE(runScript(workspace, script));
    std::vector<std::string> lines(workspace.notices.size());
    std::ranges::transform(workspace.notices, lines.begin(), &Notice::withOption);
    return lines;
}

/// The ball, with tufts and lights all round it.
Level hairyBall() {
    return afterScript(
        gardenPlot(),
        R"({"do": "scatter", "type": ["tuft", "glowcap"], "on": "all", "shape": {"circle": [700, 200, 120]}})");
}

Level afterSelectingTheBall(const std::string& script) {
    return afterScript(hairyBall(),
                       R"({"do": "select", "shape": {"circle": [700, 200, 120]}})" + ("\n" + script));
}

TEST(RootedObjects, TravelWithGroundThatIsMovedFlippedOrTurned) {
    const Level level = hairyBall();
    ASSERT_GE(level.objects.size(), 18U);
    const auto expectRoots = [&](const char* script, const std::function<Pixel(Pixel)>& placeOf) {
        const Level moved = afterSelectingTheBall(script);
        std::vector<Pixel> wanted = rootsIn(level);
        std::ranges::transform(wanted, wanted.begin(), placeOf);
        ASSERT_EQ(rootsIn(moved), wanted) << script;
        const Point middle = toPoint(placeOf({700, 200}));
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Object& object = moved.objects[i];
            EXPECT_EQ(object.id, level.objects[i].id);
            const Point out = object.center() - middle;
            EXPECT_GT(dot(rotated({0, -1}, object.angle), out / length(out)), 0.95) << script;
        }
    };
    expectRoots(R"({"do": "selection.move", "by": [-300, 1]})", [](Pixel at) { return at + Pixel{-300, 1}; });
    expectRoots(R"({"do": "selection.flipX"})", [](Pixel at) { return Pixel{1399 - at.x, at.y}; });
    expectRoots(R"({"do": "selection.flipY"})", [](Pixel at) { return Pixel{at.x, 399 - at.y}; });
    expectRoots(R"({"do": "selection.rotate"})", [](Pixel at) { return Pixel{899 - at.y, at.x - 500}; });
    expectRoots(R"({"do": "selection.move", "by": [900, 0]}
                   {"do": "selection.move", "by": [-900, 0]})",
                [](Pixel at) { return at; });
}

TEST(RootedObjects, AreCopiedAndCutWithTheirGround) {
    const std::vector<Pixel> roots = rootsIn(hairyBall());
    std::vector<Pixel> pasted = roots;
    std::ranges::transform(roots, pasted.begin(), [](Pixel at) { return at - Pixel{500, 10}; });
    std::vector<Pixel> both = roots;
    both.insert(both.end(), pasted.begin(), pasted.end());
    EXPECT_EQ(rootsIn(afterSelectingTheBall(R"({"do": "copy"}
        {"do": "paste", "at": [110, 100]})")),
              both);
    const Level elsewhere = afterSelectingTheBall(R"({"do": "cut"}
        {"do": "type.delete", "type": "tuft"}
        {"do": "layer.add", "id": "far", "solid": false}
        {"do": "paste", "layer": "far", "at": [110, 100]})");
    ASSERT_EQ(rootsIn(elsewhere), pasted);
    EXPECT_EQ(elsewhere.objects[0].layer, "far");
    EXPECT_EQ(elsewhere.objects[0].type, hairyBall().objects[0].type);
    EXPECT_THAT(findUprooted(elsewhere), testing::IsEmpty());
}

TEST(RootedObjects, AnEditThatIsNoDiggingSaysHowManyItHasDeleted) {
    const Level level = garden();
    const auto notice = [](std::int64_t count) {
        return testing::ElementsAre(fmt::format("Deleted {} rooted objects whose ground is gone", count));
    };
    const char* crop = R"({"do": "level.resize", "width": 824, "height": 512, "anchor": [1, 0]})";
    EXPECT_THAT(noticesAfter(level, crop), notice(countBetween(level, 0, 200)));
    EXPECT_EQ(std::ssize(afterScript(level, crop).objects), countBetween(level, 200, 400));
    EXPECT_THAT(noticesAfter(level, R"({"do": "select", "shape": {"rect": [0, 390, 400, 30]}}
                                       {"do": "selection.move", "by": [-200, 0]})"),
                notice(countBetween(level, 0, 200)));
    const char* tiles = R"({"do": "layer.set", "layer": "terrain", "kind": "tiles"})";
    EXPECT_THAT(
        noticesAfter(hairyBall(), tiles),
        notice(std::ssize(hairyBall().objects) - std::ssize(afterScript(hairyBall(), tiles).objects)));
    EXPECT_THAT(noticesAfter(level, R"({"do": "erase", "shape": {"rect": [90, 390, 110, 30]}}
                                       {"do": "scatter.clear", "shape": {"rect": [0, 0, 999, 500]}})"),
                testing::IsEmpty());
}

TEST(Scatter, SaysSoIfItPlacesNothing) {
    const char* script = R"({"do": "scatter", "type": "tuft", "shape": {"rect": [100, 380, 200, 40]}})";
    EXPECT_THAT(noticesAfter(gardenPlot(), script), testing::IsEmpty());
    EXPECT_THAT(noticesAfter(garden(), script),
                testing::ElementsAre(testing::HasSubstr("Nothing was scattered")));
}

TEST(Scatter, ClearingSparesWhatIsLocked) {
    const Level level = afterScript(garden(), R"({"do": "object.set", "object": "tuft2", "locked": true}
        {"do": "scatter.clear", "shape": {"rect": [0, 0, 999, 500]}})");
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(level.objects[0].id, "tuft2");
}

TEST(RootedObjects, StandOnWhatTheirSpriteShowsWhateverSizeTheirTypeGets) {
    const Scratch folder;
    Image padded(8, 40);
    forEachIn(PixelRect{0, 4, 8, 16}, [&](Pixel at) { padded.at(at) = rgb(0xff00ff); });
    const Json path = folder.write("post.png", encodePng(padded)).string();
    const Level level = afterScript(
        gardenPlot(),
        fmt::format(R"({{"do": "type.add", "id": "post", "kind": "decoration", "sprite": {{"image": {}}}}}
            {{"do": "scatter", "type": "post", "variation": 0, "shape": {{"circle": [200, 400, 5]}}}})",
                    formatLine(path)));
    ASSERT_EQ(level.objects.size(), 1U);
    EXPECT_EQ(level.objects[0].center().y, 406) << "its last row that shows is 2 px into the ground";
    const Level larger =
        afterScript(level, R"({"do": "type.set", "type": "post", "sprite": {"scale": [2, 2]}})");
    EXPECT_EQ(larger.objects[0].center().y, 410);
    EXPECT_EQ(rootsIn(larger), rootsIn(level));
    const Level boxed =
        afterScript(level, R"({"do": "type.set", "type": "post", "shape": {"rect": [0, 0, 4, 4]}})");
    EXPECT_EQ(boxed.objects[0].center(), level.objects[0].center());
    EXPECT_EQ(rootsIn(afterScript(garden(),
                                  R"({"do": "type.set", "type": "tuft", "shape": {"rect": [0, 0, 6, 40]}})")),
              rootsIn(garden()));

    Level exported = level;
    exported.exporting.yAxis = YAxis::Up;
    ASSERT_TRUE(writeFiles(makeExport(exported, folder / "a.json").value()));
    Terrain terrain = Terrain::load(folder / "a.json").value();
    EXPECT_THAT(terrain.uprooted(), testing::IsEmpty());
    terrain.carve({200, 400}, 10);
    EXPECT_THAT(terrain.uprooted(), testing::ElementsAre(0));

    exported.exporting.format = ExportFormat::Png;
    const Image art =
        decodeImage(makeExport(exported, "a.png").value().back().bytes, limits::imageSide).value();
    EXPECT_EQ(art.at(rootsIn(level)[0] - Pixel{0, 8}), rgb(0xff00ff))
        << "a picture has the sprites on its layers";
}

} // namespace
} // namespace scarp::test
