#include "core/formats/open.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/bitmap.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

std::multiset<std::string> linesOf(std::string_view text) {
    std::multiset<std::string> lines;
    for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
        lines.emplace(text.substr(at, text.find('\n', at) - at));
    }
    return lines;
}

/// A chunk's ranges with places in the level's list of materials, as format 1 has them.
std::string rangesInFormat1(const Json& chunk, const Level& level) {
    const JsonReader reader(chunk);
    std::string ranges = reader["ranges"].text();
    for (std::size_t colon = ranges.find(':'); colon != std::string::npos;
         colon = ranges.find(':', colon + 1)) {
        std::size_t digits = 0;
        const std::string& id = reader["materials"].item(std::stoi(ranges.substr(colon + 1), &digits)).text();
        ranges.replace(colon + 1, digits, std::to_string(findMaterial(level, id).value()));
    }
    return ranges;
}

// Never make tests/data/format-1.scarp again: it stands for the files that users have.
TEST(Durability, AFileOfFormatOneOpensWhole) {
    const OpenedLevel opened = openLevel(sourceFolder() / "tests/data/format-1.scarp").value();
    const Level& level = opened.level;
    EXPECT_TRUE(opened.notices.empty());
    EXPECT_EQ(std::tuple(level.materials->size(), level.layers.size(), level.objects.size()),
              std::tuple(9, 6, 11));
    EXPECT_EQ(bitmapOf(level).solidPixels(), 8208);
    std::uint32_t sum = 0;
    for (const Color color : pictureOf(level).pixels) {
        sum = sum * 31 + std::bit_cast<std::uint32_t>(color);
    }
    EXPECT_EQ(sum, 781419728U);
    // Images may pack differently, and fields may be added. Every other line has to come back, with the same
    // materials in its ranges.
    const Json saved = parseJson(formatLevel(level, sourceFolder() / "tests/data")).value();
    const auto holds = [&](const auto& self, const Json& old, const Json& now) -> bool {
        if (const auto* members = old.as<Json::Object>()) {
            return std::ranges::all_of(*members, [&](const Json::Member& member) {
                if (member.key == "ranges" && now.find("materials") != nullptr) {
                    return *member.value.as<std::string>() == rangesInFormat1(now, level);
                }
                return now.find(member.key) != nullptr && (member.key == "png" || member.key == "version" ||
                                                           self(self, member.value, *now.find(member.key)));
            });
        }
        const auto* items = old.as<Json::Array>();
        return items != nullptr
                   ? std::ranges::equal(*items, *now.as<Json::Array>(),
                                        [&](const Json& a, const Json& b) { return self(self, a, b); })
                   : formatLine(old) == formatLine(now);
    };
    EXPECT_TRUE(holds(
        holds, parseJson(readFile(sourceFolder() / "tests/data/format-1.scarp").value()).value(), saved));
}

TEST(Durability, UnknownFieldsSurviveEditsAndSaves) {
    std::string text = formatLevel(everything());
    int count = 0;
    for (const char* field : {R"("width")", R"("onSave")", R"("id": "rock")", R"("id": "blocks")",
                              R"("id": "ball")", R"("type")", R"("ranges")", R"("png")", R"("rows")"}) {
        text.insert(text.find(field), fmt::format(R"("mine{}": {{"a": [1, null, "é"]}}, )", count++));
    }
    const Level level =
        after(parseLevel(text).value(), R"({"do": "object.move", "object": "ball", "by": [1, 1]}
        {"do": "material.set", "material": "rock", "friction": 0.1}
        {"do": "level.set", "tolerance": 2})")
            .value();
    std::vector<std::string> notices;
    ASSERT_TRUE(parseLevel(text, &notices));
    EXPECT_EQ(std::ssize(notices), count);
    const std::string saved = formatLevel(level);
    while (--count >= 0) {
        EXPECT_THAT(saved, testing::HasSubstr(fmt::format(R"("mine{}": {{"a": [1, null, "é"]}})", count)));
    }
    EXPECT_EQ(formatLevel(parseLevel(saved).value()), saved);
    const std::string resized =
        formatLevel(after(level, R"({"do": "level.resize", "width": 300, "height": 200})").value());
    for (int i = 0; i < 6; ++i) {
        EXPECT_THAT(resized, testing::HasSubstr(fmt::format("mine{}", i)));
    }
    EXPECT_THAT(resized, testing::Not(testing::HasSubstr("mine6"))); // it would be on other ground
}

TEST(Durability, LongWholeNumbersAndFieldsOfOtherKindsSurviveToo) {
    const std::string saved = formatLevel(
        parseLevel(R"({"format": "scarp-level", "version": 1, "width": 8, "height": 8, "chunkSize": 16,
        "ids": [9007199254740993, 18446744073709551615, -9223372036854775808], "materials": [{"id": "dirt"}],
        "objects": [{"id": "turret", "shape": {"circle": [1, 1, 1]}, "range": 300}],
        "layers": [{"id": "terrain", "cell": 8, "chunks": []}]})")
            .value());
    for (const char* kept : {"[9007199254740993, 18446744073709551615, -9223372036854775808]",
                             R"("range": 300)", R"("cell": 8)"}) {
        EXPECT_THAT(saved, testing::HasSubstr(kept));
    }
}

TEST(Durability, AnUnknownFieldOfASourceOrPropertyLastsAsLongAsThatDoes) {
    const Level level =
        parseLevel(R"({"format": "scarp-level", "version": 1, "width": 8, "height": 8, "chunkSize": 16,
        "properties": {"a\nb": {"type": "bool", "value": true, "hint": 1}}, "materials": [{"id": "dirt"}],
        "layers": [{"id": "terrain", "chunks": [], "source": {"path": "a.png", "checksum": 1, "area": [0, 0, 8, 8],
        "by": 2, "mask": {"path": "b.png", "checksum": 2, "made": 3}}}]})")
            .value();
    EXPECT_THAT(formatLevel(level), testing::AllOf(testing::HasSubstr(R"("value": true, "hint": 1})"),
                                                   testing::HasSubstr(R"("by": 2)"),
                                                   testing::HasSubstr(R"("checksum": 2, "made": 3})")));
    EXPECT_THAT(formatLevel(after(level, R"({"do": "level.set", "properties": {"a\nb": null}})").value()),
                testing::Not(testing::HasSubstr("hint")));
    EXPECT_FALSE(after(level, R"({"do": "level.set", "properties": {"c": {"type": "bool", "hint": 1}}})"));
}

TEST(Durability, OneDabChangesAFewLines) {
    const Level level = paintedLevel(400, 400, 64);
    const std::multiset<std::string> before = linesOf(formatLevel(level));
    const std::multiset<std::string> now =
        linesOf(formatLevel(after(level, R"({"do": "erase", "shape": {"circle": [160, 160, 8]}})").value()));
    std::vector<std::string> changed;
    std::ranges::set_difference(now, before, std::back_inserter(changed));
    EXPECT_EQ(changed.size(), 2U); // the chunk's ranges, and its paint
}

TEST(Durability, TrailingCommasAreAcceptedButNotInTextOrAlone) {
    EXPECT_EQ(formatLine(parseJson("{\"a\": [1, 2, /* ] */ ], \"b\\\"\": \",]\", // c\n}").value()),
              R"({"a": [1, 2], "b\"": ",]"})");
    EXPECT_FALSE(parseJson("[,]"));
    EXPECT_FALSE(parseJson("[1,,]"));
}

} // namespace

} // namespace scarp::test
