#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/references.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/bestiary.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Level& sharedBestiary() {
    static const Level level = bestiary();
    return level;
}

const Object& mergedObject(const Merged& merged, std::string_view id) {
    return merged.level.objects[findObject(merged.level, id).value()];
}

/// Whichever side makes which change, the result is that of making `first` and then `second`.
void expectBothSurvive(const std::string& first, const std::string& second) {
    SCOPED_TRACE(first + "\n" + second);
    const std::string expected = formatLevel(afterScript(sharedBestiary(), first + "\n" + second));
    for (const Merged& merged :
         {mergeScripts(sharedBestiary(), first, second), mergeScripts(sharedBestiary(), second, first)}) {
        EXPECT_THAT(merged.conflicts(), IsEmpty());
        EXPECT_EQ(formatLevel(merged.level), expected);
    }
}

/// As it opens again.
Merged mergeInBestiary(const std::string& ours, const std::string& theirs, Branch winner = Branch::Ours) {
    Merged merged = mergeScripts(sharedBestiary(), ours, theirs, winner);
    std::vector<std::string> notices;
    merged.level = parseLevel(formatLevel(merged.level), &notices).value();
    EXPECT_THAT(notices, IsEmpty());
    return merged;
}

TEST(MergeTypes, ChangesToAFieldSurviveItsRenamingAndRetyping) {
    for (const char* change :
         {R"({"do": "type.set", "type": "bat", "properties": {"hp": 5}})",
          R"({"do": "type.set", "type": "bat", "properties": {"hp": {"help": "Lives"}}})",
          R"({"do": "object.set", "object": ["b1", "b2"], "properties": {"hp": 7}})",
          R"({"do": "object.revert", "object": "b2", "properties": ["hp"]})",
          R"({"do": "object.add", "id": "b3", "type": "bat", "at": [9, 9], "properties": {"hp": 2}})",
          R"({"do": "prefab.place", "prefab": "swarm", "at": [99, 50]})"}) {
        expectBothSurvive(change, R"({"do": "type.set", "type": "bat", "rename": {"hp": "health"}})");
        expectBothSurvive(change,
                          R"({"do": "type.set", "type": "bat", "properties": {"hp": {"type": "text"}}})");
    }
}

TEST(MergeTypes, WhatAnInstanceOnlyInheritedIsNoChangeOfItsOwn) {
    const char* type =
        R"({"do": "type.set", "type": "bat", "shape": {"rect": [0, 0, 6, 10]}, "density": 5, "sprite": {"opacity": 0.5}, "properties": {"hp": 4, "mp": 1}})";
    for (const char* change :
         {R"({"do": "object.set", "object": "b1", "density": 2, "properties": {"hp": 3}})",
          R"({"do": "object.set", "object": "b1", "density": 9, "properties": {"mood": "angry"}})",
          R"({"do": "object.move", "object": "flock", "by": [5, 3]})",
          R"({"do": "object.delete", "object": "b1"})"}) {
        expectBothSurvive(change, type);
    }
    expectBothSurvive(R"({"do": "object.move", "object": "b1", "by": [5, 3]})",
                      R"({"do": "object.set", "object": "b1", "scale": [3, 3]})");
}

TEST(MergeTypes, ARevertAgainstANewValueIsAConflictThatEitherSideCanWin) {
    const char* revert = R"({"do": "object.revert", "object": "b2", "properties": ["hp"]})";
    const char* set = R"({"do": "object.set", "object": "b2", "properties": {"hp": 7}})";
    for (const Branch winner : {Branch::Ours, Branch::Theirs}) {
        const Merged merged = mergeInBestiary(revert, set, winner);
        EXPECT_THAT(merged.conflicts(),
                    ElementsAre(HasSubstr(R"(object "b2": both sides changed the property "hp")")));
        EXPECT_EQ(*propertyOf<double>(mergedObject(merged, "b2").properties, "hp"),
                  winner == Branch::Ours ? 3 : 7);
        EXPECT_EQ(hasOwnProperty(mergedObject(merged, "b2"), "hp"), winner == Branch::Theirs);
    }
}

TEST(MergeTypes, TwoFieldsThatGotOneNameAreBothKept) {
    const Merged merged =
        mergeInBestiary(R"({"do": "type.set", "type": "bat", "rename": {"hp": "power"}})",
                        R"({"do": "type.set", "type": "bat", "properties": {"power": "fire"}}
           {"do": "object.set", "object": "b2", "properties": {"power": "ice"}})");
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr(R"(that of theirs is now "power_2")")));
    EXPECT_EQ(*propertyOf<double>(mergedObject(merged, "b2").properties, "power"), 9);
    EXPECT_EQ(*propertyOf<std::string>(mergedObject(merged, "b2").properties, "power_2"), "ice");
}

TEST(MergeTypes, LimitsThatCrossAreAConflict) {
    const Merged merged =
        mergeInBestiary(R"({"do": "type.set", "type": "bat", "properties": {"hp": {"min": 8}}})",
                        R"({"do": "type.set", "type": "bat", "properties": {"hp": {"max": 5}}})");
    EXPECT_THAT(merged.conflicts(),
                ElementsAre(HasSubstr(R"(type "bat", field "life": one side's "min" is above)")));
}

TEST(MergeTypes, ADeletedTypeIsKeptIfItWasChangedOrHasANewInstance) {
    for (const std::string fate : {"keep", "delete"}) {
        const std::string deletion = R"({"do": "type.delete", "type": "bat", "instances": ")" + fate + "\"}";
        for (const char* use : {R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})",
                                R"({"do": "object.add", "type": "bat", "at": [9, 9]})"}) {
            const Merged merged = mergeInBestiary(deletion, use);
            EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr(R"(type "bat": ours deleted it)")));
            EXPECT_EQ(mergedObject(merged, "b1").type, "bat");
            EXPECT_FALSE(hasOwnProperty(mergedObject(merged, "b1"), "hp"));
        }
    }
    expectBothSurvive(R"({"do": "object.set", "object": "b1", "properties": {"hp": 7}})",
                      R"({"do": "type.delete", "type": "bat", "instances": "keep"})");
}

TEST(MergeTypes, EnumsMergeByValue) {
    const char* rename = R"({"do": "enum.set", "enum": "mood", "rename": {"angry": "furious"}})";
    expectBothSurvive(R"({"do": "object.set", "object": "b1", "properties": {"mood": "angry"}})", rename);
    expectBothSurvive(R"({"do": "enum.set", "enum": "mood", "values": ["calm", "angry", "sad"]})", rename);
    const Merged dropped = mergeInBestiary(R"({"do": "enum.set", "enum": "mood", "values": ["calm"]})",
                                           R"({"do": "enum.set", "enum": "mood", "name": "Mood"}
           {"do": "object.set", "object": "b1", "properties": {"mood": "angry"}})");
    EXPECT_THAT(dropped.conflicts(),
                ElementsAre(HasSubstr(R"(value "angry": ours deleted it, and theirs used it)")));
    const Merged deleted =
        mergeInBestiary(R"({"do": "enum.delete", "enum": "mood"})",
                        R"({"do": "level.set", "properties": {"air": {"type": "enum", "enum": "mood"}}})");
    EXPECT_THAT(deleted.conflicts(),
                ElementsAre(HasSubstr(R"(enum "mood": ours deleted it, and theirs used it)")));
}

TEST(MergeTypes, ADeletedEnumValueIsKeptIfTheOtherSideOnlyUsedIt) {
    const Merged merged =
        mergeInBestiary(R"({"do": "enum.set", "enum": "mood", "values": ["calm"]})",
                        R"({"do": "object.set", "object": "b1", "properties": {"mood": "angry"}})");
    EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr("theirs used it")));
    EXPECT_THAT(enumsOf(merged.level)[0].values, ElementsAre("calm", "angry"));
}

TEST(MergeTypes, NamesakesWithMadeUpIdsStayApart) {
    const auto adding = [](int number) {
        return fmt::format(R"({{"do": "enum.add", "id": "enum1", "values": ["v{0}"]}}
            {{"do": "type.add", "id": "type1", "shape": {{"circle": [0, 0, {0}]}}, "properties": {{"e": {{"type": "enum", "enum": "enum1", "value": "v{0}"}}}}}}
            {{"do": "layer.add", "id": "layer9", "opacity": 0.{0}}}
            {{"do": "path.add", "points": [[0, 0], [{0}, 9]]}}
            {{"do": "object.add", "id": "of{0}x", "type": "type1", "at": [9, 9], "layer": "layer9", "properties": {{"ways": {{"type": "list", "of": "path", "value": ["rail", "path1"]}}}}}}
            {{"do": "object.group", "object": ["of{0}x", "path1"]}}
            {{"do": "prefab.add", "id": "prefab1", "object": "of{0}x"}})",
                           number);
    };
    const Merged merged = mergeInBestiary(adding(3), adding(4));
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    const Object& theirs = mergedObject(merged, "of4x");
    EXPECT_EQ(boxOf(typeNamed(merged.level, theirs.type)->defaults.shape).width, 8);
    EXPECT_THAT(enumNamed(merged.level, theirs.properties.at(0).enumId)->values, ElementsAre("v4"));
    EXPECT_EQ(merged.level.layers[findLayer(merged.level, theirs.layer).value()].opacity, 0.4);
    const LevelPath& path =
        merged.level.paths[findPath(merged.level, std::get<std::string>(theirs.properties.at(1).items.at(1)))
                               .value()];
    EXPECT_EQ(path.points[1].x, 4);
    EXPECT_EQ(path.group, theirs.group);
    EXPECT_EQ(membersOf(merged.level, theirs.group).size(), 2U);
    EXPECT_EQ(prefabNamed(merged.level, "prefab2")->contents.objects.at(0).type, theirs.type);
}

TEST(MergeObjects, PathsGroupsAndPrefabsMergeByField) {
    expectBothSurvive(R"({"do": "path.set", "path": "rail", "points": [[1, 1], [9, 9], [20, 1]]})",
                      R"({"do": "path.set", "path": "rail", "smooth": true})");
    expectBothSurvive(R"({"do": "object.set", "object": "torch", "group": "flock"})",
                      R"({"do": "object.set", "object": "flock", "group": "colony"})");
    expectBothSurvive(R"({"do": "prefab.set", "prefab": "swarm", "object": "b1"})",
                      R"({"do": "prefab.set", "prefab": "swarm", "name": "Swarm"})");
    expectBothSurvive(
        R"({"do": "object.set", "object": "door", "properties": {"guards": ["b2", "b1", "torch"]}})",
        R"({"do": "object.delete", "object": "b1"})");
    expectBothSurvive(R"({"do": "object.set", "object": "b1", "properties": {"nest": [5, 6]}})",
                      R"({"do": "level.resize", "width": 320, "height": 128, "anchor": [1, 0]})");
}

TEST(MergeObjects, WhatTheOtherSideBeganToUseIsKept) {
    for (const auto& [deletion, use, place] :
         {std::tuple(R"({"do": "path.delete", "path": "rail"})",
                     R"({"do": "object.set", "object": "b1", "properties": {"route": "rail"}})",
                     R"(path "rail")"),
          std::tuple(R"({"do": "object.delete", "object": "moon"})",
                     R"({"do": "object.set", "object": "door", "properties": {"guards": ["moon"]}})",
                     R"(object "moon")"),
          std::tuple(R"({"do": "layer.delete", "layer": "far"})",
                     R"({"do": "object.set", "object": "torch", "layer": "far"})", R"(layer "far")"),
          std::tuple(R"({"do": "tileset.delete", "tileset": "sheet"})",
                     R"({"do": "type.set", "type": "bat", "sprite": {"tileset": "sheet", "tile": 2}})",
                     R"(tileset "sheet")")}) {
        const Merged merged = mergeInBestiary(use, deletion, Branch::Theirs);
        EXPECT_THAT(merged.conflicts(), ElementsAre(HasSubstr(std::string(place) + ": theirs deleted it")));
        EXPECT_EQ(mergedObject(merged, "moon").layer, "far");
    }
    expectBothSurvive(R"({"do": "object.move", "object": "moon", "by": [1, 1]})",
                      R"({"do": "layer.delete", "layer": "far", "keepObjects": true})");
}

TEST(MergeObjects, TheImagesOfBothSidesAreKeptOnce) {
    const Scratch folder;
    const auto adding = [&](std::string_view id, int width) {
        const Path file = folder.write(fmt::format("{}.png", id), encodePng(paintedDisc(width, 9)));
        return fmt::format(
            R"({{"do": "object.add", "id": "{}", "at": [9, 9], "sprite": {{"image": "{}"}}}}{})", id,
            file.string(), "\n");
    };
    const Merged merged =
        mergeInBestiary(adding("oak", 9) + adding("elm", 10), adding("ash", 10) + adding("yew", 11));
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    EXPECT_EQ(spanOf(merged.level.images).size(), 4U);
    EXPECT_EQ(framesOf(merged.level, mergedObject(merged, "yew").sprite.value()).at(0).size().x, 11);
}

} // namespace
} // namespace scarp::test
