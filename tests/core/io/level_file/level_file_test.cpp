#include "core/formats/open.h"
#include "core/io/export/game_export.h"
#include "core/io/json/json.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Why a small level is refused once `from` has been replaced by `to` in its file.
std::string whyRefused(std::string_view from, std::string_view to) {
    std::string text = formatLevel(levelOf(parseBitmap("##.;.##")));
    const Result<Level> level = parseLevel(text.replace(text.find(from), from.size(), to));
    return level ? "accepted" : level.error().message;
}

TEST(LevelFile, SaveLoadSaveGivesTheSameLevelAndBytes) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const Layout layout = dice.layout();
        Level level = paintedLevel(layout.width, layout.height, layout.chunkSize);
        level.layers.push_back(newLayer(layout, "b\"ack\\", "Слой\n\t\"二\" %s"));
        level.layers[1].solid = seed % 2 == 0;
        level.settings = {dice.real(1, 100),
                          {dice.real(-9, 9), 0.1},
                          colliderKinds[seed % 5],
                          dice.real(0, 2),
                          rgb(0x123456)};
        for (int step = 0; step < 8; ++step) {
            dice.edit(level);
        }
        const std::string text = formatLevel(level);
        const Level loaded = parseLevel(text).value();
        EXPECT_EQ(formatLevel(loaded), text);
        EXPECT_EQ(bitmapOf(loaded), bitmapOf(level));
        EXPECT_TRUE(pictureOf(loaded) == pictureOf(level));
        EXPECT_EQ(loaded.settings, level.settings);
        EXPECT_EQ(loaded.layers[1].name, level.layers[1].name);
    }
}

TEST(LevelFile, RangesAreWrittenAsDocumented) {
    const Level level = levelOf(parseBitmap("..##.1;..##.0;.....0"));
    EXPECT_THAT(
        formatLevel(level),
        HasSubstr(R"({"at": [0, 0], "materials": ["dirt", "grass"], "ranges": "2*;2*0-2:0;;0-1:1 1-3:0"})"));
}

TEST(LevelFile, GroundKeepsItsMaterialWhateverLinesLeaveTheList) {
    std::string text = formatLevel(levelOf(parseBitmap("55;5.")));
    const std::size_t line = text.find(R"({"id": "grass")");
    const Level level = parseLevel(text.erase(line, text.find('\n', line) - line)).value();
    EXPECT_EQ((*level.materials)[materialAt(level.layers[0].chunks, level.layout, {}).value()].id, "rubber");
    EXPECT_THAT(whyRefused(R"("id": "dirt")", R"("id": "soil")"),
                HasSubstr(R"(if a merge took it away, add {"id": "dirt"})"));
}

TEST(LevelFile, Format1NumbersTheLevelsMaterialsAndKeepsFieldsWhoseNamesAreTakenNow) {
    const Level level =
        parseLevel(R"({"format": "scarp-level", "version": 1, "width": 2, "height": 2, "chunkSize": 16,
        "origin": "a jam", "materials": [{"id": "a"}, {"id": "b"}],
        "layers": [{"id": "t", "chunks": [{"at": [0, 0], "ranges": "0-1:1 1-2:0", "materials": 7}]}]})")
            .value();
    const std::string text = formatLevel(level);
    EXPECT_THAT(text, HasSubstr(R"("version": 2)"));
    EXPECT_THAT(text, HasSubstr(R"("format1.origin": "a jam")"));
    EXPECT_THAT(text,
                HasSubstr(R"("materials": ["b", "a"], "ranges": "0-1:0 1-2:1", "format1.materials": 7})"));
    EXPECT_EQ(formatLevel(parseLevel(text).value()), text);
}

TEST(LevelFile, WhatGitLeavesInAFileIsNamed) {
    EXPECT_EQ(whyRefused("  \"width\"", "<<<<<<< HEAD\n\"width\""),
              "line 4: <<<<<<< is a conflict marker, left by a merge that has not been finished");
    const Scratch folder;
    for (const auto& [text, cause] :
         {std::pair("<<<<<<< HEAD\r\n{}", "line 1: <<<<<<< is a conflict marker"),
          std::pair("<map>\n<<<<<<< HEAD\n</map>", "line 2: <<<<<<< is a conflict marker"),
          std::pair("{\n\"a\": 1,\n=======\n\"b\": [1,]}", "line 3: ======= is a conflict marker"),
          std::pair("version https://git-lfs.github.com/spec/v1\n", "a Git LFS pointer")}) {
        EXPECT_THAT(openLevel(folder.write("file", text)).error().message, HasSubstr(cause));
    }
}

TEST(LevelFile, AnErrorNamesThePlaceAndTheCause) {
    EXPECT_EQ(whyRefused("\"width\": 3", "\"width\": 3.0"), "accepted");
    EXPECT_EQ(whyRefused("\"width\": 3", "\"width\": -3"), "width: must be from 1 to 65536, not -3");
    EXPECT_EQ(whyRefused("\"width\": 3", "\"width\": 3.5"), "width: must be a whole number, not 3.5");
    EXPECT_EQ(whyRefused("\"height\": 2,", ""), "height: missing; expected a number");
    EXPECT_EQ(whyRefused("0.6", "\"high\""), "materials[0].friction: expected a number, found \"high\"");
    EXPECT_EQ(whyRefused("\"id\": \"grass\"", "\"id\": \"dirt\""),
              "materials[1].id: \"dirt\" is empty or already taken");
    EXPECT_EQ(whyRefused("outline", "outlines"),
              "colliders: \"outlines\" is not known; did you mean \"outline\"?");
    EXPECT_EQ(whyRefused("[0, 0]", "[1, 0]"), "layers[0].chunks[0].at[0]: must be from 0 to 0, not 1");
    EXPECT_EQ(whyRefused("0-2:0", "0-2:9"),
              "layers[0].chunks[0].ranges: column 1: material 9 is used, but there are only 1");
    EXPECT_THAT(whyRefused("0-2:0", "0-3:0"), HasSubstr("past row 2"));
    EXPECT_THAT(whyRefused("0-2:0", "2000000000*0-2:0"), HasSubstr("more than 3 columns"));
    EXPECT_THAT(whyRefused("\"version\": 2", "\"version\": 3"), HasSubstr("format version 3"));
    EXPECT_THAT(whyRefused("scarp-level", "scarp-export"), HasSubstr("this is a game export"));
    EXPECT_THAT(whyRefused("\"width\": 3,", "\"width\" 3,"), HasSubstr("line 4, column 11: not valid JSON"));
    EXPECT_THAT(whyRefused("9.8", "1e999"), HasSubstr("not valid JSON"));
    EXPECT_THAT(whyRefused("9.8", std::string(100000, '[')), HasSubstr("nested more than 64 deep"));
    EXPECT_THAT(whyRefused("\"paint\": []", R"("paint": [{"at": [0, 0], "png": "AAAA"}])"),
                HasSubstr("paint[0].png: not a PNG"));
}

TEST(LevelFile, AMisspeltFieldGetsANotice) {
    std::string text = formatLevel(paintedLevel(20, 20));
    std::vector<std::string> notices;
    ASSERT_TRUE(parseLevel(text, &notices));
    ASSERT_TRUE(parseLevel(text.replace(text.find("tolerance"), 9, "tolerence"), &notices));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("no field \"tolerence\"; did you mean \"tolerance\"?")));
}

TEST(LevelFile, NoDamageToAFileCrashesTheReader) {
    const std::string text = formatLevel(paintedLevel(20, 20));
    Dice dice(3);
    int refused = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string damaged = text;
        damaged[dice.integer(0, static_cast<int>(text.size()) - 1)] =
            "09-*;:\"[]{}, e\xff"[dice.integer(0, 14)];
        const Result<Level> level = parseLevel(damaged);
        refused += level ? 0 : 1;
        EXPECT_TRUE(!level || formatExport(*level));
    }
    EXPECT_GT(refused, 1000);
}

TEST(LevelFile, OpensWithAByteOrderMarkOrAsUtf16UnderAnyName) {
    const Scratch folder;
    const std::string text = formatLevel(paintedLevel(20, 20));
    std::string wide = "\xff\xfe";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    EXPECT_EQ(formatLevel(openLevel(folder.write("a.PNG", "\xef\xbb\xbf" + text)).value().level), text);
    EXPECT_EQ(formatLevel(openLevel(folder.write("b", wide)).value().level), text);
    EXPECT_EQ(decodeText("\xfe\xff\x04\x16\xd8\x3d\xde\x01").value(), "Ж😁");
}

TEST(Export, HasOneColliderALineInTheFixedForm) {
    Level level = levelOf(parseBitmap("##;##"));
    EXPECT_THAT(
        formatExport(level).value(),
        HasSubstr(
            "\n    {\"type\": \"chain\", \"layer\": \"terrain\", \"material\": \"dirt\", \"loop\": true, "
            "\"points\": [[0, 0], [2, 0], [2, 2], [0, 2]]}\n"));
    level.settings.colliders = ColliderKind::Merged;
    level.layers[0].id = "a \"b\"\n";
    EXPECT_THAT(
        formatExport(level).value(),
        HasSubstr(
            R"({"type": "box", "layer": "a \"b\"\n", "material": "dirt", "x": 0, "y": 0, "width": 2, "height": 2})"));
    EXPECT_TRUE(parseJson(formatExport(level).value()));
}

} // namespace
} // namespace scarp::test
