#include "core/editor/checks/problems.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/bitmap.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Ground from row 200 down and from column 0 to 400, and then the script.
Level levelWith(const std::string& script) {
    return after(newLevel({512, 256}).value(),
                 R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 200, 400, 56]}})"
                 "\n" +
                     script)
        .value();
}

std::string spawnAt(int x, int y) {
    return fmt::format(R"({{"do": "object.add", "kind": "spawn", "shape": {{"rect": [{}, {}, 16, 28]}}}})"
                       "\n",
                       x, y);
}

std::vector<std::string> kindsIn(const Level& level) {
    std::vector<std::string> kinds;
    for (const Problem& problem : findProblems(level)) {
        kinds.push_back(fmt::format("{} {}", nameOf(problem.severity), problem.kind));
    }
    return kinds;
}

Level fixed(const Level& level) {
    Workspace workspace(level);
    EXPECT_TRUE(run(workspace, findProblems(level).at(0).fix.value().call));
    return workspace.level();
}

TEST(Problems, ASpawnPointLandsOnTheStaticObjectsThatAreInItsWay) {
    Dice dice(1);
    for (const Point gravity : {Point{0, 10}, Point{-10, 0}, Point{6, -8}}) {
        Level level = newLevel({1024, 1024}).value();
        level.settings.gravity = gravity;
        for (int i = 0; i < 200; ++i) {
            Object object = newObject(i < 12 ? ObjectKind::Plain : ObjectKind::Spawn);
            object.id = std::to_string(i);
            object.shape =
                Rectangle{{dice.real(0, 900), dice.real(0, 900)}, dice.real(4, 100), dice.real(4, 100)};
            object.angle = i < 12 ? dice.real(0, 90) : 0;
            level.objects.set(level.objects.size(), object);
        }
        std::vector<std::string> expected;
        for (const Object& spawn : level.objects) {
            const auto isInTheWay = [&](const Object& object) {
                const double along = dot(object.center() - spawn.center(), gravity / 10);
                return object.hasSurface() && along > 0 &&
                       distanceTo(object.shape, object.angle, spawn.center() + gravity * (along / 10)) <
                           boxOf(spawn.shape).width / 2;
            };
            if (spawn.isMarker() && std::ranges::none_of(level.objects, isInTheWay)) {
                expected.push_back(spawn.id);
            }
        }
        std::vector<std::string> found;
        for (const Problem& problem : findProblems(level)) {
            found.push_back(problem.object);
        }
        EXPECT_EQ(found, expected);
    }
}

TEST(Problems, MisplacedObjectsAreErrorsAndTheFixMovesThemClear) {
    EXPECT_THAT(kindsIn(levelWith(spawnAt(100, 172) + spawnAt(300, 50))), IsEmpty());
    for (const auto& [script, kind] :
         {std::pair(spawnAt(100, 210), "error inside-ground"),
          std::pair(spawnAt(-90, 100), "error outside-level"),
          std::pair(
              std::string(R"({"do": "object.add", "body": "dynamic", "shape": {"circle": [50, 230, 5]}})"),
              "error inside-ground")}) {
        EXPECT_THAT(kindsIn(levelWith(script)), ElementsAre(kind));
        EXPECT_THAT(kindsIn(fixed(levelWith(script))), IsEmpty());
    }
    EXPECT_THAT(kindsIn(levelWith(spawnAt(100, 172) + R"({"do": "level.set", "waterLine": 150})")),
                ElementsAre("error under-water"));
    EXPECT_THAT(kindsIn(levelWith(R"({"do": "object.add", "shape": {"circle": [50, 230, 5]}})")), IsEmpty());
}

TEST(Problems, ALevelWithABrokenReferenceOpensSoThatItCanBeMended) {
    std::string text =
        formatLevel(levelWith(R"({"do": "object.add", "id": "key", "shape": {"circle": [5, 5, 5]}}
        {"do": "object.set", "object": "key", "properties": {"opens": {"type": "object", "value": "key"}}})"));
    const Level level =
        parseLevel(text.replace(text.find(R"("value": "key")"), 14, R"("value": "door")")).value();
    EXPECT_THAT(kindsIn(level), ElementsAre("error broken-reference"));
    EXPECT_THAT(kindsIn(fixed(level)), IsEmpty());
}

/// The level as it opens after someone has changed its text.
Level editedByHand(const Level& level, std::string_view old, std::string_view fresh) {
    std::string text = formatLevel(level);
    return parseLevel(text.replace(text.rfind(old), old.size(), fresh)).value();
}

TEST(Problems, BrokenReferencesInListsAndToPathsAreFoundAndOnlyTheyAreEmptied) {
    const Level whole = levelWith(R"({"do": "object.add", "id": "key", "shape": {"circle": [5, 5, 5]}}
        {"do": "path.add", "id": "route", "points": [[0, 0], [9, 9]]}
        {"do": "path.set", "path": "route", "properties": {"next": {"type": "path", "value": "route"}, "far": {"type": "object", "value": {"level": "cave", "object": "in"}}, "keys": {"type": "list", "of": "object", "value": ["key", "key"]}}})");
    EXPECT_THAT(kindsIn(whole), IsEmpty());
    const Level list = editedByHand(whole, R"(["key", "key"])", R"(["lock", "key", "route"])");
    EXPECT_THAT(kindsIn(list), ElementsAre("error broken-reference"));
    EXPECT_THAT(formatLevel(fixed(list)), testing::HasSubstr(R"("value": ["key"])"));
    const Level path = editedByHand(whole, R"("value": "route")", R"("value": "key")");
    ASSERT_THAT(kindsIn(path), ElementsAre("error broken-reference"));
    EXPECT_EQ(findProblems(path)[0].message,
              R"(the property "next" of the path "route" names "key", and there is no such path)");
    EXPECT_THAT(kindsIn(fixed(path)), IsEmpty());
}

constexpr const char* chestScript = R"({"do": "enum.add", "id": "loot", "values": ["gold", "gem"]}
    {"do": "type.add", "id": "chest", "shape": {"circle": [0, 0, 5]}, "properties": {"coins": {"type": "integer", "value": 1, "max": 9}, "loot": {"type": "enum", "enum": "loot", "value": "gold"}}}
    {"do": "object.add", "id": "a", "type": "chest", "at": [9, 9], "properties": {"coins": 7, "loot": "gem"}}
    {"do": "object.add", "id": "b", "type": "chest", "at": [29, 9]}
    {"do": "object.add", "id": "c", "type": "chest", "at": [49, 9]}
)";

TEST(Problems, ARequiredFieldIsMissingUntilTheInstanceHasAValue) {
    const Level level =
        after(
            levelWith(chestScript),
            R"({"do": "type.set", "type": "chest", "properties": {"coins": {"required": true}, "motto": {"type": "text", "required": true}}}
        {"do": "object.set", "object": ["a", "c"], "properties": {"motto": "Mine"}}
        {"do": "object.set", "object": "b", "properties": {"coins": 1}})")
            .value();
    ASSERT_THAT(kindsIn(level), ElementsAre("error missing-field", "error missing-field"));
    EXPECT_EQ(findProblems(level)[0].message,
              R"(the property "motto" of the object "b" is required, and has no value)");
    EXPECT_EQ(findProblems(level)[1].object, "c");
}

TEST(Problems, AValueThatItsFieldNoLongerAllowsCanBeReverted) {
    const Level chests = levelWith(chestScript);
    EXPECT_THAT(kindsIn(chests), IsEmpty());
    for (const char* change :
         {R"({"do": "type.set", "type": "chest", "properties": {"coins": {"max": 5}}})",
          R"({"do": "type.set", "type": "chest", "properties": {"coins": {"type": "color"}}})",
          R"({"do": "enum.set", "enum": "loot", "values": ["gold"]})"}) {
        const Level level = after(chests, change).value();
        ASSERT_THAT(kindsIn(level), ElementsAre("error bad-value")) << change;
        EXPECT_THAT(kindsIn(fixed(level)), IsEmpty());
    }
    const Level badDefault = editedByHand(chests, R"(["gold", "gem"])", R"(["gem"])");
    ASSERT_THAT(kindsIn(badDefault), ElementsAre("error bad-value"));
    EXPECT_THAT(findProblems(badDefault)[0].message, testing::HasSubstr(R"(of the type "chest")"));
}

TEST(Problems, OnlyABodyMindsParallaxAndADecorationMayBeAnywhere) {
    const std::string far = R"({"do": "layer.add", "id": "far", "solid": false, "parallax": [0.5, 1]}
        {"do": "object.add", "kind": "decoration", "body": "dynamic", "layer": "far", "shape": {"circle": [50, 230, 5]}}
        {"do": "object.add", "kind": "decoration", "shape": {"circle": [-500, 9, 5]}}
    )";
    EXPECT_THAT(kindsIn(levelWith(far)), IsEmpty());
    const Level level =
        levelWith(far + R"({"do": "object.add", "layer": "far", "shape": {"circle": [50, 50, 5]}})");
    ASSERT_THAT(kindsIn(level), ElementsAre("warning parallax-body"));
    EXPECT_THAT(kindsIn(fixed(level)), IsEmpty());
}

TEST(Problems, ASliverIsTooThinForBox2DOnlyAtAFineScale) {
    const std::string sliver =
        R"({"do": "object.add", "shape": {"polygon": [[0, 0], [50, 50], [50.2, 49.9]]}})"
        "\n";
    EXPECT_THAT(kindsIn(levelWith(sliver)), IsEmpty());
    EXPECT_THAT(kindsIn(levelWith(sliver + R"({"do": "level.set", "pixelsPerMeter": 190})")),
                ElementsAre("error bad-geometry"));
}

TEST(Problems, ASpawnNeedsSomethingToLandOn) {
    EXPECT_THAT(kindsIn(levelWith(spawnAt(450, 100))), ElementsAre("warning bottomless-drop"));
    EXPECT_THAT(kindsIn(levelWith(spawnAt(100, 100) + R"({"do": "level.set", "waterLine": 180})")),
                ElementsAre("warning bottomless-drop"));
    for (const char* cure :
         {R"({"do": "level.set", "borders": "sidesAndFloor"})", R"({"do": "level.set", "gravity": [0, 0]})",
          R"({"do": "object.add", "shape": {"rect": [420, 200, 80, 8]}})"}) {
        EXPECT_THAT(kindsIn(levelWith(spawnAt(450, 100) + cure)), IsEmpty());
    }
}

TEST(Problems, ASpawnInAPocketIsSealedOffButAWallCanBeFlownOver) {
    const std::string two = spawnAt(20, 172) + spawnAt(350, 172);
    const std::string wall = R"({"do": "fill", "material": "dirt", "shape": {"rect": [200, 0, 20, 200]}})"
                             "\n";
    EXPECT_THAT(kindsIn(levelWith(two + wall)), IsEmpty());
    EXPECT_THAT(kindsIn(levelWith(two + wall + R"({"do": "level.set", "borders": "closed"})")),
                ElementsAre("warning sealed-off"));
    const Level pocket =
        levelWith(two + spawnAt(100, 214) + R"({"do": "erase", "shape": {"rect": [90, 210, 40, 36]}})");
    ASSERT_THAT(kindsIn(pocket), ElementsAre("warning sealed-off"));
    EXPECT_EQ(findProblems(pocket)[0].at, (Point{108, 228}));
}

TEST(Problems, SpecksAndPinholesAreFoundAcrossSquaresAndRemoved) {
    const Level level = levelWith(R"({"do": "fill", "material": "dirt", "shape": {"rect": [255, 50, 2, 4]}}
        {"do": "fill", "material": "dirt", "shape": {"rect": [255, 90, 3, 3]}}
        {"do": "erase", "shape": {"rect": [300, 220, 1, 2]}}
        {"do": "erase", "shape": {"rect": [0, 220, 1, 2]}})");
    EXPECT_THAT(kindsIn(level), ElementsAre("warning speck", "warning pinhole"));
    EXPECT_EQ(bitmapOf(fixed(fixed(level))).solidPixels(), 400 * 56 + 9 - 2);
}

TEST(Problems, ARaggedChunkIsOverItsBudget) {
    Level level = levelWith("");
    for (int x = 0; x < 64; x += 2) {
        for (int y = 0; y < 64; y += 16) {
            editTerrain(level, 0, Rectangle{toPoint({x, y}), 1, 12}, Ink::fill(0));
        }
    }
    EXPECT_THAT(kindsIn(level), ElementsAre("warning collider-budget"));
    level.settings.colliders = ColliderKind::Merged;
    EXPECT_THAT(kindsIn(level), IsEmpty());
}

TEST(Problems, HiddenGroundIsFineOnlyBehindArt) {
    const std::string hide = R"({"do": "layer.set", "layer": "terrain", "visible": false})";
    EXPECT_THAT(kindsIn(levelWith(hide)), ElementsAre("warning invisible-ground"));
    EXPECT_THAT(kindsIn(fixed(levelWith(hide))), IsEmpty());
    EXPECT_THAT(
        kindsIn(levelWith(R"({"do": "layer.duplicate", "layer": "terrain", "id": "art", "solid": false})"
                          "\n" +
                          hide)),
        IsEmpty());
}

TEST(Problems, AllOfOneKindAreFixedInOneStep) {
    Workspace workspace(
        levelWith(spawnAt(50, 210) + spawnAt(150, 210) +
                  R"({"do": "fill", "material": "dirt", "shape": {"rect": [300, 20, 2, 2]}})"));
    const Level before = workspace.level();
    ASSERT_TRUE(runScript(workspace, R"({"do": "level.fix", "kind": "inside-ground"})"));
    EXPECT_THAT(kindsIn(workspace.level()), ElementsAre("warning speck"));
    EXPECT_THAT(refusal(workspace.level(), R"({"do": "level.fix", "kind": "specks"})"),
                testing::HasSubstr("no problem of that kind"));
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_TRUE(workspace.level() == before);
}

TEST(Problems, TheRoleOfADoorIsIdleUntilItLeadsSomewhere) {
    Level level =
        levelWith(R"({"do": "object.add", "id": "in", "kind": "prop", "role": "door", "at": [50, 100]}
{"do": "object.add", "id": "out", "kind": "zone", "at": [150, 100]})");
    EXPECT_THAT(kindsIn(level), ElementsAre("warning idle-door"));
    level = after(level, R"({"do": "object.set", "object": "in", "properties": {"door": "out"}}
{"do": "object.set", "object": "in", "role": "door"})")
                .value();
    EXPECT_THAT(kindsIn(level), IsEmpty());
    EXPECT_TRUE(isDoor(level.objects[0]));
    EXPECT_THAT(
        after(level, R"({"do": "object.set", "object": "in", "role": "none"})")->objects[0].properties,
        IsEmpty());
    EXPECT_THAT(refusal(level, R"({"do": "object.set", "object": "out", "properties": {"door": 3}}
{"do": "object.set", "object": "out", "role": "door"})"),
                testing::HasSubstr("would have to be an object"));
}

TEST(Problems, WhatIsInACeilingAtTheTopOfTheLevelIsMovedDown) {
    const Level level = levelWith(R"({"do": "fill", "material": "rock", "shape": {"rect": [0, 0, 512, 64]}}
{"do": "object.add", "kind": "prop", "at": [200, 30]}
{"do": "object.add", "kind": "light", "at": [100, 30]})");
    const Level mended =
        after(level, R"({"do": "level.fix", "kind": "inside-ground", "severity": "error"})").value();
    EXPECT_THAT(kindsIn(mended), ElementsAre("warning inside-ground"));
    EXPECT_GT(mended.objects[0].center().y, 64);
}

TEST(Problems, AResizeThatLeavesAPickupOutsideIsPointedOut) {
    const Level level = levelWith(
        R"({"do": "object.add", "kind": "zone", "role": "pickup", "shape": {"rect": [420, 100, 16, 16]}}
{"do": "object.add", "kind": "zone", "role": "goal", "shape": {"rect": [398, 100, 16, 16]}}
{"do": "object.add", "kind": "zone", "role": "hazard", "shape": {"rect": [450, 100, 16, 16]}}
{"do": "level.resize", "width": 400, "height": 256})");
    EXPECT_THAT(kindsIn(level), ElementsAre("warning outside-level"));
    EXPECT_THAT(kindsIn(after(level, R"({"do": "level.fix", "kind": "outside-level"})").value()), IsEmpty());
}

} // namespace

} // namespace scarp::test
