#include "core/base/text.h"
#include "core/io/platform/windows/win32.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WindowsFiles, OneThatAnotherProgramHoldsGivesAClearErrorAndNothingIsReplaced) {
    const Scratch folder;
    const std::vector<OutputFile> files = {{folder.write("free", "old"), "new"},
                                           {folder.write("held", "old"), "new"}};
    for (const DWORD share : {DWORD{FILE_SHARE_READ}, win32::shareAll}) {
        const win32::Handle other = win32::open(folder / "held", GENERIC_READ, share);
        EXPECT_THAT(writeFiles(files).error().message,
                    HasSubstr("held: cannot write: another program has it open"));
        EXPECT_EQ(folder.read("free") + folder.read("held"), "oldold");
        EXPECT_THAT(folder.names(), ElementsAre("free", "held"));
    }
    {
        const win32::Handle other = win32::open(folder / "held", GENERIC_READ, 0);
        EXPECT_THAT(readFile(folder / "held").error().message, HasSubstr("another program has it open"));
    }
    EXPECT_TRUE(writeFiles(files));
    EXPECT_EQ(folder.read("held"), "new");
}

TEST(WindowsFiles, ANameThatWindowsForbidsIsRefused) {
    const Scratch folder;
    for (const char* name : {"what?.scarp", "one:two.scarp"}) {
        EXPECT_THAT(writeFile(folder / name, "").error().message, HasSubstr("Windows allows none of"));
    }
    for (const char* name : {"aux.scarp", "nul.scarp"}) { // Windows 11 allows some of these
        EXPECT_EQ(writeFile(folder / name, "level").has_value(), folder.read(name) == "level");
        std::error_code ignored;
        remove(folder / name, ignored);
    }
    EXPECT_TRUE(folder.names().empty());
}

TEST(WindowsFiles, AReadOnlyFileStaysAndADeviceIsOnlyWrittenTo) {
    const Scratch folder;
    const std::wstring name = win32::longName(folder.write("kept", "old"));
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_READONLY);
    EXPECT_THAT(writeFile(folder / "kept", "new").error().message, HasSubstr("Permission denied"));
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
    EXPECT_EQ(folder.read("kept"), "old");
    EXPECT_TRUE(isStream("NUL") && writeFile("NUL", "gone"));
}

TEST(WindowsFiles, EitherSlashAndEitherCaseNameOneFile) {
    const Scratch folder;
    create_directory(folder / "sub");
    EXPECT_TRUE(isSameFile(folder.write("sub/a.txt", ""), folder / "SUB\\A.TXT"));
    EXPECT_EQ(absoluteOf(lowerCase(folder.path().string()) + "/SUB/A.TXT"),
              absoluteOf(folder.path()) / "sub/a.txt");
    EXPECT_EQ(Path("sub\\a.txt").string(), "sub/a.txt");
}

} // namespace
} // namespace scarp::test
