#include "core/editor/command.h"
#include "core/editor/script.h"
#include "core/io/image/png.h"
#include "core/io/level_file/level_file.h"
#include "render/gl.h"
#include "render/headless.h"
#include "tests/support/paths.h"
#include "tests/ui/hand.h"
#include "ui/panels/viewport/object_labels.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

class Panels : public testing::Test {
protected:
    Panels() {
        workspace.document.file.path = folder / "a.scarp";
        hand.rest();
    }

    void edit(std::string_view script) { ASSERT_TRUE(runScript(workspace, script)); }

    void press(std::string_view key) {
        hand.press(key);
        hand.rest();
    }

    void click(Point at) {
        hand.post({.kind = InputEvent::Kind::Move, .at = at});
        hand.rest();
        hand.drag(at, at);
        hand.rest();
    }

    /// From a list that drops down at `at`.
    void choose(Point at, int row) {
        click(at);
        click(at + Point{0, 28.0 + 22 * row});
    }

    Image screen() {
        hand.rest();
        hand.frame(true);
        return canvas.read();
    }

    Scratch folder;
    HeadlessContext context = makeHeadlessContext().value();
    Canvas canvas{Hand::display.width, Hand::display.height};
    Workspace workspace{newLevel({1024, 512}).value()};
    Hand hand{workspace};
};

TEST_F(Panels, LettersThatInterLacksComeFromTheSystemsFonts) {
    const auto with = [&](const char* name) {
        edit(fmt::format(R"({{"do": "layer.set", "name": "{}"}})", name));
        return screen();
    };
    const Color sidebar = with("A name of more letters").at({1270, 680});
    EXPECT_EQ(with("მიწა ქვიშ \uFDD0\uFDD1").at({1270, 680}), sidebar); // the panels outlive the new atlas
    EXPECT_FALSE(with("მიწა") == with("ქვიშ"));                         // Georgian, which DejaVu has
    EXPECT_TRUE(with("\uFDD0") == with("\uFDD1")); // in no font, so both are question marks
}

TEST_F(Panels, AnObjectsRoleAndPropertiesAreInReachWithoutScrolling) {
    press("A");
    click({500, 300});
    const auto object = [&] { return workspace.level().objects[0]; };
    choose({1196, 251}, 1);
    EXPECT_TRUE(isCollectable(object()));
    choose({1196, 251}, 2);
    EXPECT_TRUE(isGoal(object()));
    EXPECT_FALSE(isCollectable(object()));
    choose({1196, 251}, 0);
    EXPECT_EQ(object().body, BodyType::Dynamic);
    EXPECT_THAT(object().properties, testing::IsEmpty());

    click({1259, 604});
    hand.post({.kind = InputEvent::Kind::Text, .text = "health"});
    press("Enter");
    EXPECT_EQ(object().properties, (Properties{{"health", PropertyType::Integer, 0.0}}));
}

TEST_F(Panels, SeveralObjectsTakeARoleInOneStep) {
    edit(R"({"do": "object.add", "id": "a", "kind": "prop", "shape": {"circle": [50, 50, 8]}}
{"do": "object.add", "id": "b", "kind": "zone", "shape": {"circle": [90, 50, 8]}})");
    const std::vector<Object> plain = workspace.level().objects.toVector();
    edit(R"({"do": "object.set", "object": "b", "role": "goal"})");
    press("V");
    workspace.selection().objects = {"a", "b"};
    choose({1196, 189}, 2);
    EXPECT_EQ(workspace.history().position(), 4U);
    for (const Object& object : workspace.level().objects) {
        EXPECT_EQ(roleOf(object), PlayRole::Goal);
    }
    choose({1196, 189}, 0);
    EXPECT_EQ(workspace.level().objects.toVector(), plain);
}

TEST_F(Panels, AnotherFileDoesNotTakeOverTheExportOnSave) {
    edit(R"({"do": "export.set", "path": "a.json", "onSave": true})");
    press("Ctrl+E");
    choose({705, 447}, 1);
    press("Enter");
    press("Ctrl+E");
    hand.post({.kind = InputEvent::Kind::Text, .text = "b.json"});
    press("Enter");
    EXPECT_THAT(folder.names(), ElementsAre("a.png", "b.json"));
    EXPECT_EQ(workspace.level().exporting.path, "a.json");
}

TEST_F(Panels, AMaskIsNamedSoThatItLeavesTheArtAlone) {
    for (const int format : {2, 1}) {
        press("Ctrl+E");
        choose({705, 447}, format);
        press("Enter");
    }
    EXPECT_THAT(folder.names(), ElementsAre("a-mask.png", "a.png"));
}

TEST_F(Panels, AnExportWithErrorsSaysSo) {
    const auto warns = [&] {
        press("Ctrl+E");
        press("Enter");
        const Image picture = screen();
        bool found = false;
        forEachIn(PixelRect{50, 600, 990, 690},
                  [&](Pixel at) { found = found || (picture.at(at).r > 200 && picture.at(at).g < 130); });
        return found;
    };
    EXPECT_FALSE(warns());
    edit(R"({"do": "object.add", "kind": "spawn", "shape": {"circle": [-500, 0, 8]}})");
    EXPECT_TRUE(warns());
}

TEST_F(Panels, TheProblemsListLeavesMostOfTheViewToTheLevel) {
    const int height = workspace.view().camera.viewport.height();
    press("Ctrl+Shift+M");
    EXPECT_LT(workspace.view().camera.viewport.height(), height);
    EXPECT_GT(workspace.view().camera.viewport.height(), height * 3 / 4);
}

TEST_F(Panels, TheBarForAChangedImageKeepsOrDropsTheEdits) {
    const Path path = folder.write("map.png", encodePng(Image(64, 64, rgb(0x806040))));
    ASSERT_TRUE(run(workspace, {"file.open", {{"path", path.string()}}}));
    edit(R"({"do": "erase", "shape": {"rect": [0, 0, 8, 8]}})");
    for (const bool keeps : {true, false}) {
        const auto before = lastWritten(path).value();
        folder.write("map.png", encodePng(Image(64, 64, rgb(keeps ? 0x102030 : 0x405060))));
        last_write_time(path, before + std::chrono::seconds(2));
        const std::size_t steps = workspace.history().position();
        click({keeps ? 80.0 : 150.0, 82});
        EXPECT_EQ(workspace.history().position(), steps + 1);
        EXPECT_EQ(
            materialAt(workspace.level().layers[0].chunks, workspace.level().layout, {2, 2}).has_value(),
            !keeps);
    }
}

TEST(Labels, KeepOffOtherObjectsAndEachOther) {
    constexpr ScreenRect view = {0, 0, 200, 200};
    constexpr ScreenRect crate = {80, 80, 120, 120};
    const auto place = [&](const std::vector<ScreenRect>& labels, const std::vector<ScreenRect>& objects) {
        return placeLabel(crate, {30, 10}, false, view, labels, objects);
    };
    EXPECT_EQ(place({}, {crate}), (ScreenRect{85, 120, 115, 130}));
    EXPECT_EQ(place({}, {crate.moved({0, 40})}), (ScreenRect{85, 70, 115, 80}));
    EXPECT_EQ(place({crate.moved({0, -40})}, {crate.moved({0, 40})}), (ScreenRect{120, 95, 150, 105}));
    EXPECT_EQ(place({}, {view}), (ScreenRect{85, 120, 115, 130}));
    EXPECT_EQ(place({view}, {}), std::nullopt);
}

} // namespace

} // namespace scarp::test
