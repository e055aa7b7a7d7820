#include "core/editor/tools/objects/object_gestures.h"
#include "core/level/machines/chain.h"
#include "core/level/machines/joint_ends.h"
#include "tests/core/editor/driving.h"
#include "tests/core/editor/tools/number_setter.h"
#include "tests/support/machines.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

class JointTools : public testing::Test {
protected:
    JointTools() { EXPECT_TRUE(run(workspace, {"tool.joint"})); }

    template <class Enum>
    void choose(std::string_view list, Enum value) {
        NumberSetter form(list, static_cast<int>(value));
        workspace.tools.tool->options(workspace, workspace.tools, form);
    }

    /// The newest, as "type a b at".
    [[nodiscard]] std::string placed() const {
        const Point at = endsOf(workspace.level(), joint())->onB;
        return fmt::format("{} {} {} {} {}", nameOf(joint().type), joint().a, joint().b + joint().layer, at.x,
                           at.y);
    }
    [[nodiscard]] const Joint& joint() const {
        return workspace.level().joints[workspace.level().joints.size() - 1];
    }

    void dragHandle(std::size_t index, Point to) {
        drag(workspace, {selectionHandles(workspace, workspace.level()).at(index).at, to});
    }

    Workspace workspace{scripted(newLevel({512, 512}).value(),
                                 R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 0, 512, 50]}}
{"do": "object.add", "id": "wheel", "kind": "prop", "shape": {"circle": [110, 215, 12]}}
{"do": "object.add", "id": "frame", "shape": {"rect": [100, 200, 100, 20]}}
{"do": "object.add", "id": "door", "kind": "prop", "shape": {"rect": [300, 50, 20, 100]}})")};
};

TEST_F(JointTools, AClickPinsWhatMovesToTheObjectTheGroundOrTheBackdropThere) {
    drag(workspace, {{112, 213}});
    EXPECT_EQ(placed(), "revolute wheel frame 110 215");
    EXPECT_THAT(workspace.selection().objects, ElementsAre(joint().id));
    drag(workspace, {{310, 52}});
    EXPECT_EQ(placed(), "revolute door terrain 310 52");
    drag(workspace, {{310, 140}});
    EXPECT_EQ(placed(), "revolute door  310 140");
    drag(workspace, {{400, 400}});
    EXPECT_EQ(workspace.level().joints.size(), 3U);
}

TEST_F(JointTools, AWheelIsHeldByAChassisThatIsInFrontOfIt) {
    ASSERT_TRUE(run(workspace, {"object.set", {{"object", "frame"}, {"body", "dynamic"}}}));
    choose("Type", JointType::Wheel);
    drag(workspace, {{112, 213}});
    EXPECT_EQ(placed(), "wheel wheel frame 110 215");
}

TEST_F(JointTools, ADragTiesARopeInEitherDirectionOrAimsASlider) {
    choose("Type", JointType::Rope);
    drag(workspace, {{250, 40}, {305, 120}});
    EXPECT_EQ(placed(), "rope door terrain 250 40");
    choose("Type", JointType::Prismatic);
    drag(workspace, {{315, 140}, {317, 240}});
    EXPECT_EQ(std::tuple(joint().axis, joint().limit, joint().upper), std::tuple(90.0, true, 100.0));

    choose("Type", JointType::Rope);
    drag(workspace, {{400, 400}, {450, 400}});
    EXPECT_THAT(workspace.notices,
                testing::Contains(testing::Field(&Notice::text, testing::StartsWith("Drag from an object"))));
}

TEST_F(JointTools, HandlesMoveAnchorsAxesAndLimits) {
    choose("Type", JointType::Prismatic);
    drag(workspace, {{310, 140}, {410, 140}});
    dragHandle(2, {380, 160});
    EXPECT_EQ(joint().upper, 70);
    dragHandle(1, {340, 110});
    EXPECT_EQ(joint().axis, -45);
    dragHandle(0, {310, 45});
    EXPECT_EQ(placed(), "prismatic door terrain 310 45");

    ASSERT_TRUE(
        run(workspace,
            {"joint.set", {{"joint", joint().id}, {"type", "revolute"}, {"lower", -10}, {"upper", 30}}}));
    dragHandle(1, {210, 45});
    EXPECT_EQ(joint().upper, 90); // from straight down
    const std::size_t steps = workspace.history().position();
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    EXPECT_TRUE(workspace.level().joints.empty());
    EXPECT_EQ(workspace.history().position(), steps + 1);
}

TEST_F(JointTools, AJointIsSelectedByEitherButtonAndTheRightOneAsksForAMenu) {
    drag(workspace, {{310, 52}});
    workspace.selection() = {};
    drag(workspace, {{312, 54}});
    EXPECT_THAT(workspace.selection().objects, ElementsAre(joint().id));
    EXPECT_EQ(workspace.level().joints.size(), 1U);
    drag(workspace, {{310, 100}}, true);
    EXPECT_TRUE(workspace.selection().objects.empty());
    drag(workspace, {{310, 52}}, true);
    EXPECT_TRUE(workspace.tools.menu);
    EXPECT_THAT(workspace.selection().objects, ElementsAre(joint().id));
    ASSERT_TRUE(run(workspace, {"selection.delete"}));
    EXPECT_TRUE(workspace.level().joints.empty());
    EXPECT_EQ(workspace.level().objects.size(), 3U);
}

TEST_F(JointTools, OneDragHangsAChainAsOneUndoStep) {
    const Level before = workspace.level();
    ASSERT_TRUE(run(workspace, {"tool.chain"}));
    choose("Kind", ChainKind::Chain);
    drag(workspace, {{110, 40}, {110, 100}, {110, 215}});
    EXPECT_GT(workspace.selection().objects.size(), 8U);
    EXPECT_EQ(workspace.level().joints[0].layer, "terrain");
    EXPECT_EQ(joint().b, "frame");
    ASSERT_TRUE(run(workspace, {"undo"}));
    EXPECT_EQ(workspace.level(), before);
}

} // namespace
} // namespace scarp::test
