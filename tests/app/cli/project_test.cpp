#include "tests/app/cli/command_line.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

/// game.scarp-project, of a.scarp and levels/b.scarp, which each have a bat.
class ProjectCommandLine : public CommandLine {
protected:
    void SetUp() override {
        makeFloor();
        create_directory(folder / "levels");
        ASSERT_EQ(scarp({"edit", "a.scarp", "-", "-o", "a.scarp"}, R"(
            {"do": "type.add", "id": "bat", "body": "static", "shape": {"circle": [0, 0, 4]}, "properties": {"hp": 3}}
            {"do": "object.add", "id": "b1", "type": "bat", "at": [100, 10]}
            {"do": "object.add", "id": "start", "kind": "spawn", "shape": {"rect": [10, 14, 14, 24]}})")
                      .status,
                  0);
        ASSERT_EQ(scarp({"import", "a.scarp", "-o", "levels/b.scarp"}).status, 0);
        const Outcome gathered = scarp({"project", "a.scarp", "levels/b.scarp", "-o", game});
        ASSERT_EQ(gathered.status, 0);
        ASSERT_EQ(gathered.err, "");
    }

    Outcome edit(std::string_view script) const { return scarp({"edit", game, "-", "-o", game}, script); }

    const std::string game = "game.scarp-project";
};

TEST_F(ProjectCommandLine, AnEditOfATypeReachesEveryFileAndExport) {
    ASSERT_EQ(edit(R"({"do": "type.set", "type": "bat", "properties": {"hp": 4321}})").status, 0);
    ASSERT_EQ(scarp({"export", game, "-o", "out/json"}).status, 0);
    EXPECT_THAT(folder.read("out/json/a.json"), HasSubstr("4321"));
    EXPECT_THAT(folder.read("out/json/b.json"), HasSubstr("4321"));
    EXPECT_EQ(scarp({"export", "levels/b.scarp", "-o", "-"}).out, folder.read("out/json/b.json"));
    EXPECT_EQ(scarp({"export", game, "--level", "b", "-o", "-"}).out, folder.read("out/json/b.json"));
    ASSERT_EQ(scarp({"export", game, "-o", "out", "--format", "godot4"}).status, 0);
    EXPECT_TRUE(exists(folder / "out/b.tscn"));
}

TEST_F(ProjectCommandLine, AScriptAddsRenamesPlacesAndRemovesLevels) {
    ASSERT_EQ(edit(R"({"do": "project.newLevel", "name": "sky", "width": 32}
                      {"do": "object.add", "type": "bat", "at": [9, 9]}
                      {"do": "project.place", "at": [0, -64]}
                      {"do": "project.rename", "level": "b", "name": "cave"}
                      {"do": "project.remove", "level": "a"})")
                  .status,
              0);
    EXPECT_EQ(scarp({"info", game}).out, "level         \"cave\" at 192, 0: 128 x 64 px, 2 objects\n"
                                         "level         \"sky\" at 0, -64: 32 x 64 px, 1 object\n"
                                         "materials     7\n"
                                         "type          \"bat\": 1 field\n");
    EXPECT_THAT(scarp({"info", game, "--json"}).out, HasSubstr(R"("path": "levels/cave.scarp")"));
    EXPECT_EQ(info({game, "--level", "sky"}, "width"), 32);
}

TEST_F(ProjectCommandLine, AFailedScriptWritesNothing) {
    const std::string before = folder.read(game) + folder.read("a.scarp");
    const Outcome outcome = edit(R"({"do": "type.set", "type": "bat", "properties": {"hp": 4}}
                                    {"do": "project.switch", "level": "c"})");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("line 2: project.switch: level: the project has no level \"c\""));
    EXPECT_EQ(folder.read(game) + folder.read("a.scarp"), before);
}

TEST_F(ProjectCommandLine, ADoorIsCheckedInTheProjectAndFollowedInASimulation) {
    const auto lead = [&](const char* target) {
        return edit(
                   fmt::format(
                       R"({{"do": "object.set", "object": "gate", "properties": {{"door": {{"type": "object", "value": {{"level": "{}"}}}}}}}})",
                       target))
            .status;
    };
    ASSERT_EQ(
        edit(R"({"do": "object.add", "id": "gate", "kind": "zone", "shape": {"rect": [60, 10, 20, 30]}})")
            .status,
        0);
    ASSERT_EQ(lead("c"), 0);
    const Outcome checked = scarp({"check", game, "--json"});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.out, HasSubstr(R"({"level": "a", "severity": "error", "kind": "level-reference")"));
    EXPECT_EQ(scarp({"check", "a.scarp"}).status, 0);
    EXPECT_EQ(scarp({"check", game, "--level", "b"}).status, 0);

    ASSERT_EQ(lead("b"), 0);
    EXPECT_EQ(scarp({"check", game}).status, 0);
    const Outcome played = scarp({"simulate", game, "--steps", "40", "--script", "-", "--json"},
                                 R"({"do": "play.steer", "move": [1, 0]})");
    EXPECT_THAT(played.out, HasSubstr("\"level\": \"b\",\n  \"steps\": 40"));
}

TEST_F(ProjectCommandLine, AMissingLevelIsNamedWhileTheRestGoesOn) {
    remove(folder / "a.scarp");
    for (const auto& [words, status] : {std::pair(Words{"info", game}, 0), std::pair(Words{"check", game}, 1),
                                        std::pair(Words{"export", game, "-o", "out"}, 1),
                                        std::pair(Words{"edit", game, "-", "-o", game}, 0)}) {
        const Outcome outcome = scarp(words, R"({"do": "material.add", "id": "lava"})");
        EXPECT_EQ(outcome.status, status) << words[0];
        EXPECT_THAT(outcome.err, HasSubstr("a.scarp: cannot read")) << words[0];
    }
    EXPECT_TRUE(exists(folder / "out/b.json"));
    EXPECT_THAT(folder.read(game), HasSubstr("\"a.scarp\""));
}

TEST_F(ProjectCommandLine, SlipsAreRefusedAndNothingIsReplaced) {
    folder.write("levels/a.scarp", folder.read("a.scarp"));
    const std::string before = folder.read(game) + folder.read("a.scarp");
    for (const auto& [words, reason] : {
             std::pair(Words{"project", "a.scarp", "levels/a.scarp", "-o", game}, "has a level named \"a\""),
             std::pair(Words{"project", "a.scarp", "c.scarp", "-o", game}, "c.scarp: cannot read"),
             std::pair(Words{"project", "levels/b.scarp", "-o", "a.scarp"}, "writes a .scarp-project file"),
             std::pair(Words{"edit", game, "-", "-o", "a.scarp"}, "writes a .scarp-project file"),
             std::pair(Words{"edit", game, "-", "-o", "-"}, "several files"),
             std::pair(Words{"edit", game, "-", "-o", "b.scarp-project"}, "needs another folder"),
             std::pair(Words{"edit", "a.scarp", "-", "-o", game}, "writes a .scarp file"),
             std::pair(Words{"import", game, "--level", "b", "-o", "a.scarp"}, "would replace an input"),
             std::pair(Words{"export", game}, "give -o FOLDER"),
             std::pair(Words{"export", game, "-o", "all.json"}, "--level exports one level"),
             std::pair(Words{"export", game, "-o", "a.scarp"}, "cannot be made"),
             std::pair(Words{"info", game, "--level", "c"}, "has no level \"c\""),
         }) {
        const Outcome outcome = scarp(words);
        EXPECT_EQ(outcome.status, 1) << reason;
        EXPECT_THAT(outcome.err, HasSubstr(reason));
    }
    EXPECT_EQ(folder.read(game) + folder.read("a.scarp"), before);
}

} // namespace

} // namespace scarp::test
