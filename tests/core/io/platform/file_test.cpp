#include "core/io/platform/system.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

#include <chrono>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Files, NamesInAnyScriptAndOfAnyLengthWork) {
    const Scratch folder;
    Path deep = folder.path();
    for (int i = 0; i < 12; ++i) {
        deep /= "a folder for уровни and 地図 😀";
    }
    ASSERT_GT(deep.native().size(), 300U);
    std::error_code error;
    create_directories(deep, error);
    const Path file = (deep / "é.txt").replace_extension(".ñ");
    ASSERT_TRUE(writeFile(file, "old") && writeFile(file, "new\n"));
    EXPECT_EQ(readFile(file).value(), "new\n");
    EXPECT_THAT(namesIn(deep).value(), ElementsAre("é.ñ"));
    EXPECT_THAT(file.string(), testing::EndsWith("地図 😀/é.ñ"));
    EXPECT_TRUE(is_directory(deep, error) && is_regular_file(file, error) && file_size(file, error) == 4);
    EXPECT_TRUE(isWithin(deep / "not/yet", folder.path()) && !isWithin(folder / "../other", folder.path()));
    EXPECT_TRUE(isSameFile(file, deep / "./é.ñ") && !isSameFile(file, deep));
    EXPECT_TRUE(remove(file, error) && !exists(file, error));
    EXPECT_THAT(namesIn(file).error().message, HasSubstr("No such file"));
}

TEST(Files, AWritesTimeIsByTheFilesClock) {
    const Scratch folder;
    const auto time = lastWritten(folder.write("a", "")).value();
    EXPECT_LT(std::chrono::abs(time - std::filesystem::file_time_type::clock::now()), std::chrono::hours(1));
    EXPECT_GT(localTimeOf(time).tm_year, 120);
}

TEST(FileLock, HasOneHolderAtATime) {
    const Scratch folder;
    {
        const FileLock first(folder / "lock");
        EXPECT_TRUE(first.isHeld());
        EXPECT_FALSE(FileLock(folder / "lock").isHeld());
    }
    EXPECT_TRUE(FileLock(folder / "lock").isHeld());
}

} // namespace
} // namespace scarp::test
