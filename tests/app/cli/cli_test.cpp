#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/io/json/json.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace scarp::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, KilledAt200MomentsOfSavingItLeavesTheOldLevelOrTheNew) {
    const auto generate = [](const char* seed) {
        return Words{scarpProgram(), "generate", "caves", "--size", "512x512",
                     "--seed",       seed,       "-o",    "a.scarp"};
    };
    ASSERT_EQ(Process(generate("1"), folder.path()).wait().status, 0);
    const std::string old = folder.read("a.scarp");
    ASSERT_EQ(Process(generate("2"), folder.path()).wait().status, 0);
    const std::string made = folder.read("a.scarp");
    ASSERT_NE(old, made);
    Dice dice(1);
    int killed = 0;
    for (int attempt = 0; attempt < 2000 && killed < 200; ++attempt) {
        (void)folder.write("a.scarp", old);
        const int watch = inotify_init1(IN_CLOEXEC);
        ASSERT_GE(inotify_add_watch(watch, folder.path().c_str(), IN_CREATE | IN_MODIFY), 0);
        Process process(generate("2"), folder.path());
        pollfd saving = {watch, POLLIN, 0};
        ASSERT_EQ(poll(&saving, 1, 60'000), 1);
        std::this_thread::sleep_for(std::chrono::microseconds(dice.integer(0, 2000) >> dice.integer(0, 8)));
        kill(process.id(), SIGKILL);
        killed += process.wait().status == 128 + SIGKILL ? 1 : 0;
        close(watch);
        const std::string left = folder.read("a.scarp");
        ASSERT_TRUE(left == old || left == made);
    }
    EXPECT_EQ(killed, 200);
}

TEST_F(CommandLine, OfTwoFormatsWithOneExtensionTheStoredOneIsExported) {
    makeFloor();
    ASSERT_EQ(scarp({"edit", "a.scarp", "-", "-o", "a.scarp"}, R"({"do": "export.set", "format": "godot4"})")
                  .status,
              0);
    ASSERT_EQ(scarp({"export", "a.scarp", "-o", "a.tscn"}).status, 0);
    EXPECT_THAT(folder.read("a.tscn"), HasSubstr("format=3"));
}

TEST_F(CommandLine, SimulateRunsAScriptByStepsAndKeepsTheDamage) {
    makeFloor();
    constexpr std::string_view script = R"({"step": 90, "do": "erase", "shape": {"rect": [40, 40, 20, 10]}}
        {"do": "object.add", "id": "ball", "shape": {"circle": [50, 10, 5]}, "body": "dynamic"}
        {"step": 500, "do": "undo"})";
    const auto heightAfter = [&](const char* steps) {
        const Outcome outcome = scarp(
            {"simulate", "a.scarp", "--steps", steps, "--script", "-", "--json", "-o", "b.scarp"}, script);
        EXPECT_THAT(outcome.err, HasSubstr("were not reached"));
        EXPECT_THAT(outcome.out, HasSubstr(R"("type": "enter", "a": "ball", "b": "terrain")"));
        return *parseJson(outcome.out)
                    .value()
                    .find("objects")
                    ->as<Json::Array>()
                    ->at(0)
                    .find("y")
                    ->as<double>();
    };
    EXPECT_NEAR(heightAfter("89"), 35, 1);
    EXPECT_NEAR(heightAfter("180"), 45, 1);
    EXPECT_EQ(info({"b.scarp"}, "solidPixels"), 2200);

    const Outcome refused = scarp({"simulate", "a.scarp", "--steps", "9", "--script", "-", "-o", "c.scarp"},
                                  R"({"step": 4, "do": "blast", "at": [1, 1]})");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("line 1: blast: radius"));
    EXPECT_EQ(folder.names(), (Words{"a.scarp", "b.scarp"}));
}

TEST_F(CommandLine, SimulateKeepsNoJointWhoseGroundIsGone) {
    makeFloor();
    ASSERT_EQ(
        scarp({"edit", "a.scarp", "-", "-o", "a.scarp"},
              R"({"do": "object.add", "id": "post", "shape": {"rect": [48, 10, 4, 34]}, "body": "dynamic"}
{"do": "joint.add", "type": "revolute", "a": "post", "b": "terrain", "at": [50, 42]})")
            .status,
        0);
    ASSERT_EQ(scarp({"simulate", "a.scarp", "--steps", "2", "--script", "-", "-o", "b.scarp"},
                    R"({"do": "erase", "shape": {"circle": [50, 42, 12]}})")
                  .status,
              0);
    EXPECT_THAT(folder.read("a.scarp"), HasSubstr("revolute"));
    EXPECT_THAT(folder.read("b.scarp"), testing::Not(HasSubstr("revolute")));
}

TEST_F(CommandLine, LookGivesTheSameRaysOnBothDevices) {
    makeFloor();
    for (const std::string device : {"cpu", "gpu"}) {
        const Outcome outcome = scarp({"look", "a.scarp", "--at", "50.5,10", "--angle", "0", "--fov", "360",
                                       "--rays", "2", "--device", device, "--json", "-o", "a.png"});
        EXPECT_THAT(outcome.out, HasSubstr(R"("device": ")" + device));
        EXPECT_THAT(outcome.out, HasSubstr(R"({"angle": -90, "distance": null, "hit": null)"));
        EXPECT_THAT(outcome.out, HasSubstr(R"({"angle": 90, "distance": 30, "hit": "terrain")"));
        EXPECT_EQ(loadImage(folder / "a.png").value().width, 2);
    }
    EXPECT_THAT(scarp({"look", "a.scarp"}).err, HasSubstr("no camera"));
    EXPECT_EQ(scarp({"look", "a.scarp", "--at", "5"}).status, 2);
    ASSERT_EQ(scarp({"render", "a.scarp", "-o", "a.png"}).status, 0);
    ASSERT_EQ(scarp({"render", "a.scarp", "-o", "b.png", "--overlay", "distance"}).status, 0);
    EXPECT_NE(loadImage(folder / "a.png").value().at({50, 30}),
              loadImage(folder / "b.png").value().at({50, 30}));
}

TEST_F(CommandLine, NewEditInfoAndExportWorkWithoutADisplay) {
    makeFloor();
    EXPECT_EQ(info({"a.scarp"}, "solidPixels"), 2400);
    EXPECT_EQ(info({"a.scarp"}, "width"), 128);
    EXPECT_THAT(scarp({"info", "a.scarp"}).out, HasSubstr("2,400"));

    const Outcome exported = scarp({"export", "a.scarp", "-o", "a.JSON"});
    EXPECT_EQ(exported.status, 0);
    EXPECT_EQ(exported.out + exported.err, "");
    EXPECT_THAT(folder.read("a.JSON"), HasSubstr("[[0, 40], [100, 40], [100, 64], [0, 64]]"));
    EXPECT_EQ(scarp({"export", "a.scarp", "-o", "boxes", "--format", "json", "--colliders", "merged"}).status,
              0);
    EXPECT_THAT(folder.read("boxes"), HasSubstr(R"("x": 64, "y": 40, "width": 36, "height": 24)"));
}

TEST_F(CommandLine, GenerateFollowsItsSeed) {
    for (const auto& [name, seed] :
         {std::pair("a.scarp", "1"), std::pair("b.scarp", "1"), std::pair("c.scarp", "2")}) {
        ASSERT_EQ(scarp({"generate", "island", "--size", "400x200", "--seed", seed, "-o", name}).status, 0);
    }
    EXPECT_GT(info({"a.scarp"}, "solidPixels"), 0);
    EXPECT_TRUE(folder.read("a.scarp") == folder.read("b.scarp"));
    EXPECT_FALSE(folder.read("a.scarp") == folder.read("c.scarp"));
}

TEST_F(CommandLine, ImportFlagsApplyWhereverALevelIsRead) {
    Image image(10, 10, rgb(0x00ff00));
    image.at({3, 3}) = rgb(0x804020);
    folder.write("map.png", encodePng(image));
    EXPECT_THAT(scarp({"info", "map.png"}).err, HasSubstr("map.png: the image has no transparency"));
    EXPECT_EQ(info({"map.png", "--key", "#00FF00"}, "solidPixels"), 1);
    EXPECT_EQ(info({"map.png", "--key", "#00ff00", "--invert"}, "solidPixels"), 99);
    ASSERT_EQ(scarp({"import", "map.png", "--chunk-size", "32", "-o", "map.scarp"}).status, 0);
    EXPECT_EQ(info({"map.scarp"}, "chunkSize"), 32);
}

TEST_F(CommandLine, RenderDrawsTheArtAndEachOverlay) {
    folder.write("map.png", encodePng(paintedDisc(150, 100)));
    ASSERT_EQ(scarp({"render", "map.png", "-o", "plain.png", "--zoom", "2"}).status, 0);
    const Image plain = loadImage(folder / "plain.png").value();
    EXPECT_EQ(plain.bounds(), (PixelRect{0, 0, 300, 200}));
    EXPECT_EQ(plain.at({151, 101}), paintedDisc(150, 100).at({75, 50}));
    for (const char* overlay : {"colliders", "quadtree", "chunks", "chunks,colliders"}) {
        ASSERT_EQ(scarp({"render", "--overlay", overlay, "map.png", "-o", "over.png", "--zoom", "2"}).status,
                  0);
        EXPECT_FALSE(loadImage(folder / "over.png").value() == plain) << overlay;
    }
}

TEST_F(CommandLine, BadInputExitsWithOneNamesTheFileAndChangesNothing) {
    makeFloor();
    const std::string level = folder.read("a.scarp");
    folder.write("out.json", "precious");
    folder.write("cut.scarp", level.substr(0, 300));
    folder.write("empty.png", "");
    folder.write("big.png", encodePng(Image(1001, 1000, rgb(0x808080))));
    folder.write("bad.jsonl", std::string(floorScript) + "\n{\"do\": \"explode\"}");
    const std::vector<std::string> before = folder.names();

    const std::vector<std::pair<Words, const char*>> cases = {
        {{"export", "missing.png", "-o", "out.json"}, "missing.png: cannot read"},
        {{"export", "cut.scarp", "-o", "out.json"}, "cut.scarp: line"},
        {{"export", "empty.png", "-o", "out.json"}, "empty.png: the file is empty"},
        {{"export", ".", "-o", "out.json"}, ".: cannot read"},
        {{"export", "big.png", "-o", "out.json", "--colliders", "cells"}, "1,001,000 boxes"},
        {{"export", "a.scarp", "-o", "a.scarp", "--format", "json"}, "would replace an input"},
        {{"export", "a.scarp", "-o", "gone/out.json"}, "gone/out.json: cannot write"},
        {{"import", "big.png", "-o", "./big.png"}, "would replace an input"},
        {{"import", "big.png", "--mask", "empty.png", "-o", "a.scarp"}, "its mask: empty.png"},
        {{"edit", "a.scarp", "bad.jsonl", "-o", "a.scarp"}, "bad.jsonl: line 2"},
        {{"render", "big.png", "--zoom", "64", "-o", "out.png"}, "smaller --zoom"},
        {{"render", "big.png", "-o", "a.scarp"}, "writes a .png file, not a .scarp one"},
        {{"import", "a.scarp", "-o", "big.png"}, "writes a .scarp file"},
        {{"new", "--size", "9x9", "-o", "empty.png"}, "writes a .scarp file"},
    };
    for (const auto& [words, message] : cases) {
        const Outcome outcome = scarp(words);
        EXPECT_EQ(outcome.status, 1) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_EQ(folder.names(), before);
    EXPECT_EQ(folder.read("out.json"), "precious");
    EXPECT_EQ(folder.read("a.scarp"), level);
}

TEST_F(CommandLine, WithoutADisplayTheEditorSaysWhatWorks) {
    if (isUnderWine()) {
        GTEST_SKIP() << "Windows always has a display";
    }
    makeFloor();
    const Outcome outcome = scarp({"a.scarp"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("These commands work without one"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(folder.names(), Words{"a.scarp"});
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    const std::vector<std::pair<Words, const char*>> cases = {
        {{"exprot", "a.scarp"}, "did you mean \"export\"?"},
        {{"new", "--size", "12", "-o", "a"}, "such as 1024x512"},
        {{"new", "--size", "0x5", "-o", "a"}, "1 to 65536"},
        {{"new", "--size", "5x5"}, "--output is required"},
        {{"info", "a", "--chunk-size", "8"}, "16 to 256"},
        {{"info", "a", "--key", "red"}, "#rrggbb"},
        {{"info", "a", "--frobnicate"}, "--frobnicate"},
        {{"export", "a", "-o", "b.txt"}, "--format"},
        {{"export", "a", "-o", "b.json", "--colliders", "merge"}, "did you mean \"merged\"?"},
        {{"export", "a", "-o", "b.json", "--tolerance", "nan"}, "0 to 16"},
    };
    for (const auto& [words, message] : cases) {
        const Outcome outcome = scarp(words);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_TRUE(folder.names().empty());
}

TEST_F(CommandLine, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(scarp({"--version"}).out, testing::MatchesRegex("scarp [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(scarp({"--help"}).out, HasSubstr("export"));
    EXPECT_THAT(scarp({"export", "--help"}).out, HasSubstr("--colliders"));
    EXPECT_EQ(scarp({"export", "--help"}).status, 0);
}

TEST_F(CommandLine, TheLocaleAndFolderNamesChangeNoByte) {
    makeFloor();
    // A locale with a decimal comma, built here because few machines have one installed.
    const Outcome built =
        Process({"localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}, folder.path()).wait();
    ASSERT_EQ(built.status, 0) << built.err;
    const Words german = {"LOCPATH=" + folder.path().string(), "LC_ALL=de_DE.UTF-8"};
    ASSERT_EQ(Process({german[0], german[1], "locale", "decimal_point"}, folder.path()).wait().out, ",\n");

    create_directory(folder / "my уровни 地図");
    ASSERT_EQ(scarp({"edit", "a.scarp", "-", "-o", "my уровни 地図/b.scarp"}, floorScript, german).status, 0);
    ASSERT_EQ(
        scarp({"export", "my уровни 地図/b.scarp", "--tolerance", "0.5", "-o", "b.json"}, "", german).status,
        0);
    ASSERT_EQ(scarp({"export", "a.scarp", "--tolerance", "0.5", "-o", "a.json"}, "", {"LC_ALL=C"}).status, 0);
    EXPECT_EQ(folder.read("my уровни 地図/b.scarp"), folder.read("a.scarp"));
    EXPECT_EQ(folder.read("b.json"), folder.read("a.json"));
}

class CorpusExport : public CommandLine,
                     public testing::WithParamInterface<std::pair<const char*, const char*>> {};
INSTANTIATE_TEST_SUITE_P(All, CorpusExport,
                         testing::Values(std::pair("quadtree", "1"), std::pair("merged", "1"),
                                         std::pair("convex", "1"), std::pair("outline", "0"),
                                         std::pair("outline", "1"), std::pair("outline", "2")));

TEST_P(CorpusExport, PassesTheIndependentCheckOnEveryMap) {
    SCARP_NEEDS_CORPUS();
    const auto [kind, tolerance] = GetParam();
    const Path checker = *corpusFolder() / "../tools/check_export.py";
    const std::vector<Path> maps = corpusImages("terrain");
    ASSERT_FALSE(maps.empty());
    for (const Path& map : maps) {
        // The other tolerances take the noisiest map alone, to keep the run short.
        if (std::string_view(tolerance) == "1" || map.filename() == "warmux-desert.png") {
            ASSERT_EQ(scarp({"export", map, "-o", "out.json", "--colliders", kind, "--tolerance", tolerance})
                          .status,
                      0);
            const Outcome check =
                Process({"/usr/bin/python3", checker, map, "out.json", "--tolerance", tolerance},
                        folder.path())
                    .wait();
            EXPECT_EQ(check.status, 0) << map << "\n" << check.out << check.err;
        }
    }
}

TEST_F(CommandLine, NoCommandWritesOverTheImageThatALevelWasMadeFrom) {
    const std::string art = encodePng(paintedDisc(20, 20));
    folder.write("art.png", art);
    ASSERT_EQ(scarp({"import", "art.png", "-o", "a.scarp"}).status, 0);
    for (const Words& words :
         {Words{"render", "a.scarp", "-o", "art.png"}, Words{"export", "a.scarp", "-o", "art.png"},
          Words{"look", "a.scarp", "--at", "1,1", "-o", "art.png"}}) {
        EXPECT_THAT(scarp(words).err, HasSubstr("which the level was made from")) << words[0];
    }
    EXPECT_TRUE(folder.read("art.png") == art);
}

} // namespace
} // namespace scarp::test
