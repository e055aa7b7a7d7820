#include "core/base/tasks/task.h"
#include "core/colliders/census.h"
#include "core/editor/checks/problems.h"
#include "core/editor/document/recovery.h"
#include "core/formats/export.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/level_file/level_file.h"
#include "core/level/edit/random_carves.h"
#include "core/physics/comparison.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

// It is ThreadSanitizer that makes this a test of races; see docs/building.md.
TEST(Threads, AllBackgroundWorkSharesALevelThatIsBeingEdited) {
    const Scratch folder;
    const Level start = generateLevel(Generator::Caves, {1024, 768, 16}, 1).value();
    Task<std::string> saving([&](Progress& progress) {
        return formatLevel(parseLevel(formatLevel(start), nullptr, {}, &progress).value());
    });
    Task<std::size_t> checking([&](Progress& progress) { return findProblems(start, &progress).size(); });
    Task<bool> exporting(
        [&](Progress& progress) { return makeExport(start, "a.json", &progress).has_value(); });
    Task<bool> comparing([&](Progress& progress) { return measureKind(start, progress).has_value(); });
    Task<std::int64_t> counting([&](Progress& progress) {
        ColliderCensus census;
        census.sync(start, &progress);
        return census.count(ColliderKind::Cells);
    });

    Workspace workspace(start);
    {
        Autosave autosave(folder.path(), std::chrono::milliseconds(1));
        for (int frame = 0; frame < 100; ++frame) {
            Level level = workspace.level();
            ASSERT_TRUE(carveAtRandom(level, level.layout.bounds(), 16, frame));
            workspace.history().commit("Dig", level);
            workspace.sandbox.sync(level);
            autosave.sync(workspace);
            EXPECT_LE(saving.progress(), 1);
        }
        comparing.cancel();
    }
    EXPECT_EQ(saving.take(), formatLevel(start));
    EXPECT_EQ(checking.take(), findProblems(start).size());
    EXPECT_TRUE(exporting.take());
    EXPECT_EQ(counting.take(), Ground(start).solidPixels());
    EXPECT_EQ(formatLevel(openLevel(findRecoveryFiles(folder.path()).at(0).file).value().level),
              formatLevel(workspace.level()));
}

} // namespace

} // namespace scarp::test
