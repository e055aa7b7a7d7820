#include "core/formats/open.h"
#include "core/io/image/png.h"
#include "tests/app/cli/command_line.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

/// A repository with a level two folders down, which was made from an image at the top.
class Git : public CommandLine {
protected:
    void SetUp() override {
        create_directories(folder / "game/levels");
        folder.write("art.png", encodePng(Image(256, 128)));
        ASSERT_EQ(scarp({"import", "art.png", "-o", path}).status, 0);
        ASSERT_EQ(git({"init", "--initial-branch=main"}).status, 0);
        commit(R"({"do": "fill", "material": "dirt", "shape": {"rect": [0, 100, 256, 28]}})");
    }

    Outcome git(Words words) const {
        words.insert(words.begin(), {"GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1", "git", "-c",
                                     "user.name=Test", "-c", "user.email=test@example.com"});
        return Process(words, folder.path()).wait();
    }

    /// As the manual says to.
    void installDriver() const {
        folder.write(".gitattributes", "*.scarp merge=scarp\n");
        git({"config", "merge.scarp.driver", fmt::format("'{}' merge %O %A %B --name %P", scarpProgram())});
    }

    void commit(std::string_view script) const {
        ASSERT_EQ(scarp({"edit", path, "-", "-o", path}, script).status, 0);
        git({"add", path});
        ASSERT_EQ(git({"commit", "-m", "Edit"}).status, 0);
    }

    Outcome merge(std::string_view ours, std::string_view theirs) const {
        git({"checkout", "-b", "theirs"});
        commit(theirs);
        git({"checkout", "main"});
        commit(ours);
        return git({"merge", "theirs", "-m", "Merge"});
    }

    [[nodiscard]] std::string materialIdAt(Pixel pixel) const {
        const Level level = openLevel(folder / path).value().level;
        const auto material = materialAt(level.layers[0].chunks, level.layout, pixel);
        return material ? (*level.materials)[*material].id : "air";
    }

    const std::string path = "game/levels/a.scarp";
};

constexpr std::string_view drawRubber =
    R"({"do": "fill", "material": "rubber", "shape": {"rect": [0, 0, 20, 20]}})";
constexpr std::string_view drawIce =
    R"({"do": "fill", "material": "ice", "shape": {"rect": [10, 10, 20, 20]}})";

TEST_F(Git, RubberStaysRubberWhenLinesAloneAreMerged) {
    EXPECT_EQ(merge(R"({"do": "material.delete", "material": "grass"})", drawRubber).status, 0);
    EXPECT_EQ(materialIdAt({5, 5}), "rubber");
}

TEST_F(Git, WithoutTheDriverAConflictMarkerIsNamed) {
    EXPECT_EQ(merge(drawIce, drawRubber).status, 1);
    EXPECT_THAT(scarp({"info", path}).err, HasSubstr("<<<<<<< is a conflict marker"));
    installDriver();
    git({"checkout", "--merge", path});
    EXPECT_EQ(materialIdAt({5, 5}), "rubber");
}

TEST_F(Git, TheDriverMergesNewObjectsAndEditsOfOneChunk) {
    installDriver();
    const Outcome outcome = merge(R"({"do": "object.add", "shape": {"circle": [9, 9, 4]}}
                                     {"do": "erase", "shape": {"circle": [10, 100, 8]}})",
                                  R"({"do": "object.add", "shape": {"circle": [99, 9, 4]}}
                                     {"do": "erase", "shape": {"circle": [40, 100, 8]}})");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(info({path}, "objects"), 2);
    EXPECT_EQ(materialIdAt({10, 102}), "air");
    EXPECT_EQ(materialIdAt({25, 102}), "dirt");
    EXPECT_EQ(materialIdAt({40, 102}), "air");
    EXPECT_THAT(folder.read(path), HasSubstr(R"("path": "../../art.png")"));
}

TEST_F(Git, ARealConflictIsReportedByPlaceAndLeavesALevelThatOpens) {
    installDriver();
    const Outcome outcome = merge(drawIce, drawRubber);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(
        outcome.err,
        HasSubstr(path + R"(: layer "terrain", 10 x 10 px at 10, 10: both sides changed 100 pixels)"));
    EXPECT_EQ(materialIdAt({15, 15}), "ice");

    const std::string driver = fmt::format("merge.scarp.driver='{}' merge --theirs %O %A %B", scarpProgram());
    EXPECT_EQ(git({"-c", driver, "checkout", "--merge", path}).status, 0);
    EXPECT_EQ(materialIdAt({15, 15}), "rubber");
    EXPECT_EQ(materialIdAt({25, 25}), "ice");
}

TEST_F(CommandLine, AResizeInFormat1IsAConflictSinceItsAnchorIsNotKnown) {
    const auto write = [&](const char* name, int width) {
        folder.write(
            name,
            fmt::format(R"({{"format": "scarp-level", "version": 1, "width": {}, "height": 8, "chunkSize": 16,
            "materials": [{{"id": "dirt"}}], "layers": [{{"id": "terrain", "chunks": []}}]}})",
                        width));
    };
    write("base", 8);
    write("ours", 8);
    write("theirs", 12);
    const Outcome outcome = scarp({"merge", "base", "ours", "theirs", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("theirs resized it in Scarp 0.1"));
    EXPECT_THAT(outcome.out, HasSubstr("level format 2 now"));
    EXPECT_EQ(info({"ours"}, "width"), 12);
}

TEST_F(CommandLine, AMergeThatCannotBeMadeLeavesOursAlone) {
    makeFloor();
    const std::string ours = folder.read("a.scarp");
    folder.write("b.scarp", ours);
    folder.write("empty", "");
    folder.write("broken", "{");
    EXPECT_THAT(scarp({"merge", "empty", "a.scarp", "b.scarp"}).err, HasSubstr("no earlier version"));
    EXPECT_THAT(scarp({"merge", "b.scarp", "a.scarp", "broken"}).err, HasSubstr("THEIRS (broken): line 1"));
    EXPECT_THAT(scarp({"merge", "b.scarp", "a.scarp", "b.scarp", "-o", "b.scarp"}).err,
                HasSubstr("would replace an input"));
    EXPECT_EQ(folder.read("a.scarp"), ours);
}

} // namespace
} // namespace scarp::test
