#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_definitions.h"
#include "tests/core/editor/commands/objects/bestiary.h"
#include "tests/support/dice.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Types = Bestiary;

TEST_F(Types, AChangeReachesEveryInstanceButWhereItHasItsOwnValue) {
    edit(R"({"do": "object.set", "object": "b2", "color": "#112233"}
{"do": "type.set", "type": "bat", "color": "#445566", "friction": 2, "shape": {"rect": [0, 0, 20, 10]}, "properties": {"hp": 4, "loud": true}})");
    EXPECT_EQ(valueOf("b1", "hp"), "4");
    EXPECT_EQ(valueOf("b2", "hp"), "9");
    EXPECT_EQ(valueOf("b2", "loud"), "true");
    EXPECT_EQ(object("b1").color, rgb(0x445566));
    EXPECT_EQ(object("b2").color, rgb(0x112233));
    EXPECT_EQ(object("b2").friction, 2);
    EXPECT_EQ(object("b2").shape, ObjectShape(Rectangle{{190, 75}, 20, 10}));
    edit(R"({"do": "undo"})");
    EXPECT_EQ(valueOf("b1", "hp"), "3");
}

TEST_F(Types, AValueThatWasSetStaysOwnThoughItEqualsTheDefault) {
    edit(R"({"do": "object.set", "object": "b1", "friction": 0.6, "properties": {"hp": 3}}
{"do": "type.set", "type": "bat", "friction": 1, "properties": {"hp": 5}})");
    EXPECT_EQ(valueOf("b1", "hp"), "3");
    EXPECT_EQ(object("b1").friction, 0.6);
    edit(R"({"do": "object.revert", "object": "b1", "fields": ["friction"]})");
    EXPECT_EQ(object("b1").friction, 1);
    EXPECT_EQ(valueOf("b1", "hp"), "3");
    edit(R"({"do": "object.set", "object": "b1", "properties": {"hp": null}}
{"do": "object.revert", "object": "b2"})");
    EXPECT_EQ(valueOf("b1", "hp"), "5");
    EXPECT_EQ(valueOf("b2", "hp"), "5");
}

TEST_F(Types, TheFileHasOnlyWhatIsAnInstancesOwn) {
    EXPECT_THAT(formatLevel(level()), HasSubstr(R"({"id": "b1", "type": "bat", "at": [100, 80]},
    {"id": "b2", "type": "bat", "at": [200, 80], "properties": {"hp": {"type": "integer", "value": 9}}})"));
}

TEST_F(Types, MovingTurningAndStretchingLeaveTheShapeTheTypes) {
    edit(R"({"do": "object.move", "object": "b1", "by": [0.1, 0.7]}
{"do": "object.set", "object": "b1", "shape": {"circle": [50, 60, 16]}, "angle": 30}
{"do": "object.turn", "object": "b1", "turn": "flipX"})");
    EXPECT_EQ(object("b1").own, Overrides());
    edit(R"({"do": "type.set", "type": "bat", "shape": {"polygon": [[-4, -4], [4, -4], [-4, 4]]}})");
    EXPECT_EQ(object("b1").shape, ObjectShape(Polygon{{{58, 68}, {42, 52}, {58, 52}}}));
    edit(R"({"do": "object.set", "object": "b1", "shape": {"rect": [0, 0, 10, 10]}})");
    EXPECT_THAT(object("b1").own.fields, ElementsAre("shape"));
}

TEST_F(Types, ValuesMustKeepToTheirFields) {
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "properties": {"hp": 21}})"),
                HasSubstr("properties.hp: must be at most 20, not 21"));
    EXPECT_THAT(
        refused(
            R"({"do": "object.set", "object": "b1", "properties": {"hp": {"type": "text", "value": "x"}}})"),
        HasSubstr("is of the type text"));
    EXPECT_THAT(refused(R"({"do": "type.set", "type": "bat", "properties": {"hp": 0}})"),
                HasSubstr("at least 1"));
    EXPECT_THAT(refused(R"({"do": "type.set", "type": "bat", "properties": {"hp": {"min": 30}}})"),
                HasSubstr("above the max"));
    EXPECT_THAT(
        refused(
            R"({"do": "type.set", "type": "bat", "properties": {"mate": {"type": "object", "value": "b1"}}})"),
        HasSubstr("a type cannot refer"));
    EXPECT_THAT(refused(R"({"do": "type.set", "type": "bat", "properties": {"lore": ")" +
                        std::string(40'000, 'x') + "\"}}"),
                HasSubstr("at most 32 KB"));
    EXPECT_THAT(refused(R"({"do": "object.add", "type": "bta", "at": [0, 0]})"), HasSubstr("bat"));
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "scale": [0, 1]})"), HasSubstr("scale"));
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "layer": "nowhere"})"),
                HasSubstr("there is no layer"));
}

TEST_F(Types, RenamingAFieldKeepsTheData) {
    edit(
        R"({"do": "type.set", "type": "bat", "rename": {"hp": "health"}, "properties": {"hp": "unrelated"}})");
    EXPECT_EQ(valueOf("b2", "health"), "9");
    EXPECT_EQ(valueOf("b2", "hp"), R"("unrelated")");
    edit(R"({"do": "type.set", "type": "bat", "rename": {"hp": "health", "health": "hp"}})");
    EXPECT_EQ(valueOf("b2", "hp"), "9");
    edit(R"({"do": "object.set", "object": "b2", "properties": {"life": "mine"}}
{"do": "type.set", "type": "bat", "rename": {"hp": "life"}})");
    EXPECT_EQ(valueOf("b2", "life"), "9");
    EXPECT_EQ(valueOf("b2", "life_2"), R"("mine")");
    edit(R"({"do": "type.set", "type": "bat", "properties": {"life": null}})");
    EXPECT_EQ(valueOf("b1", "life"), "none");
    EXPECT_EQ(valueOf("b2", "life"), "9");
}

TEST_F(Types, RetypingAFieldConvertsWhatItCanAndKeepsTheRest) {
    edit(R"({"do": "type.set", "type": "bat", "properties": {"hp": {"type": "text"}}})");
    EXPECT_EQ(valueOf("b1", "hp"), R"("3")");
    EXPECT_EQ(valueOf("b2", "hp"), R"("9")");
    edit(R"({"do": "object.set", "object": "b1", "properties": {"hp": "plenty"}}
{"do": "type.set", "type": "bat", "properties": {"hp": {"type": "list", "of": "number"}}})");
    EXPECT_EQ(valueOf("b1", "hp"), R"("plenty")");
    EXPECT_EQ(valueOf("b2", "hp"), "[9]");
    const Property& field = typesOf(level())[0].defaults.properties[0];
    EXPECT_THAT(checkFieldValue(level(), field, object("b1").properties[0], true).error().message,
                HasSubstr("list of number"));
    edit(R"({"do": "object.set", "object": "b1", "properties": {"hp": [1, 2]}})");
    EXPECT_EQ(valueOf("b1", "hp"), "[1, 2]");
}

TEST_F(Types, EveryKindOfFieldIsKept) {
    edit(R"({"do": "enum.add", "id": "element", "values": ["fire", "ice"]}
{"do": "path.add", "id": "route", "points": [[0, 0], [9, 9]]}
{"do": "type.set", "type": "bat", "properties": {"weak": {"type": "list", "of": "enum", "enum": "element", "value": ["ice"]}, "nest": {"type": "point"}, "cry": {"type": "file", "value": "sfx/cry.ogg"}, "lore": {"type": "longText", "value": "a\nb"}, "beat": {"type": "path"}, "kin": {"type": "list", "of": "object"}}}
{"do": "object.set", "object": "b1", "properties": {"nest": [5, 6], "beat": "route", "kin": ["b2", {"level": "cave", "object": "b7"}]}})");
    EXPECT_EQ(valueOf("b1", "kin"), R"(["b2", {"level": "cave", "object": "b7"}])");
    EXPECT_EQ(valueOf("b2", "beat"), "null");
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "properties": {"weak": ["icy"]}})"),
                HasSubstr("is not in the enum"));
    EXPECT_THAT(refused(R"({"do": "object.set", "object": "b1", "properties": {"beat": "b2"}})"),
                HasSubstr("there is no path"));
    edit(R"({"do": "object.delete", "object": ["b2", "route"]}
{"do": "level.resize", "width": 612, "height": 512, "anchor": [1, 0]})");
    EXPECT_EQ(valueOf("b1", "kin"), R"([{"level": "cave", "object": "b7"}])");
    EXPECT_EQ(valueOf("b1", "beat"), "null");
    EXPECT_EQ(valueOf("b1", "nest"), "[105, 6]");
}

TEST_F(Types, EnumsAreSharedAndTheirValuesFollowARename) {
    edit(R"({"do": "enum.add", "id": "element", "values": ["fire", "ice"]}
{"do": "type.set", "type": "bat", "properties": {"weak": {"type": "enum", "enum": "element", "value": "fire"}}}
{"do": "level.set", "properties": {"theme": {"type": "enum", "enum": "element", "value": "ice"}}}
{"do": "object.set", "object": "b2", "properties": {"weak": "ice"}}
{"do": "enum.set", "enum": "element", "rename": {"fire": "ice", "ice": "frost"}})");
    EXPECT_EQ(valueOf("b1", "weak"), R"("ice")");
    EXPECT_EQ(valueOf("b2", "weak"), R"("frost")");
    EXPECT_EQ(*propertyOf<std::string>(level().settings.properties, "theme"), "frost");
    edit(R"({"do": "enum.delete", "enum": "element"})");
    EXPECT_THAT(propertyNamed(object("b2").properties, "weak")->choices, ElementsAre("ice", "frost"));
    EXPECT_EQ(valueOf("b2", "weak"), R"("frost")");
}

TEST_F(Types, DeletingOneThatIsInUseAsksFirst) {
    EXPECT_THAT(refused(R"({"do": "type.delete", "type": "bat"})"), HasSubstr("has 2 instances"));
    EXPECT_TRUE(
        after(level(), R"({"do": "type.delete", "type": "bat", "instances": "delete"})")->objects.empty());
    edit(R"({"do": "type.delete", "type": "bat", "instances": "keep"})");
    EXPECT_EQ(object("b1").type, "");
    EXPECT_EQ(valueOf("b1", "hp"), "3");
    EXPECT_TRUE(object("b1").sprite);
}

TEST_F(Types, OneIsMadeFromObjectsThatGoOnLookingAsTheyDid) {
    edit(
        R"({"do": "object.add", "id": "a", "kind": "prop", "sprite": {"image": "ART/bat.png"}, "at": [50, 50], "scale": [-2, 2], "angle": 10, "properties": {"gold": 1, "mate": {"type": "object", "value": "b1"}}}
{"do": "object.add", "id": "b", "kind": "prop", "shape": {"circle": [9, 9, 4]}, "properties": {"gold": 1}})");
    const Object old = object("a");
    edit(R"({"do": "type.add", "id": "chest", "from": ["a", "b"]}
{"do": "type.set", "type": "chest", "properties": {"gold": 2}})");
    EXPECT_EQ(object("a").shape, old.shape);
    EXPECT_EQ(object("a").sprite->scale, (Point{2, 2}));
    EXPECT_EQ(object("a").scale, (Point{-1, 1}));
    EXPECT_EQ(object("a").own, (Overrides{{}, {"mate"}}));
    EXPECT_THAT(object("b").own.fields, ElementsAre("shape", "sprite"));
    EXPECT_EQ(valueOf("b", "gold"), "2");
}

TEST_F(Types, AnInstanceCanGiveUpItsTypesRole) {
    edit(R"({"do": "type.set", "type": "bat", "role": "pickup"}
{"do": "object.set", "object": "b2", "role": "none"})");
    EXPECT_EQ(roleOf(object("b1")), PlayRole::Pickup);
    EXPECT_EQ(roleOf(object("b2")), PlayRole::None);
}

TEST_F(Types, AnotherLevelCatchesUpWithManyChangesAtOnce) {
    Level other = level();
    edit(R"({"do": "type.set", "type": "bat", "rename": {"hp": "life"}}
{"do": "type.set", "type": "bat", "rename": {"life": "health"}, "properties": {"health": {"type": "text"}, "hp": 7}})");
    ASSERT_TRUE(adoptObjectDefinitions(other, level()));
    EXPECT_EQ(formatLevel(other), formatLevel(level()));
    const Level caughtUp = other;
    ASSERT_TRUE(adoptObjectDefinitions(other, level()));
    EXPECT_TRUE(other == caughtUp);
}

TEST_F(Types, PastingIntoAnotherLevelBringsTheTypeAndItsPicture) {
    workspace.selection().objects = {"b2"};
    edit(R"({"do": "copy"})");
    ASSERT_TRUE(run(workspace, {"file.new", {{"width", 64}, {"height", 64}}}));
    edit(R"({"do": "paste"}
{"do": "type.set", "type": "bat", "friction": 3})");
    EXPECT_EQ(object("b2").friction, 3);
    EXPECT_EQ(valueOf("b2", "hp"), "9");
}

TEST_F(Types, RandomEditsLeaveALevelThatComesBackFromItsFile) {
    const std::vector<std::string> lines = {
        R"({"do": "type.set", "type": "bat", "kind": "camera"})",
        R"({"do": "type.set", "type": "bat", "kind": "prop", "shape": {"polygon": [[0.1, 0.3], [17.7, 2], [3, 11.9]]}})",
        R"({"do": "type.set", "type": "bat", "fieldOfView": 50})",
        R"({"do": "type.set", "type": "bat", "shape": {"star": [1, 1, 9.3, 4, 5]}})",
        R"({"do": "type.set", "type": "bat", "rename": {"hp": "x"}})",
        R"({"do": "type.set", "type": "bat", "rename": {"x": "hp"}})",
        R"({"do": "type.set", "type": "bat", "properties": {"x": {"type": "list", "of": "text"}}})",
        R"({"do": "type.set", "type": "bat", "properties": {"hp": {"type": "bool"}}})",
        R"({"do": "type.set", "type": "bat", "properties": {"hp": null}})",
        R"({"do": "type.trace", "type": "bat"})",
        R"({"do": "object.set", "object": ["b1", "b2"], "properties": {"x": 2.5}})",
        R"({"do": "object.set", "object": "b1", "scale": [-1.7, 0.3]})",
        R"({"do": "object.set", "object": "b1", "kind": "camera", "rays": 7})",
        R"({"do": "object.set", "object": "b1", "sprite": null})",
        R"({"do": "object.set", "object": "b2", "role": "goal"})",
        R"({"do": "object.set", "object": "b2", "type": null})",
        R"({"do": "object.set", "object": "b2", "type": "bat"})",
        R"({"do": "object.trace", "object": "b2"})",
        R"({"do": "object.move", "object": ["b1", "b2"], "by": [0.1, 1.3]})",
        R"({"do": "object.turn", "object": ["b1", "b2"], "turn": "flipY"})",
        R"({"do": "object.revert", "object": ["b1", "b2"]})",
        R"({"do": "undo"})"};
    Dice dice(19);
    int done = 0;
    for (int step = 0; step < 400 && !HasFailure(); ++step) {
        if (const std::string& line = lines[dice.integer(0, static_cast<int>(lines.size()) - 1)];
            refused(line).empty()) {
            edit(line);
            ++done;
        }
    }
    EXPECT_GT(done, 200);
}

} // namespace
} // namespace scarp::test
