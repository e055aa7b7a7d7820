#include "core/editor/command.h"
#include "core/editor/play/play_mode.h"
#include "core/level/objects/references.h"
#include "tests/support/machines.h"
#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;

class MachinePanels : public Panels {
protected:
    MachinePanels() {
        edit(readFile(sourceFolder() / "tests/data/machines.jsonl").value());
        press("V");
    }

    void clickInLevel(Point at) { clickAt(workspace.view().camera.toScreen(at)); }

    /// Turns the wheel over the inspector until it is in sight.
    void reach(std::string_view label) {
        ui.post({.kind = InputEvent::Kind::Move, .at = {1020, 400}});
        ui.settle();
        for (int i = 0; i < 20 && !ui.find(label); ++i) {
            ui.post({.kind = InputEvent::Kind::Wheel, .wheel = -1});
            ui.settle();
        }
        click(label);
    }

    [[nodiscard]] const Object& thing(std::string_view id) const {
        return workspace.level().objects[findObject(workspace.level(), id).value()];
    }
    [[nodiscard]] const Joint& joint(std::string_view id) const {
        return workspace.level().joints[findJoint(workspace.level(), id).value()];
    }
};

TEST_F(MachinePanels, AnObjectLeadsToItsJointWhoseFormSetsAndMendsIt) {
    clickInLevel({770, 150});
    reach("Select sprung");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("sprung"));
    EXPECT_FALSE(ui.find("Lower"));
    click("Limit");
    EXPECT_EQ(joint("sprung").lower, -45);
    EXPECT_TRUE(ui.find("Lower"));
    choose("Type", "Weld");
    EXPECT_FALSE(ui.find("Limit"));

    edit(R"({"do": "object.set", "object": "flap", "body": "static"})");
    click("Make it dynamic");
    EXPECT_EQ(thing("flap").body, BodyType::Dynamic);
    click("Delete");
    EXPECT_FALSE(indexOfJoint(workspace.level(), "sprung"));
}

TEST_F(MachinePanels, ASwitchIsMadeAndGivenItsTargetsByClicking) {
    clickInLevel({765, 350});
    reach("In play");
    click("Switch");
    reach("Pick objects and joints in the view");
    clickInLevel({850, 380});
    clickInLevel({100, 49});
    press("Esc");
    EXPECT_THAT(thing("door").behaviour.targets, ElementsAre("lift", "pivot"));
    reach("Remove the target lift");
    EXPECT_THAT(thing("door").behaviour.targets, ElementsAre("pivot"));
}

TEST_F(MachinePanels, ABodyIsMadeKinematicAndGivenAPathByClicking) {
    clickInLevel({765, 350});
    reach("Body");
    click("Kinematic");
    reach("Pick in the view: Path");
    clickInLevel({900, 200});
    EXPECT_EQ(thing("door").kinematics.path, "shaft");
    EXPECT_EQ(thing("door").center(), (Point{850, 380}));
}

TEST_F(MachinePanels, TheTrailTheJumpAndTheJointsShowAndCanBeHidden) {
    ui.press("F5");
    ui.frame();
    ASSERT_TRUE(run(workspace, {"play.steer", {{"move", Json::Array{1, 0}}, {"jump", true}}}));
    for (int step = 0; step < 30; ++step) {
        stepPlay(workspace);
    }
    stopPlay(workspace);
    ui.post({.kind = InputEvent::Kind::Move, .at = workspace.view().camera.toScreen({500, 390})});
    for (const char* overlay : {"view.trail", "view.jump", "view.joints"}) {
        const Image before = screen();
        ASSERT_TRUE(run(workspace, {overlay}));
        EXPECT_NE(screen(), before) << overlay;
    }
}

} // namespace
} // namespace scarp::test
