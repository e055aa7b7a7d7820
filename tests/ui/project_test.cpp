#include "core/editor/checks/problems.h"
#include "core/editor/command.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/open.h"
#include "core/level/definitions/all_definitions.h"
#include "tests/support/dice.h"
#include "tests/ui/panels.h"

namespace scarp::test {
namespace {

using testing::HasSubstr;

/// A saved project of the empty levels "a" and "b ## %s", side by side.
class ProjectWindow : public Panels {
protected:
    static constexpr const char* oddName = "b ## %s";

    void SetUp() override {
        const std::array files = {folder / "a.scarp", folder / (oddName + std::string(".scarp"))};
        for (const Path& file : files) {
            ASSERT_TRUE(saveLevel(newLevel({320, 160}).value(), file));
        }
        replaceProject(workspace, gatherProject(files, folder / "game.scarp-project").value());
        press("Ctrl+S");
        ASSERT_FALSE(hasUnsavedWork(workspace));
    }

    void enterText(const std::string& words) {
        ui.post({.kind = InputEvent::Kind::Text, .text = words});
        ui.settle();
        press("Enter");
    }

    [[nodiscard]] Point thumbnail(const std::string& name) {
        ui.settle();
        return ui.find("Level " + name).value();
    }

    [[nodiscard]] Pixel placeOfFirst() const { return workspace.project->levels[0].listed.at; }
};

TEST_F(ProjectWindow, AThumbnailSnapsIntoPlaceAndCanBePutBack) {
    click("Overview of the levels");
    const Level before = workspace.level();
    const Point from = thumbnail("a");
    const Point other = thumbnail(oddName);
    const double zoom = (other.x - from.x) / 384;
    dragSlowly(from, {other.x + 3, other.y + 160 * zoom + 3});
    EXPECT_EQ(placeOfFirst(), (Pixel{384, 160}));
    EXPECT_TRUE(workspace.level() == before); // the brush is under the overview
    press("Ctrl+Z");
    EXPECT_EQ(placeOfFirst(), Pixel());

    for (const InputEvent& event : {InputEvent{.kind = InputEvent::Kind::Move, .at = from},
                                    {.kind = InputEvent::Kind::Press, .at = from},
                                    {.kind = InputEvent::Kind::Move, .at = from + Point{0, 90}},
                                    {.kind = InputEvent::Kind::KeyDown, .text = "Esc"},
                                    {.kind = InputEvent::Kind::KeyUp, .text = "Esc"},
                                    {.kind = InputEvent::Kind::Release, .at = from + Point{0, 90}}}) {
        ui.post(event);
        ui.settle();
    }
    EXPECT_FALSE(hasUnsavedWork(workspace));

    ui.drag(other, other);
    ui.drag(other, other);
    ui.settle();
    EXPECT_FALSE(showsOverview(workspace));
    EXPECT_EQ(levelName(workspace), oddName);
}

TEST_F(ProjectWindow, LevelsAreMadeRenamedRemovedAndExported) {
    choose("Add a level", "New level…");
    enterText("sky");
    choose("Project", "Rename the level…");
    enterText("clouds");
    click("Tab a");
    choose("Project", "Remove the level…");
    click("Remove");
    EXPECT_FALSE(ui.find("Tab a"));
    choose("All levels", "clouds");
    EXPECT_EQ(levelName(workspace), "clouds");
    press("Ctrl+Shift+E");
    click("Export");
    EXPECT_TRUE(exists(folder / "export/clouds.json"));

    press("Ctrl+Q");
    click("Save");
    EXPECT_TRUE(workspace.quitting);
    EXPECT_THAT(folder.read("game.scarp-project"), HasSubstr("clouds.scarp"));
}

TEST_F(ProjectWindow, TheSampleProjectOpensFromTheGalleryAndIsSavedUnderAName) {
    choose("File", "Open a sample…");
    click("Platformer");
    ASSERT_EQ(otherLevels(workspace).size(), 2U);
    EXPECT_FALSE(hasUnsavedWork(workspace));
    press("Ctrl+S");
    enterText((folder / "mine/jump").string());
    const OpenedProject saved = openProject(folder / "mine/jump.scarp-project").value();
    EXPECT_EQ(saved.project.levels.size(), 3U);
    EXPECT_TRUE(saved.notices.empty());
}

TEST_F(ProjectWindow, SavingAsksBeforeItReplacesAnotherProgramsChanges) {
    const Path file = folder / "a.scarp";
    last_write_time(file, *lastWritten(file) + std::chrono::seconds(5));
    edit(R"({"do": "layer.add", "id": "front"})");
    press("Ctrl+S");
    EXPECT_TRUE(hasUnsavedWork(workspace));
    click("Replace");
    EXPECT_THAT(folder.read("a.scarp"), HasSubstr("front"));
}

TEST_F(ProjectWindow, AProblemInAnotherLevelIsFixedThere) {
    edit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [9, 9, 1, 1]}}
            {"do": "project.switch", "level": "b ## %s"})");
    const Problem::Fix fix = findProblems(documentOf(workspace, 0)->history.level()).at(0).fix.value();
    press("Ctrl+Shift+M");
    click(fix.label);
    EXPECT_EQ(levelName(workspace), "a");
    EXPECT_TRUE(findProblems(workspace.level()).empty());
}

TEST_F(ProjectWindow, RandomClicksAndKeysLeaveAProjectThatSavesAndOpens) {
    constexpr std::array keys = {"Ctrl+Shift+O", "Ctrl+PageDown", "Ctrl+W", "Ctrl+Z", "Ctrl+Y",      "F5",
                                 "Esc",          "Esc",           "Enter",  "Delete", "Ctrl+Shift+M"};
    Dice dice(3);
    const auto pick = [&](const auto& list) {
        return list[dice.integer(0, static_cast<int>(list.size()) - 1)];
    };
    std::set<std::string> visited;
    for (int action = 0; action < 600; ++action) {
        std::vector<Point> places = {{dice.real(350, 900), dice.real(150, 500)}};
        for (const Control& control : ui.controls()) {
            for (const char* start : {"Tab ", "Level ", "Overview", "All levels", "Add a level", "New level",
                                      "Rename", "Remove", "Create", "Add material", "Delete material"}) {
                if (control.label.starts_with(start) && !control.label.starts_with("Add a level file")) {
                    places.push_back(middleOf(control));
                }
            }
        }
        if (const Point at = pick(places); dice.chance(0.6)) {
            ui.drag(at, dice.chance(0.7) ? at : at + Point{40, 60},
                    dice.chance(0.8) ? Button::Left : Button::Right);
        } else {
            ui.press(pick(keys));
        }
        for (int frame = 0; frame < 4; ++frame) {
            ui.frame();
        }
        visited.insert(levelName(workspace));
        ASSERT_TRUE(shareDefinitions(workspace.document.history.level(), workspace.project->definitions));
    }
    EXPECT_GT(visited.size(), 2U);
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_TRUE(openProject(workspace.project->path).value().notices.empty());
}

TEST_F(ProjectWindow, ALevelIsDuplicatedWithItsUnsavedWorkButNotItsExportOrIids) {
    edit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 100, 320, 60]}}
{"do": "export.set", "path": "out.json"}
{"do": "object.add", "id": "key", "at": [50, 50], "properties": {"iid": "a3030e7b-66b0-11ec-9cd7-81a9b1cce297"}})");
    const Level original = workspace.level();
    chooseFromMenu("Tab a", "Duplicate the level…");
    press("Enter");
    EXPECT_EQ(levelName(workspace), "a2");
    EXPECT_TRUE(workspace.level().layers == original.layers);
    EXPECT_EQ(workspace.level().exporting.path, "");
    EXPECT_NE(workspace.level().objects[0].properties, original.objects[0].properties);
    press("Ctrl+S");
    EXPECT_EQ(openLevel(folder / "a2.scarp")->level.objects[0].id, "key");
    EXPECT_FALSE(run(workspace, {"project.duplicate", {{"name", "a"}}}));
}

TEST_F(ProjectWindow, ExportingOneLevelPointsOutItsBrokenDoor) {
    edit(
        R"({"do": "object.add", "kind": "zone", "at": [9, 9], "properties": {"door": {"type": "object", "value": {"level": "b ## %s", "object": "gone"}}}})");
    press("Ctrl+E");
    EXPECT_TRUE(ui.find("1 error"));
}

TEST_F(ProjectWindow, ExportingAllLevelsIsRememberedForTheNextRun) {
    ASSERT_TRUE(
        run(workspace, {"project.export", {{"path", (folder / "scenes").string()}, {"format", "godot4"}}}));
    ASSERT_TRUE(savePreferences(workspace.preferences, folder / "preferences.json"));
    ASSERT_TRUE(run(workspace, {"file.open", {{"path", workspace.project->path.string()}}}));
    workspace.preferences = loadPreferences(folder / "preferences.json");
    ASSERT_TRUE(remove(folder / "scenes/a.tscn"));
    press("Ctrl+Shift+E");
    click("Export");
    EXPECT_TRUE(exists(folder / "scenes/a.tscn"));
}

TEST_F(ProjectWindow, FixAllGoesThroughEveryLevelAndComesBack) {
    for (const char* name : {"a", oddName}) {
        ASSERT_TRUE(run(workspace, {"project.switch", {{"level", name}}}));
        edit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [30, 20, 2, 2]}})");
    }
    press("Ctrl+PageUp");
    press("Ctrl+Shift+M");
    click("Fix all");
    EXPECT_EQ(levelName(workspace), "a");
    EXPECT_TRUE(ui.find("0 errors, 0 warnings"));
}

TEST_F(Panels, AnLdtkMapShowsTheRulesOfItsLayer) {
    ASSERT_TRUE(run(workspace,
                    {"file.open", {{"path", (sourceFolder() / "tests/data/imports/rules.ldtk").string()}}}));
    const Level& level = workspace.level();
    const auto ruled =
        std::ranges::find_if(level.layers, [](const Layer& layer) { return !layer.autoTiles.empty(); });
    workspace.tools.layer = ruled->id;
    workspace.preferences.dock = Dock::Rules;
    ui.settle();
    EXPECT_TRUE(ui.find("Cell 0, 0"));
}

} // namespace
} // namespace scarp::test
