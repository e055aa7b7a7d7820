// What needs other users, other processes or other locales.

#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>
#include <scarp/terrain.h>
#include <sys/wait.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <thread>

namespace scarp::test {
namespace {

TEST(Durability, AFolderThatIsReadOnlyOrGoneGivesAnErrorAndTheWorkStays) {
    const Scratch folder;
    const std::string before = formatLevel(everything());
    const Path path = folder.write("a.scarp", before);
    Workspace workspace(everything());
    replaceDocument(workspace, openLevel(path).value(), path);
    ASSERT_TRUE(run(workspace, {"level.set", {{"tolerance", 3}}}));
    permissions(path, std::filesystem::perms(0666));
    permissions(folder.path(), std::filesystem::perms(0555));
    const bool root = geteuid() == 0; // who may write anywhere
    ASSERT_TRUE(!root || seteuid(65534) == 0);
    const Result<> refused = run(workspace, {"file.save"});
    ASSERT_TRUE(!root || seteuid(0) == 0);
    permissions(folder.path(), std::filesystem::perms(0700));
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message,
                testing::HasSubstr("a.scarp: cannot write in its folder: Permission denied"));
    EXPECT_EQ(folder.read("a.scarp"), before);

    const Result<> lost =
        run(workspace, {"file.saveAs", {{"path", (folder.path() / "gone/a.scarp").string()}}});
    ASSERT_FALSE(lost);
    EXPECT_THAT(lost.error().message, testing::HasSubstr("No such file or directory"));
    EXPECT_TRUE(workspace.document.hasUnsavedWork());
    ASSERT_TRUE(run(workspace, {"file.save"}));
    EXPECT_EQ(openLevel(path).value().level.settings.tolerance, 3);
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

TEST(Guest, TheGamesLocaleChangesNothing) {
    const std::string text = formatLevel(everything());
    const Terrain expected = Terrain::parse(text).value();
    const Scratch folder;
    ASSERT_EQ(
        Process({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"}, folder.path()).wait().status, 0);
    setenv("LOCPATH", folder.path().c_str(), 1);
    ASSERT_NE(std::setlocale(LC_NUMERIC, "de_DE"), nullptr);
    const std::optional<Terrain> found = Terrain::parse(text);
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
    EXPECT_EQ(found.value().materials()[0].friction, expected.materials()[0].friction);
    EXPECT_EQ(found->objects()[1].properties, expected.objects()[1].properties);
}

} // namespace
} // namespace scarp::test
