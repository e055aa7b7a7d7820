#include "core/base/tasks/parallel.h"
#include "core/base/tasks/read_log.h"
#include "tests/support/paths.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
namespace fs = std::filesystem;

TEST(WriteFile, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const Scratch folder;
    const Path path = folder.write("level.scarp", "old");
    rlimit before = {};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small = {1000, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> result = writeFile(path, std::string(5000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);

    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message, HasSubstr("level.scarp: cannot write"));
    EXPECT_EQ(folder.read("level.scarp"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("level.scarp"));
    EXPECT_FALSE(writeFile(folder / "gone/level.scarp", "new"));
    EXPECT_FALSE(writeFile(folder.path(), "new"));
}

TEST(WriteFile, KeepsALinkAndPermissions) {
    const Scratch folder;
    constexpr fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    permissions(folder.write("real", "old"), mode);
    create_symlink("real", folder / "link");
    ASSERT_TRUE(writeFile(folder / "link", "new"));
    EXPECT_TRUE(is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(status(folder / "real").permissions(), mode);
}

TEST(WriteFile, KeepsTheOwnerAndGroup) {
    const Scratch folder;
    const Path path = folder.write("level.scarp", "old");
    if (chown(path.c_str(), 1234, 5678) != 0) {
        GTEST_SKIP() << "only root can give a file away";
    }
    ASSERT_EQ(chmod(path.c_str(), 02640), 0);
    ASSERT_TRUE(writeFile(path, "new"));
    struct stat now = {};
    ASSERT_EQ(stat(path.c_str(), &now), 0);
    EXPECT_EQ(now.st_uid, 1234U);
    EXPECT_EQ(now.st_gid, 5678U);
    EXPECT_EQ(now.st_mode & 07777, 02640U);
}

TEST(WriteFile, KeepsExtendedAttributes) {
    const Scratch folder;
    const Path path = folder.write("level.scarp", "old");
    if (setxattr(path.c_str(), "user.tag", "draft", 5, 0) != 0) {
        GTEST_SKIP() << "this file system has none";
    }
    ASSERT_TRUE(writeFile(path, "new"));
    std::string tag(5, ' ');
    EXPECT_EQ(getxattr(path.c_str(), "user.tag", tag.data(), tag.size()), 5);
    EXPECT_EQ(tag, "draft");
}

TEST(WriteFile, AddsToAFileThatIsNamedByItsDescriptor) {
    const Scratch folder;
    const int log = open(folder.write("log", "first\n").c_str(), O_WRONLY | O_APPEND);
    create_symlink(fmt::format("/proc/self/fd/{}", log), folder / "link");
    EXPECT_TRUE(writeFile(fmt::format("/dev/fd/{}", log), "second\n"));
    EXPECT_TRUE(writeFile(folder / "link", "third\n"));
    close(log);
    EXPECT_EQ(folder.read("log"), "first\nsecond\nthird\n");
}

TEST(WriteFile, RefusesWhateverWasReadByAnyNameAndOnAnyThread) {
    const Scratch folder;
    std::vector<Path> inputs(64);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        inputs[i] = folder.write(fmt::format("in{}", i), "input");
    }
    create_symlink("in0", folder / "soft");
    create_hard_link(folder / "in1", folder / "hard");
    {
        const ReadLog command;
        {
            const ReadLog part;
            parallelFor(inputs.size(), 1, [&](std::size_t i) { EXPECT_TRUE(readFile(inputs[i])); });
        }
        EXPECT_EQ(command.files().size(), inputs.size());
        EXPECT_THAT(writeFile(folder / "soft", "").error().message, HasSubstr("would replace an input"));
        EXPECT_FALSE(writeFile(folder / "hard", ""));
        EXPECT_FALSE(writeFiles(std::vector<OutputFile>{{folder / "new", ""}, {inputs.back(), ""}}));
        EXPECT_FALSE(exists(folder / "new"));
        EXPECT_TRUE(rewriteFile(inputs[2], "on purpose"));
    }
    EXPECT_TRUE(writeFile(inputs[0], "by a later command"));
}

TEST(PrivateFolder, IsClosedToOthersEvenIfItWasThere) {
    const Scratch folder;
    create_directory(folder / "old");
    for (const char* name : {"old", "new/state"}) {
        makePrivateFolder(folder / name);
        EXPECT_EQ(status(folder / name).permissions(), fs::perms::owner_all) << name;
    }
}

} // namespace
} // namespace scarp::test
