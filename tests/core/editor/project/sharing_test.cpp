#include "core/level/coverage.h"
#include "core/level/definitions/all_definitions.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/edit/material_edit.h"
#include "tests/core/editor/project/two_levels.h"

namespace scarp::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Sharing = TwoLevels;

constexpr std::string_view undoLine = R"({"do": "undo"})";

std::string floorMaterial(const Level& level) {
    return (*level.materials)[materialAt(level.layers[0].chunks, level.layout, {8, 170}).value()].id;
}

TEST_F(Sharing, AChangeOfATypeAndItsUndoShowInEveryLevel) {
    in("cave", R"({"do": "object.add", "id": "b2", "type": "bat", "at": [20, 20], "properties": {"hp": 9}})");
    const Level before = level("cave");
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    EXPECT_EQ(number(level("town"), "b1", "hp"), 4);
    EXPECT_EQ(number(level("cave"), "b1", "hp"), 4);
    EXPECT_EQ(number(level("cave"), "b2", "hp"), 9);
    in("town", undoLine);
    EXPECT_TRUE(level("cave") == before);
    in("town", R"({"do": "redo"})");
    EXPECT_EQ(number(level("cave"), "b1", "hp"), 4);
}

TEST_F(Sharing, UndoInAnotherLevelBringsNoOldDefinitionBack) {
    in("cave", R"({"do": "object.delete", "object": "b1"})");
    in("town", R"({"do": "type.set", "type": "bat", "rename": {"hp": "life"}}
                  {"do": "type.set", "type": "bat", "properties": {"life": 4}})");
    in("cave", undoLine);
    EXPECT_EQ(number(level("cave"), "b1", "life"), 4);
    EXPECT_EQ(number(level("town"), "b1", "life"), 4);
    EXPECT_FALSE(workspace.history().canUndo());
}

TEST_F(Sharing, UndoTakesBackItsOwnChangeOfADefinitionAndLeavesALaterOne) {
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    in("cave", R"({"do": "type.set", "type": "bat", "properties": {"speed": 2}})");
    in("town", undoLine);
    EXPECT_EQ(number(level("cave"), "b1", "hp"), 3);
    EXPECT_EQ(number(level("town"), "b1", "speed"), 2);

    in("town", R"({"do": "material.set", "material": "rock", "friction": 2})");
    in("cave", R"({"do": "material.set", "material": "rock", "friction": 3})");
    in("town", undoLine);
    EXPECT_EQ(withId(level("town").materials, "rock")->friction, 3);
    EXPECT_THAT(notices(), HasSubstr("changed from another level since"));
}

TEST_F(Sharing, UndoLeavesADefinitionThatAnotherLevelHasBegunToUse) {
    in("town", R"({"do": "material.add", "id": "lava"}
                  {"do": "material.add", "id": "goo"})");
    in("cave", R"({"do": "tiles.set", "at": [0, 10], "material": "lava", "rows": ["#"]})");
    in("town", R"({"do": "undo"}
                  {"do": "undo"})");
    EXPECT_EQ(floorMaterial(level("cave")), "lava");
    EXPECT_FALSE(findMaterial(level("cave"), "goo"));
    EXPECT_THAT(notices(), HasSubstr(R"(The material "lava" stays, since the level "cave" uses it)"));
}

TEST_F(Sharing, DeletingReachesEveryLevelAndUndoGivesAllBack) {
    const Level before = level("cave");
    in("town", R"({"do": "material.delete", "material": "rock", "with": "ice"}
                  {"do": "material.delete", "material": "ice", "with": "steel"}
                  {"do": "autotile.delete", "autotile": "earth"}
                  {"do": "tileset.delete", "tileset": "cave"}
                  {"do": "type.delete", "type": "bat", "instances": "delete"})");
    EXPECT_EQ(floorMaterial(level("cave")), "steel");
    EXPECT_EQ(formatLevel(level("cave")), formatLevel(level("town")));
    ASSERT_EQ(failure({"history.go", {{"step", 3}}}), "");
    EXPECT_EQ(formatLevel(level("cave")), formatLevel(level("town")));
    ASSERT_EQ(failure({"history.go", {{"step", 0}}}), "");
    EXPECT_TRUE(level("cave") == before);
    EXPECT_FALSE(hasUnsavedWork(workspace));
}

TEST_F(Sharing, DeletingATypeAsksAboutTheInstancesOfAllLevels) {
    in("town", R"({"do": "object.delete", "object": "b1"})");
    EXPECT_THAT(failureIn("town", R"({"do": "type.delete", "type": "bat"})"),
                HasSubstr("other levels have 1 object"));
    EXPECT_NE(typeNamed(level("town"), "bat"), nullptr);
    in("town", R"({"do": "type.delete", "type": "bat", "instances": "keep"})");
    EXPECT_EQ(level("cave").objects[0].type, "");
    EXPECT_EQ(number(level("cave"), "b1", "hp"), 3);
}

TEST_F(Sharing, OtherLevelsComeOutAsIfTheCommandHadRunInThem) {
    const std::string wider = folder.write("wider.png", encodePng(testSheet({11, 8}))).string();
    for (const std::string& line : {
             fmt::format(R"({{"do": "tileset.set", "tileset": "cave", "image": "{}"}})", wider),
             std::string(R"({"do": "autotile.set", "autotile": "earth", "layout": "sides16", "first": 22})"),
             std::string(R"({"do": "tileset.tile", "tileset": "cave", "tiles": [56], "collision": "none"})"),
             std::string(R"({"do": "tileset.tile", "tileset": "cave", "tiles": [36], "material": "steel"})"),
             std::string(R"({"do": "material.delete", "material": "dirt"})"),
         }) {
        in("town", line);
        EXPECT_EQ(mapDifference(level("cave"), level("town")), "") << line;
        EXPECT_EQ(formatLevel(level("cave")), formatLevel(level("town"))) << line;
    }
    EXPECT_EQ(spellTiles(level("cave"), {15, 0, 16, 1}), "56");
}

TEST_F(Sharing, ASheetCannotLoseATileThatAnotherLevelUses) {
    const std::string shorter = folder.write("shorter.png", encodePng(testSheet({8, 3}))).string();
    in("town", R"({"do": "tiles.put", "tileset": "cave", "at": [15, 0], "rows": [[null]]})");
    const Level before = level("town");
    EXPECT_THAT(failure({"tileset.set", {{"tileset", "cave"}, {"image", shorter}}}),
                HasSubstr(R"(in the level "cave": it uses tile 41)"));
    EXPECT_TRUE(level("town") == before);
    EXPECT_TRUE(shareDefinitions(level("cave"), before));
}

TEST_F(Sharing, AFileHoldsWhatItsLevelUsesAndNoMore) {
    const std::string picture = folder.write("picture.png", encodePng(testSheet({2, 2}))).string();
    in("town", fmt::format(R"({{"do": "material.add", "id": "moss", "texture": "{0}"}}
                              {{"do": "material.add", "id": "lava"}}
                              {{"do": "tileset.add", "id": "signs", "image": "{0}"}}
                              {{"do": "type.add", "id": "coin", "sprite": {{"image": "{0}"}}}}
                              {{"do": "object.add", "id": "c1", "type": "coin", "at": [9, 9]}}
                              {{"do": "prefab.add", "id": "hoard", "object": "c1"}})",
                           picture));
    in("cave", R"({"do": "tiles.set", "at": [0, 10], "material": "lava", "rows": ["#"]})");
    ASSERT_EQ(failure({"file.save"}), "");
    const Level cave = alone("cave.scarp");
    EXPECT_EQ(floorMaterial(cave), "lava");
    EXPECT_TRUE(findMaterial(cave, "ice"));
    EXPECT_FALSE(findMaterial(cave, "moss") || tilesetNamed(cave, "signs") || typeNamed(cave, "coin") ||
                 cave.images);
    EXPECT_NE(typeNamed(alone("town.scarp"), "coin"), nullptr);

    reopen();
    EXPECT_EQ(notices(), "");
    EXPECT_FALSE(hasUnsavedWork(workspace));
    EXPECT_EQ(floorMaterial(level("cave")), "lava");
    in("cave", R"({"do": "prefab.place", "prefab": "hoard", "at": [50, 50]})");
    EXPECT_TRUE(level("cave").objects[1].sprite);
}

TEST_F(Sharing, AnEnumIsFollowedEverywhereAndGoesIntoTheFilesThatNeedIt) {
    in("town", R"({"do": "enum.add", "id": "mood", "values": ["calm", "angry"]})");
    in("cave",
       R"({"do": "object.set", "object": "b1", "properties": {"mood": {"type": "enum", "enum": "mood", "value": "angry"}}})");
    in("town", R"({"do": "enum.set", "enum": "mood", "rename": {"angry": "furious"}})");
    ASSERT_EQ(failure({"file.save"}), "");
    EXPECT_EQ(*propertyOf<std::string>(alone("cave.scarp").objects[0].properties, "mood"), "furious");
    EXPECT_TRUE(alone("cave.scarp").enums);
    EXPECT_FALSE(alone("town.scarp").enums);
    in("town", R"({"do": "enum.delete", "enum": "mood"})");
    EXPECT_EQ(propertyNamed(level("cave").objects[0].properties, "mood")->type, PropertyType::Choice);
}

TEST_F(Sharing, WhatAPasteBringsAlongBecomesTheProjects) {
    Workspace stranger(after(caveLevel(), R"({"do": "type.add", "id": "rat", "shape": {"circle": [0, 0, 4]}}
                                             {"do": "object.add", "id": "r1", "type": "rat", "at": [9, 9]})")
                           .value());
    stranger.selection().objects = {"r1"};
    ASSERT_TRUE(run(stranger, {"copy"}));
    workspace.clipboard = stranger.clipboard;
    in("town", R"({"do": "paste", "at": [20, 20]})");
    EXPECT_NE(typeNamed(level("cave"), "rat"), nullptr);
    in("town", undoLine);
    EXPECT_EQ(typeNamed(level("cave"), "rat"), nullptr);
}

TEST_F(Sharing, ALiftBringsItsPathIntoAnotherLevelAndSharesItInItsOwn) {
    in("cave", R"({"do": "path.add", "id": "path1", "points": [[20, 90], [20, 30]]}
                  {"do": "object.add", "id": "lift", "body": "kinematic", "path": "path1", "shape": {"rect": [10, 88, 20, 4]}})");
    workspace.selection().objects = {"lift"};
    ASSERT_TRUE(run(workspace, {"copy"}));
    ASSERT_TRUE(run(workspace, {"paste"}));
    EXPECT_EQ(level("cave").paths.size(), 1);

    in("town", R"({"do": "path.add", "id": "path1", "points": [[0, 0], [9, 9]]}
                  {"do": "paste"})");
    const Level& town = level("town");
    const Object& lift = town.objects[town.objects.size() - 1];
    ASSERT_EQ(town.paths.size(), 2);
    EXPECT_EQ(lift.kinematics.path, town.paths[1].id);
    EXPECT_EQ(town.paths[1].points, (std::vector{lift.center(), lift.center() - Point{0, 60}}));
}

TEST_F(Sharing, ALevelThatWasEditedAloneBringsWhatIsNewAndIsToldWhatItLoses) {
    editAlone("cave.scarp", R"({"do": "material.add", "id": "lava"}
                               {"do": "type.add", "id": "rat", "shape": {"circle": [0, 0, 4]}}
                               {"do": "type.set", "type": "bat", "properties": {"hp": 7}})");
    reopen();
    EXPECT_TRUE(findMaterial(level("town"), "lava") && typeNamed(level("town"), "rat"));
    EXPECT_EQ(number(level("cave"), "b1", "hp"), 3);
    EXPECT_THAT(notices(), HasSubstr(R"(cave.scarp: its type "rat" is new)"));
    EXPECT_THAT(notices(),
                HasSubstr(R"(cave.scarp: its type "bat" differs from the project's, which takes its place)"));
    EXPECT_TRUE(hasUnsavedWork(workspace));
    ASSERT_EQ(failure({"file.save"}), "");
    reopen();
    EXPECT_EQ(notices(), "");
    EXPECT_NE(typeNamed(level("town"), "rat"), nullptr);
}

TEST_F(Sharing, MadeUpIdsWithOtherUidsStayApart) {
    in("town", R"({"do": "material.add", "id": "material2", "uid": "aaa", "color": "#ff0000"})");
    const std::string cave = folder.read("cave.scarp");
    ASSERT_EQ(failure({"file.save"}), "");
    folder.write("cave.scarp", cave);
    editAlone("cave.scarp", R"({"do": "material.add", "id": "material2", "uid": "bbb", "color": "#0000ff"}
                               {"do": "tiles.set", "at": [0, 10], "material": "material2", "rows": ["#"]})");
    reopen();
    EXPECT_EQ(floorMaterial(level("cave")), "material3");
    EXPECT_EQ(withId(level("town").materials, "material2")->color, rgb(0xff0000));
    EXPECT_EQ(withId(level("town").materials, "material3")->color, rgb(0x0000ff));
}

TEST_F(Sharing, ALevelWhoseSheetHasGrownAloneKeepsItsTiles) {
    const std::string taller = folder.write("taller.png", encodePng(testSheet({8, 12}))).string();
    editAlone("cave.scarp", fmt::format(R"({{"do": "tileset.set", "tileset": "cave", "image": "{}"}}
                                           {{"do": "tiles.put", "tileset": "cave", "at": [0, 0], "rows": [[90]]}})",
                                        taller));
    reopen();
    EXPECT_EQ(spellTiles(level("cave"), {0, 0, 1, 1}), "90");
    EXPECT_THAT(notices(),
                HasSubstr(R"(its tileset "cave" differs from the project's, and is "cave2" from now on)"));
}

TEST_F(Sharing, GatheredLevelsKeepTheirOwnMeaningOfAnId) {
    editAlone("town.scarp", R"({"do": "material.set", "material": "ice", "friction": 5})");
    editAlone("cave.scarp", R"({"do": "type.set", "type": "bat", "properties": {"hp": 7}}
                               {"do": "material.set", "material": "rock", "color": "#112233"})");
    save("deep.scarp", alone("cave.scarp"));
    workspace.notices.clear();
    gather({"town.scarp", "cave.scarp", "deep.scarp"});
    EXPECT_EQ(number(level("town"), "b1", "hp"), 3);
    for (const char* name : {"cave.scarp", "deep.scarp"}) {
        EXPECT_EQ(number(alone(name), "b1", "hp"), 7);
        EXPECT_EQ(alone(name).objects[0].type, "bat2");
        EXPECT_EQ(floorMaterial(alone(name)), "rock2");
    }
    EXPECT_EQ(typesOf(level("town")).size(), 2U);
    EXPECT_THAT(notices(), Not(HasSubstr("ice")));
    reopen();
    EXPECT_EQ(notices(), "");
}

TEST_F(Sharing, ADeletedDefinitionDoesNotComeBackFromALevelThatNeverUsedIt) {
    editAlone("cave.scarp", R"({"do": "type.add", "id": "rat", "shape": {"circle": [0, 0, 4]}})");
    reopen();
    in("town", R"({"do": "type.delete", "type": "rat"})");
    ASSERT_EQ(failure({"file.save"}), "");
    reopen();
    EXPECT_EQ(typeNamed(level("town"), "rat"), nullptr);
}

TEST_F(Sharing, RandomEditsAndUndosLeaveEveryLevelWholeAndInStep) {
    Dice dice(7);
    const std::array<const char*, 2> names = {"town", "cave"};
    const std::array lines = {
        R"({"do": "undo"})",
        R"({"do": "undo"})",
        R"({"do": "undo"})",
        R"({"do": "redo"})",
        R"({"do": "material.add", "id": "m@"})",
        R"({"do": "material.delete", "material": "m@"})",
        R"({"do": "tiles.set", "at": [@, 3], "material": "m@", "autotile": "a@", "rows": ["##"]})",
        R"({"do": "tileset.tile", "tileset": "cave", "tiles": [@], "material": "m@"})",
        R"({"do": "autotile.add", "id": "a@", "tileset": "cave", "layout": "sides16", "first": @})",
        R"({"do": "autotile.set", "autotile": "a@", "layout": "sides16", "first": 1@})",
        R"({"do": "autotile.delete", "autotile": "a@"})",
        R"({"do": "type.add", "id": "t@", "sprite": {"tileset": "cave", "tile": @}, "properties": {"hp": 1}})",
        R"({"do": "type.set", "type": "t@", "properties": {"hp": @}})",
        R"({"do": "type.delete", "type": "t@", "instances": "delete"})",
        R"({"do": "object.add", "type": "t@", "at": [9, 9]})"};
    int done = 0;
    for (int step = 0; step < 300; ++step) {
        std::string line = lines[dice.integer(0, static_cast<int>(lines.size()) - 1)];
        std::ranges::replace(line, '@', static_cast<char>('0' + dice.integer(1, 2)));
        done += failureIn(names[dice.integer(0, 1)], line).empty() ? 1 : 0;
        for (const char* name : names) {
            ASSERT_TRUE(shareDefinitions(level(name), workspace.project->definitions)) << step << line;
            ASSERT_EQ(mapDifference(level(name), tiledFromScratch(level(name))), "") << step << line;
        }
    }
    EXPECT_GT(done, 100);
    const std::string cave = formatLevel(level("cave"));
    ASSERT_EQ(failure({"file.save"}), "");
    reopen();
    EXPECT_EQ(notices(), "");
    EXPECT_EQ(formatLevel(level("cave")), cave);
}

} // namespace

} // namespace scarp::test
