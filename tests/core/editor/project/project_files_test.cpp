#include "core/editor/document/recovery.h"
#include "core/editor/project/level_list.h"
#include "core/editor/project/project_problems.h"
#include "core/editor/project/project_saving.h"
#include "core/level/coverage.h"
#include "core/level/objects/references.h"
#include "tests/core/editor/project/two_levels.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using ProjectFiles = TwoLevels;

constexpr std::string_view doorToCave =
    R"({"do": "object.add", "id": "exit", "kind": "zone", "shape": {"rect": [9, 9, 9, 9]}, "properties": {"door": {"type": "object", "value": {"level": "cave", "object": "b1"}}}})";

std::string targetOfExit(const Level& level) {
    return propertyOf<ForeignReference>(level.objects[findObject(level, "exit").value()].properties, "door")
        ->level;
}

TEST_F(ProjectFiles, EachLevelHasItsOwnHistorySelectionAndView) {
    in("town", R"({"do": "layer.add", "id": "front"})");
    workspace.tools.layer = "front";
    workspace.selection().objects = {"b1"};
    workspace.view().camera.zoom = 3;
    in("cave", "");
    EXPECT_FALSE(workspace.history().canUndo());
    EXPECT_TRUE(workspace.selection().objects.empty());
    EXPECT_EQ(workspace.view().camera.zoom, 1);
    ASSERT_EQ(failure({"project.nextTab"}), "");
    EXPECT_EQ(levelName(workspace), "town");
    EXPECT_EQ(workspace.view().camera.zoom, 3);
    EXPECT_EQ(workspace.tools.layer, "front");
    EXPECT_THAT(workspace.selection().objects, ElementsAre("b1"));
    ASSERT_EQ(failure({"project.closeTab"}), "");
    EXPECT_EQ(levelName(workspace), "cave");
    EXPECT_TRUE(hasUnsavedWork(workspace));
    in("town", R"({"do": "undo"})");
    EXPECT_FALSE(hasUnsavedWork(workspace));
}

TEST_F(ProjectFiles, ASaveWritesOnlyWhatHasChanged) {
    const auto written = [&] {
        const ProjectSave save = prepareSave(stateOfProject(workspace), project).value();
        std::vector<std::string> names;
        names.reserve(save.files.size());
        for (const OutputFile& file : save.files) {
            names.push_back(file.path.filename().string());
        }
        EXPECT_EQ(failure({"file.save"}), "");
        return names;
    };
    reopen();
    EXPECT_THAT(written(), ElementsAre());
    in("cave", R"({"do": "object.delete", "object": "b1"})");
    EXPECT_THAT(written(), ElementsAre("cave.scarp"));
    in("cave", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    EXPECT_THAT(written(), ElementsAre("game.scarp-project", "town.scarp"));
    in("town", R"({"do": "project.newLevel", "name": "sky"})");
    EXPECT_THAT(written(), ElementsAre("sky.scarp", "game.scarp-project"));
}

TEST_F(ProjectFiles, AFailedSaveChangesNoFile) {
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    const std::string before = folder.read("game.scarp-project") + folder.read("town.scarp");
    remove(folder / "cave.scarp");
    create_directory(folder / "cave.scarp");
    EXPECT_THAT(failure({"file.save"}), HasSubstr("cave.scarp: cannot write"));
    EXPECT_EQ(folder.read("game.scarp-project") + folder.read("town.scarp"), before);
    EXPECT_THAT(folder.names(), testing::SizeIs(3));
    EXPECT_TRUE(hasUnsavedWork(workspace));
}

TEST_F(ProjectFiles, ASaveThatStopsAfterAnyFileLeavesAProjectThatOpensWhole) {
    in("town", R"({"do": "type.set", "type": "bat", "rename": {"hp": "life"}}
                  {"do": "project.rename", "name": "city"})");
    const ProjectSave save = prepareSave(stateOfProject(workspace), project).value();
    ASSERT_EQ(save.files.size(), 3U);
    for (const OutputFile& file : save.files) {
        ASSERT_TRUE(writeFile(file.path, file.bytes));
        const OpenedProject opened = openProject(project).value();
        const char* field = opened.project.levels[0].listed.name() == "city" ? "life" : "hp";
        for (const ProjectLevel& each : opened.project.levels) {
            ASSERT_EQ(each.failure, "");
            EXPECT_EQ(number(each.document->history.level(), "b1", field), 3);
        }
    }
}

TEST_F(ProjectFiles, AMissingOrBrokenLevelIsNamedAndStaysListed) {
    const std::string town = folder.read("town.scarp");
    remove(folder / "town.scarp");
    reopen();
    EXPECT_EQ(levelName(workspace), "cave");
    EXPECT_THAT(notices(), HasSubstr("town.scarp: cannot read"));
    EXPECT_THAT(failureIn("town", ""), HasSubstr("town.scarp: cannot read"));

    folder.write("town.scarp", town.substr(0, 200));
    reopen();
    in("cave", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    ASSERT_EQ(failure({"file.save"}), "");
    EXPECT_EQ(folder.read("town.scarp"), town.substr(0, 200));
    EXPECT_THAT(folder.read("game.scarp-project"), HasSubstr(R"({"path": "town.scarp", "at": [0, 0]})"));

    create_directory(folder / "found");
    ASSERT_EQ(failure({"project.add", {{"path", folder.write("found/town.scarp", town).string()}}}), "");
    EXPECT_EQ(workspace.project->levels.size(), 2U);
    EXPECT_EQ(number(level("town"), "b1", "hp"), 4);

    remove(folder / "cave.scarp");
    EXPECT_THAT(failure({"file.open", {{"path", project.string()}}}), HasSubstr("none of its levels"));
}

TEST_F(ProjectFiles, RenamingTakesTheFileAndTheReferencesAlong) {
    in("town", doorToCave);
    in("town", R"({"do": "object.delete", "object": "exit"}
                  {"do": "project.rename", "level": "cave", "name": "deep 1.2"}
                  {"do": "undo"})");
    EXPECT_EQ(targetOfExit(level("town")), "deep 1.2");
    EXPECT_TRUE(exists(folder / "cave.scarp"));
    ASSERT_EQ(failure({"file.save"}), "");
    EXPECT_THAT(folder.names(),
                testing::UnorderedElementsAre("game.scarp-project", "town.scarp", "deep 1.2.scarp"));
    EXPECT_EQ(targetOfExit(alone("town.scarp")), "deep 1.2");

    folder.write("other.scarp", "");
    for (const auto& [name, reason] :
         {std::pair("Deep 1.2", "has a level named"), std::pair("other", "already there"),
          std::pair("../up", "cannot be a level's name"), std::pair("", "cannot be a level's name")}) {
        EXPECT_THAT(failure({"project.rename", {{"name", name}}}), HasSubstr(reason));
        EXPECT_THAT(failure({"project.newLevel", {{"name", name}}}), HasSubstr(reason));
    }
}

TEST_F(ProjectFiles, ARemovedLevelKeepsItsFileAndCanComeBack) {
    in("town", R"({"do": "project.remove"})");
    EXPECT_EQ(levelName(workspace), "cave");
    EXPECT_THAT(failure({"project.remove"}), HasSubstr("at least one level"));
    ASSERT_EQ(failure({"file.save"}), "");
    reopen();
    EXPECT_EQ(workspace.project->levels.size(), 1U);
    const Call add = {"project.add", {{"path", (folder / "town.scarp").string()}}};
    ASSERT_EQ(failure(add), "");
    EXPECT_EQ(levelName(workspace), "town");
    EXPECT_EQ(notices(), "");
    EXPECT_THAT(failure(add), HasSubstr("has a level named \"town\""));
}

TEST_F(ProjectFiles, MovesInTheOverviewHaveAnUndoOfTheirOwn) {
    in("town", R"({"do": "object.delete", "object": "b1"}
                  {"do": "project.place", "level": "cave", "at": [-64, 500]})");
    ASSERT_EQ(failure({"project.overview"}), "");
    ASSERT_EQ(failure({"undo"}), "");
    EXPECT_EQ(workspace.project->levels[1].listed.at, (Pixel{256 + 64, 0}));
    EXPECT_EQ(failure({"undo"}), "no level has been moved");
    ASSERT_EQ(failure({"redo"}), "");
    EXPECT_TRUE(level("town").objects.empty());
    ASSERT_EQ(failure({"file.save"}), "");
    gather({"cave.scarp"});
    EXPECT_EQ(workspace.project->levels[0].listed.at, (Pixel{-64, 500}));
}

TEST_F(ProjectFiles, UnknownFieldsAreKeptAndBadFilesAreRefusedByPlace) {
    std::string text = folder.read("game.scarp-project");
    text.insert(text.find("\"levels\""), "\"studio\": {\"name\": \"%s\"},\r\n");
    text.insert(text.find("\"at\""), "\"music\": \"town.ogg\", ");
    folder.write("game.scarp-project", "\xef\xbb\xbf" + text);
    reopen();
    in("town", R"({"do": "material.add", "id": "lava"})");
    ASSERT_EQ(failure({"file.save"}), "");
    EXPECT_THAT(folder.read("game.scarp-project"), HasSubstr(R"("studio": {"name": "%s"})"));
    EXPECT_THAT(folder.read("game.scarp-project"), HasSubstr(R"("at": [0, 0], "music": "town.ogg")"));

    for (const auto& [old, bad, reason] :
         {std::tuple("\"version\": 1", "\"version\": 2", "needs a newer Scarp"),
          std::tuple("cave.scarp", "sub/Town.scarp", "levels[1]: the project has a level named"),
          std::tuple("cave.scarp", "", "levels[1].path"),
          std::tuple("scarp-project", "scarp-level", "not a Scarp project")}) {
        folder.write("game.scarp-project",
                     std::string(text).replace(text.find(old), std::string_view(old).size(), bad));
        EXPECT_THAT(failure({"file.open", {{"path", project.string()}}}), HasSubstr(reason));
        EXPECT_EQ(levelName(workspace), "town");
    }
}

TEST_F(ProjectFiles, ACopyTakesItsLevelsToAnotherFolder) {
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    EXPECT_THAT(failure({"file.saveAs", {{"path", (folder / "b.scarp-project").string()}}}),
                HasSubstr("needs another folder"));
    ASSERT_EQ(failure({"file.saveAs", {{"path", (folder / "copy/b.scarp-project").string()}}}), "");
    EXPECT_EQ(number(alone("copy/cave.scarp"), "b1", "hp"), 4);
    EXPECT_EQ(number(alone("cave.scarp"), "b1", "hp"), 3);
    EXPECT_FALSE(hasUnsavedWork(workspace));
}

TEST_F(ProjectFiles, OnlyAFileThatASaveWouldReplaceCountsAsChangedOnDisk) {
    last_write_time(folder / "cave.scarp", *lastWritten(folder / "cave.scarp") + std::chrono::seconds(5));
    in("town", R"({"do": "object.move", "object": "b1", "by": [1, 0]})");
    EXPECT_THAT(filesChangedOnDisk(stateOfProject(workspace)), ElementsAre());
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}})");
    EXPECT_THAT(filesChangedOnDisk(stateOfProject(workspace)), ElementsAre(folder / "cave.scarp"));
}

TEST_F(ProjectFiles, ALevelBecomesAProjectAndOpeningAnotherLevelLeavesIt) {
    ASSERT_EQ(failure({"file.new", {{"width", 64}, {"height", 64}}}), "");
    EXPECT_EQ(workspace.project, nullptr);
    EXPECT_EQ(failure({"project.overview"}), "that needs a project");
    ASSERT_EQ(failure({"project.new", {{"path", (folder / "new/a.scarp-project").string()}}}), "");
    EXPECT_EQ(titleOf(workspace), "level1 - a.scarp-project");
    EXPECT_FALSE(hasUnsavedWork(workspace));
    EXPECT_EQ(alone("new/level1.scarp").layout.width, 64);
}

TEST_F(ProjectFiles, ANewLevelHasTheCurrentOnesLayersButNothingOnThem) {
    in("town",
       R"({"do": "layer.add", "id": "back", "solid": false, "properties": {"boss": {"type": "object", "value": "b1"}}}
                  {"do": "project.newLevel", "name": "sky", "width": 900}
                  {"do": "tiles.set", "layer": "terrain", "at": [50, 0], "autotile": "earth", "rows": ["##"]})");
    ASSERT_EQ(failure({"file.save"}), "");
    const Level sky = alone("sky.scarp");
    EXPECT_EQ(sky.layers.size(), 2U);
    EXPECT_TRUE(checkReferences(sky));
    EXPECT_EQ(pixelsIn(sky.layers[0].chunks), 2 * 16 * 16);
}

TEST_F(ProjectFiles, ABuiltInProjectHasNoFilesUntilItIsSaved) {
    const std::array texts = {folder.read("game.scarp-project"), folder.read("town.scarp"),
                              folder.read("cave.scarp")};
    const std::array<BuiltInFile, 3> files = {
        {{"sample.scarp-project", texts[0]}, {"cave.scarp", texts[2]}, {"town.scarp", texts[1]}}};
    replaceProject(workspace, openBuiltInProject(files).value());
    EXPECT_FALSE(hasUnsavedWork(workspace));
    EXPECT_THAT(failure({"file.save"}), HasSubstr("no file yet"));
    EXPECT_THAT(failure({"file.saveAs", {{"path", (folder / "b.scarp-project").string()}}}),
                HasSubstr("town.scarp is already there"));
    ASSERT_EQ(failure({"file.saveAs", {{"path", (folder / "mine/b.scarp-project").string()}}}), "");
    EXPECT_FALSE(workspace.project->isUntitled());
    EXPECT_EQ(folder.read("mine/b.scarp-project") + folder.read("mine/cave.scarp"), texts[0] + texts[2]);
}

TEST_F(ProjectFiles, EveryLevelIsExportedAndThoseThatAskAreOnSave) {
    ASSERT_EQ(failure({"project.export", {{"path", (folder / "out").string()}, {"yAxis", "up"}}}), "");
    EXPECT_THAT(folder.read("out/cave.json"), HasSubstr(R"("yAxis": "up")"));
    EXPECT_TRUE(exists(folder / "out/town.json"));
    in("cave", R"({"do": "export.set", "path": "{name}.json", "onSave": true})");
    in("town", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4321}})");
    ASSERT_EQ(failure({"file.save"}), "");
    EXPECT_THAT(folder.read("cave.json"), HasSubstr("4321"));
    EXPECT_FALSE(exists(folder / "town.json"));
}

TEST_F(ProjectFiles, AnExportHasTypesThatNoLevelPlacesAndNoBrokenDoor) {
    const Call exportAll = {"project.export", {{"path", (folder / "out").string()}}};
    in("town", R"({"do": "type.add", "id": "fireball", "kind": "prop"})");
    ASSERT_EQ(failure(exportAll), "");
    EXPECT_THAT(folder.read("out/cave.json"), HasSubstr("fireball"));
    in("town", doorToCave);
    in("cave", R"({"do": "object.delete", "object": "b1"})");
    EXPECT_THAT(failure(exportAll), HasSubstr(R"(town.scarp: the property "door")"));
}

TEST_F(ProjectFiles, AReferenceIsPickedInAnotherLevel) {
    workspace.tools.pick = TargetPick{{"object.set", {{"object", "b1"}}},
                                      {"mate", PropertyType::Reference, std::string()},
                                      0,
                                      workspace.level(),
                                      false,
                                      "town"};
    in("cave", "");
    drag(workspace, {{200, 40}});
    EXPECT_EQ(levelName(workspace), "town");
    EXPECT_EQ(*propertyOf<ForeignReference>(level("town").objects[0].properties, "mate"),
              (ForeignReference{"cave", "b1"}));
}

TEST_F(ProjectFiles, APasteFollowsAFieldThatWasRenamedSinceTheCopy) {
    in("town", R"({"do": "object.set", "object": "b1", "properties": {"hp": 12}})");
    workspace.selection().objects = {"b1"};
    ASSERT_EQ(failure({"copy"}), "");
    in("cave", R"({"do": "type.set", "type": "bat", "rename": {"hp": "health"}})");
    ASSERT_EQ(failure({"paste"}), "");
    EXPECT_EQ(*propertyOf<double>(level("cave").objects[1].properties, "health"), 12);
    EXPECT_EQ(propertyNamed(level("cave").objects[1].properties, "hp"), nullptr);
}

TEST_F(ProjectFiles, UnsavedWorkInEveryLevelComesBackAfterACrash) {
    const Scratch state;
    in("town", doorToCave);
    in("cave", R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}}
                  {"do": "project.rename", "name": "deep"}
                  {"do": "project.newLevel", "name": "sky", "width": 99}
                  {"do": "project.place", "at": [5, 6]})");
    Autosave(state.path()).sync(workspace);
    const std::vector<RecoveryFile> found = findRecoveryFiles(state.path());
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].path, project);

    reopen();
    ASSERT_EQ(failure({"file.recover", {{"path", found[0].file.string()}}}), "");
    EXPECT_EQ(notices(), "");
    EXPECT_TRUE(hasUnsavedWork(workspace));
    EXPECT_THAT(filesChangedOnDisk(stateOfProject(workspace)), ElementsAre());
    ASSERT_EQ(failure({"file.save"}), "");
    Autosave(state.path()).sync(workspace);
    EXPECT_THAT(state.names(), ElementsAre());
    EXPECT_FALSE(exists(folder / "cave.scarp"));
    reopen();
    EXPECT_EQ(targetOfExit(level("town")), "deep");
    EXPECT_EQ(number(level("deep"), "b1", "hp"), 4);
    EXPECT_EQ(level("sky").layout.width, 99);
    EXPECT_EQ(workspace.project->levels[2].listed.at, (Pixel{5, 6}));
}

TEST_F(ProjectFiles, TheCheckFindsBrokenReferencesBetweenLevels) {
    const auto broken = [&] {
        std::string messages;
        for (const LevelProblems& each : findProjectProblems(stateOfProject(workspace))) {
            for (const Problem& problem : each.links) {
                messages += fmt::format("{} {}: {}", each.name, problem.kind, problem.message);
            }
        }
        return messages;
    };
    in("town", doorToCave);
    EXPECT_EQ(broken(), "");
    in("cave", R"({"do": "object.delete", "object": "b1"})");
    EXPECT_THAT(
        broken(),
        HasSubstr(R"(town level-reference: the property "door" of the object "exit" names the object "b1")"));
    in("town",
       R"({"do": "object.set", "object": "exit", "properties": {"door": {"type": "object", "value": {"level": "cave"}}}})");
    EXPECT_THAT(broken(), HasSubstr("which has no spawn point"));
    in("cave", R"({"do": "project.remove"})");
    EXPECT_THAT(broken(), HasSubstr(R"(names the level "cave", which the project lacks)"));
    EXPECT_EQ(std::ranges::count(findProblems(level("town")), "exit", &Problem::object), 0);
}

} // namespace

} // namespace scarp::test
