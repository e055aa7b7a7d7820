#include "core/editor/document/recovery.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"
#include "tests/support/art.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

constexpr std::string_view dig = R"({"do": "erase", "shape": {"circle": [10, 10, 5]}})";

class Recovery : public testing::Test {
protected:
    /// Edits the level, and goes away without a word.
    void die() {
        ASSERT_TRUE(runScript(workspace, dig));
        Autosave autosave(state.path());
        autosave.sync(workspace);
    }

    Scratch state;
    Scratch folder;
    Workspace workspace{paintedLevel(20, 20)};
    Workspace next{paintedLevel(8, 8)};
};

TEST_F(Recovery, AnUnnamedLevelComesBackUnsavedAndIsNeverWithoutAFile) {
    die();
    const std::vector<RecoveryFile> found = findRecoveryFiles(state.path());
    ASSERT_EQ(found.size(), 1U);
    ASSERT_TRUE(run(next, {"file.recover", {{"path", found[0].file.string()}}}));
    EXPECT_EQ(formatLevel(next.level()), formatLevel(workspace.level()));
    EXPECT_TRUE(next.document.hasUnsavedWork() && next.document.file.needsSaveDialog());
    {
        Autosave autosave(state.path(), std::chrono::hours(1));
        autosave.sync(next);
        EXPECT_TRUE(exists(found[0].file));
        autosave.flush();
        EXPECT_FALSE(exists(found[0].file));
    }
    EXPECT_EQ(findRecoveryFiles(state.path()).size(), 1U);
}

TEST_F(Recovery, SavingItAsksFirstOnlyIfTheLevelFileHasChangedSince) {
    ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "a.scarp").string()}}}));
    die();
    const Call recover = {"file.recover", {{"path", findRecoveryFiles(state.path()).at(0).file.string()}}};
    ASSERT_TRUE(run(next, recover));
    EXPECT_EQ(next.document.file.path, folder / "a.scarp");
    EXPECT_FALSE(next.document.file.needsSaveDialog());
    last_write_time(folder / "a.scarp", *lastWritten(folder / "a.scarp") + std::chrono::seconds(5));
    ASSERT_TRUE(run(next, recover));
    EXPECT_TRUE(next.document.file.needsSaveDialog());
}

TEST_F(Recovery, RunningEditorsKeepApartAndSavedOrDroppedWorkLeavesNothing) {
    {
        Autosave first(state.path());
        Autosave second(state.path());
        ASSERT_TRUE(runScript(workspace, dig) && runScript(next, R"({"do": "layer.add", "id": "b"})"));
        first.sync(workspace);
        second.sync(next);
        first.flush();
        second.flush();
        EXPECT_EQ(state.names().size(), 4U); // with their locks
        EXPECT_TRUE(findRecoveryFiles(state.path()).empty());
        ASSERT_TRUE(run(workspace, {"file.saveAs", {{"path", (folder / "a.scarp").string()}}}));
        first.sync(workspace);
        second.discard();
    }
    EXPECT_TRUE(state.names().empty());
}

TEST_F(Recovery, AFailureIsReportedOnce) {
    ASSERT_TRUE(runScript(workspace, dig));
    Autosave autosave(state.write("file", "") / "below");
    for (int frame = 0; frame < 3; ++frame) {
        autosave.sync(workspace);
        autosave.flush();
    }
    ASSERT_EQ(workspace.notices.size(), 1U);
    EXPECT_THAT(workspace.notices[0].text, testing::HasSubstr("Autosave is not working"));
}

} // namespace

} // namespace scarp::test
