#include "core/formats/open.h"
#include "core/io/level_file.h"
#include "core/level/generate.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

namespace scarp::test {
namespace {

std::multiset<std::string> linesOf(std::string_view text) {
    std::multiset<std::string> lines;
    for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
        lines.emplace(text.substr(at, text.find('\n', at) - at));
    }
    return lines;
}

// Never make tests/data/format-1.scarp again: it stands for the files that users have.
TEST(Durability, AFileOfFormatOneOpensWhole) {
    const Opened opened = openLevel(sourceFolder() / "tests/data/format-1.scarp").value();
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
    // Images may pack differently, and fields may be added. Every other line has to come back.
    const Json saved = parseJson(formatLevel(level, sourceFolder() / "tests/data")).value();
    const auto holds = [](const auto& self, const Json& old, const Json& now) -> bool {
        if (const auto* members = old.as<Json::Object>()) {
            return std::ranges::all_of(*members, [&](const Json::Member& member) {
                return now.find(member.key) != nullptr &&
                       (member.key == "png" || self(self, member.value, *now.find(member.key)));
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
    for (const char* field :
         {R"("width")", R"("onSave")", R"("id": "rock")", R"("id": "blocks")", R"("id": "ball")"}) {
        text.insert(text.find(field), fmt::format(R"("mine{}": {{"a": [1, null, "é"]}}, )", count++));
    }
    const Level level =
        after(parseLevel(text).value(), R"({"do": "object.move", "object": "ball", "by": [1, 1]}
        {"do": "material.set", "material": "rock", "friction": 0.1}
        {"do": "level.resize", "width": 300, "height": 200})")
            .value();
    std::vector<std::string> notices;
    ASSERT_TRUE(parseLevel(text, &notices));
    EXPECT_EQ(std::ssize(notices), count);
    const std::string saved = formatLevel(level);
    while (--count >= 0) {
        EXPECT_THAT(saved, testing::HasSubstr(fmt::format(R"("mine{}": {{"a": [1, null, "é"]}})", count)));
    }
    EXPECT_EQ(formatLevel(parseLevel(saved).value()), saved);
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

TEST(Durability, KilledAt200MomentsOfASaveTheFileIsTheOldLevelOrTheNew) {
    const Scratch folder;
    const std::array levels = {generateLevel(Generator::Caves, {512, 512}, 1).value(),
                               generateLevel(Generator::Hills, {512, 512}, 2).value()};
    const std::array texts = {formatLevel(levels[0]), formatLevel(levels[1])};
    const Path path = folder.write("a.scarp", texts[0]);
    Dice dice(1);
    std::array<int, 2> seen = {};
    for (int kills = 0; kills < 200; ++kills) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (int turn = kills; writeFile(path, texts[turn % 2]); ++turn) {
            }
            _exit(1);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(dice.integer(100, 15'000)));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        const auto found = std::ranges::find(texts, folder.read("a.scarp"));
        ASSERT_NE(found, texts.end());
        ++seen[found - texts.begin()];
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 0);
}

} // namespace

} // namespace scarp::test
