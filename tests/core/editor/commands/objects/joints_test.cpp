#include "core/editor/checks/problems.h"
#include "core/formats/opened_level.h"
#include "core/io/level_file/level_file.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/references.h"
#include "tests/core/editor/merge/merging.h"
#include "tests/support/machines.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class JointEdits : public testing::Test {
protected:
    /// Also checks that the result comes back from its file as it is.
    void edit(std::string_view script) {
        const Result<> done = runScript(workspace, script);
        ASSERT_TRUE(done) << done.error().message;
        std::vector<std::string> notices;
        const Result<Level> read = parseLevel(formatLevel(level()), &notices);
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_THAT(notices, IsEmpty());
        EXPECT_TRUE(read->joints.toVector() == level().joints.toVector());
        EXPECT_TRUE(read->objects.toVector() == level().objects.toVector());
    }

    [[nodiscard]] const Level& level() const { return workspace.level(); }
    [[nodiscard]] const Joint& joint(std::string_view id) const {
        return level().joints[findJoint(level(), id).value()];
    }
    [[nodiscard]] const Joint& newest(std::size_t back = 0) const {
        return level().joints[level().joints.size() - 1 - back];
    }
    [[nodiscard]] const Object& object(std::string_view id) const {
        return level().objects[findObject(level(), id).value()];
    }

    /// Both anchors, to a tenth of a pixel.
    [[nodiscard]] std::string anchorsOf(const Joint& each) const {
        const JointEnds ends = endsOf(level(), each).value();
        return fmt::format("{:.1f} {:.1f}, {:.1f} {:.1f}", ends.onA.x, ends.onA.y, ends.onB.x, ends.onB.y);
    }

    [[nodiscard]] std::vector<std::string> problems() const {
        std::vector<std::string> lines;
        std::ranges::transform(findProblems(level()), std::back_inserter(lines), [](const Problem& problem) {
            return fmt::format("{} {} {}", nameOf(problem.severity), problem.kind, problem.object);
        });
        return lines;
    }

    Workspace workspace{machineShop()};
};

TEST_F(JointEdits, APinGoesWithItsObjectAndARopeStaysTiedUnlessSeveralMove) {
    edit(R"({"do": "object.move", "object": "bob", "by": [10, 0]}
{"do": "object.move", "object": "lamp", "by": [20, 5]})");
    EXPECT_EQ(anchorsOf(joint("pivot")), "110.0 49.0, 110.0 49.0");
    EXPECT_EQ(anchorsOf(joint("cord")), "480.0 85.0, 460.0 49.0");
    edit(R"({"do": "object.move", "object": ["lamp", "heavy", "light"], "by": [-7, 0]})");
    EXPECT_EQ(anchorsOf(joint("cord")), "473.0 85.0, 453.0 49.0");
    EXPECT_EQ(joint("hoist").pulleyB, (Point{693, 52}));
    edit(R"({"do": "object.set", "object": "flap", "angle": 90})");
    EXPECT_EQ(anchorsOf(joint("sprung")), "765.0 125.0, 765.0 125.0");
}

TEST_F(JointEdits, AFlipMirrorsAnchorsAxesLimitsAndMotorsAndAnotherUndoesThat) {
    const std::vector<Joint> before = level().joints.toVector();
    const std::string flip =
        R"({"do": "object.turn", "object": ["bob", "piston", "rear", "weight"], "turn": "flipX"})";
    edit(flip);
    EXPECT_EQ(anchorsOf(joint("pivot")), "440.0 49.0, 440.0 49.0");
    EXPECT_EQ(std::pair(joint("pivot").lower, joint("pivot").upper), std::pair(-40.0, 20.0));
    EXPECT_EQ(joint("slider").axis, 120);
    EXPECT_EQ(joint("rearAxle").speed, -60);
    EXPECT_EQ(anchorsOf(joint("spring")), "140.0 120.0, 140.0 49.0");
    edit(flip);
    EXPECT_TRUE(level().joints.toVector() == before);
    edit(R"({"do": "object.turn", "object": "piston", "turn": "rotate"})");
    EXPECT_EQ(joint("slider").axis, 150);
}

TEST_F(JointEdits, AnAnchorOnAnObjectStretchesWithItAndOneAwayFromItStays) {
    edit(R"({"do": "object.set", "object": "flap", "shape": {"rect": [700, 147, 90, 6]}}
{"do": "object.set", "object": "bob", "shape": {"circle": [144, 144, 12]}})");
    EXPECT_EQ(anchorsOf(joint("sprung")), "700.0 150.0, 700.0 150.0");
    EXPECT_EQ(anchorsOf(joint("pivot")), "100.0 49.0, 100.0 49.0");
}

TEST_F(JointEdits, CopiesGetTheirOwnJointsPathsAndTargets) {
    edit(R"({"do": "object.duplicate", "object": ["cart", "front", "lamp"], "by": [0, -10]})");
    EXPECT_EQ(anchorsOf(newest(1)), "460.0 70.0, 460.0 39.0");
    EXPECT_THAT(std::pair(newest().a, newest().b),
                testing::Pair(testing::MatchesRegex("front.+"), testing::MatchesRegex("cart.+")));
    edit(R"({"do": "object.duplicate", "object": "rear", "by": [20, 0]})");
    EXPECT_EQ(newest().b, "cart");

    edit(R"({"do": "prefab.add", "id": "kit", "object": ["button", "rotor", "lift", "shaft", "sign"]}
{"do": "prefab.place", "prefab": "kit", "at": [500, 300]})");
    const Object& button = level().objects[level().objects.size() - 1];
    EXPECT_THAT(button.behaviour.targets, ElementsAre(newest().id));
    EXPECT_EQ(button.behaviour.triggeredBy, "");
    EXPECT_EQ(newest().speed, 45); // the weld to the post was left behind
    EXPECT_EQ(level().objects[level().objects.size() - 2].kinematics.path, level().paths[1].id);
}

TEST_F(JointEdits, DeletingAnObjectOrALayerTakesItsJointsAndUndoBringsThemBack) {
    const Level before = level();
    edit(R"({"do": "object.delete", "object": ["cart", "rotor", "shaft"]})");
    EXPECT_EQ(level().joints.size(), before.joints.size() - 3);
    EXPECT_THAT(object("button").behaviour.targets, ElementsAre("door"));
    EXPECT_EQ(object("lift").kinematics.path, "");
    EXPECT_EQ(object("dock").behaviour.triggeredBy, "");
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(level(), before);

    edit(R"({"do": "layer.add", "id": "other"}
{"do": "layer.delete", "layer": "terrain"})");
    EXPECT_EQ(level().joints.size(), before.joints.size() - 3);
}

TEST_F(JointEdits, AResizeMovesWhatIsTiedToTheLevel) {
    edit(R"({"do": "level.resize", "width": 1124, "height": 512, "anchor": [1, 0]})");
    EXPECT_EQ(anchorsOf(joint("cord")), "560.0 80.0, 560.0 49.0");
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(JointEdits, AChangeOfTypeKeepsItsHoldOnTheGround) {
    edit(R"({"do": "joint.set", "joint": "pivot", "type": "rope"}
{"do": "joint.set", "joint": "cord", "type": "revolute", "limit": true})");
    EXPECT_EQ(anchorsOf(joint("pivot")), "140.0 140.0, 100.0 49.0");
    EXPECT_EQ(anchorsOf(joint("cord")), "460.0 49.0, 460.0 49.0");
    EXPECT_EQ(joint("cord").upper, 45);
}

TEST_F(JointEdits, WhatMakesNoSenseIsRefusedByName) {
    const auto refusedJoint = [&](std::string_view more) {
        return refusal(level(), fmt::format(R"({{"do": "joint.add", "a": "bob", {}}})", more));
    };
    EXPECT_THAT(refusedJoint(R"("type": "hinge", "b": null)"), HasSubstr("revolute"));
    EXPECT_THAT(refusedJoint(R"("type": "weld")"), HasSubstr("b: missing"));
    EXPECT_THAT(refusedJoint(R"("type": "weld", "b": "bob")"), HasSubstr("joined to itself"));
    EXPECT_THAT(refusedJoint(R"("type": "weld", "b": "ghost")"), HasSubstr("no object or layer \"ghost\""));
    EXPECT_THAT(refusedJoint(R"("type": "weld", "b": "start")"), HasSubstr("a spawn has no body"));
    EXPECT_THAT(refusedJoint(R"("type": "rope", "b": "terrain")"), HasSubstr("at: missing"));
    EXPECT_THAT(refusedJoint(R"("type": "rope", "b": "post", "speed": 3)"),
                HasSubstr("a rope joint has none"));
    EXPECT_THAT(refusedJoint(R"("type": "weld", "b": null, "id": "shaft")"), HasSubstr("already taken"));
    EXPECT_THAT(refusal(level(), R"({"do": "object.set", "object": "door", "path": "bob"})"),
                HasSubstr("path"));
    EXPECT_THAT(refusal(level(), R"({"do": "object.set", "object": "button", "targets": ["shaft"]})"),
                HasSubstr("no object or joint"));
    EXPECT_THAT(refusal(level(), R"({"do": "chain.add", "kind": "rope", "from": [9, 90], "to": [9, 91]})"),
                HasSubstr("too close"));
}

TEST_F(JointEdits, ABridgeRunsFromBankToBankAsOneGroup) {
    edit(R"({"do": "erase", "shape": {"rect": [600, 400, 120, 60]}}
{"do": "chain.add", "id": "span", "kind": "bridge", "from": [570, 403], "to": [740, 403], "a": "terrain", "breakForce": 90})");
    EXPECT_EQ(membersOf(level(), "span").size(), 5U);
    EXPECT_EQ(anchorsOf(newest(5)), "599.0 403.0, 599.0 403.0");
    EXPECT_EQ(anchorsOf(newest()), "720.0 403.0, 720.0 403.0");
    EXPECT_EQ(newest().layer, "terrain");
    EXPECT_EQ(newest(2).breakForce, 90);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(JointEdits, TheCheckFindsWhatHoldsNothingOrCannotWorkAndItsFixesMendThat) {
    EXPECT_THAT(problems(), IsEmpty());
    edit(R"({"do": "erase", "shape": {"circle": [100, 49, 10]}}
{"do": "joint.set", "joint": "slider", "lower": 90}
{"do": "joint.set", "joint": "frontAxle", "lower": 2}
{"do": "joint.set", "joint": "cord", "length": 10}
{"do": "object.set", "object": "sign", "body": "static"}
{"do": "object.set", "object": "flap", "kind": "decoration"}
{"do": "object.move", "object": "lift", "by": [0, -9]})");
    EXPECT_THAT(problems(),
                ElementsAre("error loose-joint pivot", "error bad-limits slider", "error loose-joint sprung",
                            "warning bad-limits cord", "warning still-joint bracket",
                            "warning bad-limits frontAxle", "warning off-path lift"));
    for (int round = 0; round < 2; ++round) {
        for (const Problem& problem : findProblems(level())) {
            ASSERT_TRUE(run(workspace, problem.fix.value().call)) << problem.message;
        }
    }
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(JointEdits, AFileThatNamesAMissingObjectOpensAndIsReported) {
    std::string text = formatLevel(level());
    text.replace(text.find(R"("a": "bob")"), 10, R"("a": "bib")");
    text.replace(text.find(R"("path": "shaft")"), 15, R"("path": "shift")");
    std::vector<std::string> notices;
    replaceDocument(workspace, {parseLevel(text, &notices).value(), {}, false}, {});
    EXPECT_EQ(notices.size(), 1U);
    EXPECT_THAT(problems(), ElementsAre("error loose-joint pivot", "error broken-reference lift"));
    for (const Problem& problem : findProblems(level())) {
        ASSERT_TRUE(run(workspace, problem.fix.value().call)) << problem.message;
    }
    EXPECT_THAT(problems(), IsEmpty());
}

TEST(JointFiles, FieldsOfFormatOneThatHaveTheNewNamesStayWithoutEffect) {
    const Level level =
        parseLevel(
            R"({"format": "scarp-level", "version": 1, "width": 64, "height": 64, "chunkSize": 64, "shelter": true, "joints": 7,
"materials": [{"id": "dirt"}], "layers": [{"id": "a", "chunks": []}],
"objects": [{"id": "b", "shape": {"circle": [9, 9, 4]}, "speed": "fast", "behaviour": "hazard"}]})")
            .value();
    EXPECT_FALSE(level.settings.shelter);
    EXPECT_EQ(roleOf(level.objects[0]), PlayRole::None);
    EXPECT_THAT(formatLevel(level),
                testing::AllOf(HasSubstr(R"("format1.joints": 7)"), HasSubstr(R"("format1.speed": "fast")")));
}

TEST(JointMerges, EachSidesJointsAndSettingsComeTogether) {
    const std::string chain = R"(
{"do": "chain.add", "kind": "rope", "links": 2, "from": [)";
    const Merged merged = mergeScripts(
        machineShop(),
        R"({"do": "joint.set", "joint": "pivot", "upper": 70})" + chain + R"(20, 49], "to": [20, 90]})",
        R"({"do": "joint.set", "joint": "pivot", "at": [90, 49]})" + chain + R"(60, 49], "to": [60, 90]})");
    EXPECT_THAT(merged.conflicts(), IsEmpty());
    const Level& level = merged.level;
    EXPECT_EQ(level.joints[0].upper, 70);
    EXPECT_EQ(endsOf(level, level.joints[0])->onA, (Point{90, 49}));
    ASSERT_EQ(level.joints.size(), machineShop().joints.size() + 4);
    for (std::size_t i = level.joints.size() - 4; i < level.joints.size(); ++i) {
        const JointEnds ends = endsOf(level, level.joints[i]).value();
        EXPECT_TRUE(ends.b == nullptr || ends.b->group == ends.a->group);
    }
}

TEST(JointMerges, WhatOneSideDeletedAndTheOtherJoinedOrTargetedIsKeptWithItsJoints) {
    const Merged merged =
        mergeScripts(machineShop(), R"({"do": "object.delete", "object": ["cart", "lamp", "bob"]})",
                     R"({"do": "joint.add", "id": "tow", "type": "rope", "a": "keg", "b": "cart"}
{"do": "object.set", "object": "button", "targets": ["cord"]})");
    EXPECT_EQ(merged.conflicts().size(), 3U);
    EXPECT_TRUE(checkReferences(merged.level));
    EXPECT_TRUE(indexOfJoint(merged.level, "rearAxle") && indexOfJoint(merged.level, "cord"));
    EXPECT_FALSE(indexOfJoint(merged.level, "pivot"));
    EXPECT_EQ(merged.level.objects[*indexOfObject(merged.level, "dock")].behaviour.triggeredBy, "cart");
}

} // namespace
} // namespace scarp::test
